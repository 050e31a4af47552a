package motionlab.lessons.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import motionlab.Fixtures;
import motionlab.lesson.Run;
import motionlab.lesson.Task;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FollowLessonTest {
  @ParameterizedTest
  @CsvSource({"144,0.458", "60,1.1", "20,3.3"})
  void onlyTheClassicsLagDependsOnTheRate(double fps, double classicLag) {
    Run run = Fixtures.run("follow", "keys=right:10@0; fps=" + fps);
    assertThat(run.facts(10).get("classic-screen")).isCloseTo(classicLag, within(0.001));
    assertThat(run.facts(10).get("corrected-screen")).isCloseTo(1.149, within(0.001));
  }

  @Test
  void aWeightOfOneLocksBothCameras() {
    Run run = Fixtures.run("follow", "weight=1");
    double[] cells = run.cells(0, 55);
    assertThat(cells[1]).isPositive();
    assertThat(cells).containsExactly(cells[0], cells[1], cells[0], cells[1], cells[0], cells[1]);
  }

  @Test
  void snappingIgnoresAJumpOnFlatGround() {
    Run run = Fixtures.run("follow", "keys=jump:1@0; snap=true");
    assertThat(run.chart("up", 0).series("corrected").ys()).containsOnly(0);
    assertThat(run.cell("player-y", 0, 0.4)).isCloseTo(3, within(1e-9));
  }

  @Test
  void fixedStepsShiverUntilTheyAreInterpolated() {
    String stepped = "keys=right:3@0; fixed-fps=50";
    assertThat(Fixtures.run("follow", stepped).facts(3).get("shiver")).isCloseTo(0.1, within(0.01));
    assertThat(Fixtures.run("follow", stepped + "; interpolate=true").facts(3).get("shiver"))
        .isLessThan(1e-4);
  }

  @Test
  void theTrailChallengeFollowsFromItsPrintedNumbers() {
    for (int seed = 0; seed < 40; seed++) {
      Task.Answer task = (Task.Answer) new FollowLesson().challenges().get(0).deal(seed);
      String[] printed = task.prompt().replaceAll("[^\\d.]|\\. ", " ").strip().split(" +", -1);
      for (Task.Blank blank : task.blanks()) {
        double stride =
            Double.parseDouble(printed[0])
                / Double.parseDouble(blank.label().replaceAll("\\D", ""));
        assertThat(blank.value())
            .isCloseTo((Double.parseDouble(printed[2]) - 1) * stride, within(1e-4));
      }
    }
  }
}
