package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class LoopTest extends AppTest {
  /** The furthest that the playhead gets before it starts again. */
  private double loopSeconds() {
    double furthest = 0;
    while (playback.seconds() >= furthest) {
      furthest = playback.seconds();
      playback.tick(0.02);
    }
    return furthest;
  }

  @Test
  void aLoopStartsAgainSoonAfterEverythingHasStopped() {
    visit("shift");
    set("span=10");
    assertThat(loopSeconds()).isBetween(1.9, 2.1);
    assertThat(setting("span")).isEqualTo("10");
  }

  @Test
  void itWaitsForALateEvent() {
    visit("divide");
    set("targets=50:50@8");
    assertThat(loopSeconds()).isGreaterThan(9);
  }

  @Test
  void theNumbersAreThoseOfTheFrameInTheScene() {
    visit("divide");
    playback.tick(0.25);
    playback.sceneSeconds().set(OptionalDouble.of(0.17));
    assertThat(playback.shownSeconds()).isEqualTo(0.15);
    playback.seek(0.42);
    assertThat(playback.shownSeconds()).isEqualTo(0.42);
  }
}
