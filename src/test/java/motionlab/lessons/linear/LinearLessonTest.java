package motionlab.lessons.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import motionlab.Fixtures;
import motionlab.lesson.Run;
import motionlab.picture.Working;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LinearLessonTest {
  @Test
  void theLastFrameOvershootsAtTenFramesASecondButNotAtTwenty() {
    Run run = Fixtures.run("linear", "");
    assertThat(run.cell("classic", 0, 2)).isCloseTo(100, within(1e-9));
    assertThat(run.cell("classic", 1, 2)).isCloseTo(104, within(1e-9));
  }

  @Property(seed = "1")
  void bothMethodsFollowOneLineAtEveryRate(@ForAll @IntRange(min = 1, max = 240) int fps) {
    Run run = Fixtures.run("linear", "fps=" + fps);
    assertThat(run.cells(0, fps)).containsExactly(new double[] {80, 80}, within(1e-9));
  }

  @Property(seed = "1")
  void theCorrectedMethodArrivesAndTheClassicPassesByLessThanAStep(
      @ForAll @IntRange(min = 1, max = 240) int fps,
      @ForAll @DoubleRange(min = 0.01, max = 3) double seconds) {
    Run run = Fixtures.run("linear", "span=5; fps=" + fps + "; time=" + seconds);
    assertThat(run.cell("corrected", 0, 5)).isEqualTo(100);
    assertThat(run.cell("classic", 0, 5)).isBetween(100 - 1e-6, 100 + 100 / seconds / fps - 1e-6);
  }

  @Test
  void thisFrameShowsTheStepThatOvershoots() {
    assertThat(Fixtures.run("linear", "fps=10").workings(1.3))
        .map(Working::text)
        .anyMatch(line -> line.endsWith("x = 96 + 80·0.1 = 104"))
        .anyMatch(line -> line.startsWith("-0.05 s"));
  }
}
