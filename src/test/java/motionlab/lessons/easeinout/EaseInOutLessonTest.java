package motionlab.lessons.easeinout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import motionlab.Fixtures;
import motionlab.lesson.Run;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EaseInOutLessonTest {
  @ParameterizedTest
  @CsvSource({"fps=25, 91.52", "fps=10, 100", "fps=10; float32=true, 52"})
  void whereTheClassicEndsDependsOnRateAndRounding(String words, double end) {
    assertThat(Fixtures.run("ease-in-out", words).cell("classic", 0, 2))
        .isCloseTo(end, within(1e-4));
  }

  @Property(seed = "1")
  void theClassicArrivesOnlyIfAFrameEndsHalfway(@ForAll @IntRange(min = 1, max = 240) int fps) {
    double end = Fixtures.run("ease-in-out", "fps=" + fps).cell("classic", 0, 2);
    assertThat(Math.abs(end - 100) < 1e-6).as("ends at " + end).isEqualTo(fps % 2 == 0);
  }

  @Property(seed = "1")
  void theCorrectedMethodAgreesAcrossRatesAndArrives(
      @ForAll @IntRange(min = 11, max = 240) int fps,
      @ForAll @DoubleRange(min = 0.01, max = 3) double seconds) {
    Run run = Fixtures.run("ease-in-out", "span=4; fps=" + fps + "; time=" + seconds);
    assertThat(run.cell("corrected", 0, 1)).isEqualTo(run.cell("corrected", 1, 1));
    assertThat(run.cell("corrected", 0, 4)).isEqualTo(100);
  }

  @Test
  void thisFrameShowsTheRoundingThatStartsTheBraking() {
    assertThat(Fixtures.run("ease-in-out", "fps=10; float32=true").workings(0.5).get(0).text())
        .startsWith("0.49999")
        .endsWith("so it brakes.");
  }
}
