package motionlab.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import motionlab.Fixtures;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ClockTest {
  @Property(seed = "4")
  void aFrameIsOnScreenFromItsEndUntilTheNextOnes(
      @ForAll @IntRange(min = 1, max = 1000) int fps,
      @ForAll @IntRange(max = 500) int hitchMillis,
      @ForAll @IntRange(max = 2000) int atMillis) {
    Clock clock = new Clock(fps, hitchMillis / 1000.0, atMillis / 1000.0, 3);
    for (int frame = 1; frame <= clock.lastFrame(); frame++) {
      assertThat(clock.frameAt(clock.time(frame))).isEqualTo(frame);
      assertThat(clock.frameAt(clock.time(frame) - 1e-6)).isEqualTo(frame - 1);
    }
    assertThat(clock.time(clock.lastFrame() + 1)).isGreaterThan(3);
  }

  @Test
  void theSpanGrowsWithTheMotionUntilTheUserSetsIt() {
    assertThat(Fixtures.run("linear", "time=5").clock().spanSeconds()).isEqualTo(6);
    assertThat(Fixtures.run("linear", "time=5; span=2").clock().spanSeconds()).isEqualTo(2);
  }
}
