package motionlab.lessons.jump;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import motionlab.Fixtures;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.Task;
import motionlab.picture.Figure;
import motionlab.picture.Series;
import motionlab.picture.Working;
import motionlab.slide.SlideRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JumpLessonTest {
  private static List<Figure> figures(String words, double seconds) {
    return figures(SlideRun.of(Fixtures.slide("jump", words).at(seconds)));
  }

  private static List<Figure> figures(SlideRun run) {
    return run.run().scene(run.request(900, 400, 1, false, new SceneBuffers())).figures();
  }

  private static List<String> words(String words, double seconds) {
    return figures(words, seconds).stream()
        .filter(Figure.Label.class::isInstance)
        .map(figure -> ((Figure.Label) figure).text())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "speed-first,60,2.875",
    "speed-first,30,2.75",
    "speed-first,20,2.625",
    "position-first,20,3.375"
  })
  void theSceneAndTheRatesChartGiveTheSamePeak(String order, double fps, double peak) {
    String words = "order=" + order + "; other-fps=0; fps=" + fps;
    Series classic = Fixtures.run("jump", words).chart("peak", 0).series("classic");
    assertThat(classic.valueAt(fps)).isCloseTo(peak, within(1e-9));
    assertThat(words(words, 2)).anyMatch(text -> text.matches("classic.*peak " + peak));
  }

  @Test
  void theCorrectedPeaksAtItsHeightAtEveryRate() {
    Run run = Fixtures.run("jump", "fps=1; other-fps=1000; height=4.3; rise=0.35; fall=3");
    for (double peak : run.chart("peak", 0).series("corrected").ys()) {
      assertThat(peak).isCloseTo(4.3, within(1e-9));
    }
  }

  @Test
  void aMissIsToldOnceItHasHappenedAndOnlyThen() {
    assertThat(words("", 0.9)).noneMatch(text -> text.matches(".*(Missed|peak).*"));
    assertThat(words("", 1.5))
        .filteredOn(text -> text.startsWith("Missed"))
        .containsExactly("Missed by 0.175 at 20 fps");
    assertThat(words("other-fps=40", 1.5)).noneMatch(text -> text.startsWith("Missed"));
    assertThat(words("keys=jump:1@0", 1)).noneMatch(text -> text.startsWith("Missed"));
  }

  @Test
  void aPressIsUsedOnceAndCoyoteTimeGivesNoSecondJump() {
    Run run = Fixtures.run("jump", "keys=jump:2@0 jump:0@0.1; coyote=0.3; buffer=0.3");
    assertThat(run.cell("corrected", 0, 0.4)).isCloseTo(3, within(1e-9));
    assertThat(run.cell("corrected", 0, 1)).isZero();
  }

  @Test
  void theDefaultJumpCanFinishTheCourse() {
    String jumps = "2.3 3.25 4.1 4.95 6.05 7.25 7.95".replaceAll("\\S+", "jump:0.1@$0");
    assertThat(Fixtures.run("jump", "keys=right:9.1@0 " + jumps).cell("corrected", 0, 9.5))
        .isEqualTo(7);
  }

  @Test
  void squashAndShakeChangeThePictureAndNoNumber() {
    for (String flag : List.of("squash=true", "shake=true")) {
      assertThat(Fixtures.run("jump", flag).cells(0, 66))
          .isEqualTo(Fixtures.run("jump", "").cells(0, 66));
      assertThat(figures(flag, 1.1)).usingRecursiveComparison().isNotEqualTo(figures("", 1.1));
    }
  }

  @Test
  void reducedMotionLeavesOutTheSquashAndTheShake() {
    SlideRun plain = SlideRun.of(Fixtures.slide("jump", "").at(1.1));
    SlideRun lively = SlideRun.of(Fixtures.slide("jump", "squash=true; shake=true").at(1.1));
    assertThat(figures(lively.withReducedMotion(true)))
        .usingRecursiveComparison()
        .isEqualTo(figures(plain.withReducedMotion(true)));
  }

  @Test
  void aHiddenCurveTakesItsGhostAndItsMissAway() {
    assertThat(
            figures(
                SlideRun.of(Fixtures.slide("jump", "").at(1.5).hiding(Set.of("other-classic")))))
        .filteredOn(Figure.Label.class::isInstance)
        .hasSize(3);
  }

  @Test
  void thisFrameShowsTheTakeOffAndAnApexInsideAFrame() {
    Run run = Fixtures.run("jump", "keys=jump:1@0; fps=4; other-fps=0; fall=2");
    assertThat(run.workings(0.25))
        .map(Working::text)
        .contains("takes off: v = 15 − 37.5·0.25 = 5.625,  y = 0 + 5.625·0.25 = 1.4063");
    assertThat(run.workings(0.5).get(2).text())
        .isEqualTo(
            "passes the apex after 0.15 s, and from there"
                + " v = 0 − 75·0.1 = -7.5,  y = 3 + (0 + (-7.5)) / 2·0.1 = 2.625");
  }

  @Test
  void theDesignChallengeFollowsFromItsPrintedNumbers() {
    for (int seed = 0; seed < 40; seed++) {
      Task.Answer task = (Task.Answer) new JumpLesson().challenges().get(0).deal(seed);
      String[] printed = task.prompt().replaceAll("[^\\d. ]|\\. ", " ").strip().split(" +", -1);
      double height = Double.parseDouble(printed[0]);
      double rise = Double.parseDouble(printed[1]);
      double dt = 1 / Double.parseDouble(printed[2]);
      assertThat(task.blanks().stream().mapToDouble(Task.Blank::value).toArray())
          .containsExactly(
              new double[] {2 * height / rise, 2 * height / rise / rise, height * (1 - dt / rise)},
              within(1e-9));
    }
  }

  @Test
  void aPictureHoldsNoMoreAtTheEndOfAMinuteThanNearItsStart() {
    StringBuilder keys = new StringBuilder("keys=left:60@0");
    for (int second = 0; second < 60; second++) {
      keys.append(" jump:0.1@").append(second);
    }
    assertThat(figures(keys.toString(), 59.5).size())
        .isCloseTo(figures(keys.toString(), 5.5).size(), within(30));
  }
}
