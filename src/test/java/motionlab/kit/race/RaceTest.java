package motionlab.kit.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import motionlab.Fixtures;
import motionlab.lesson.Drag;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.lessons.Catalogue;
import motionlab.picture.Figure;
import motionlab.picture.Mark;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.picture.Viewpoint;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
  private static SceneRequest request(double seconds, boolean wholeMotion) {
    return new SceneRequest(
        seconds, new Rect(0, 0, 430, 500), Viewpoint.FRONT, 1, wholeMotion, new SceneBuffers());
  }

  private static List<String> labels(Run run, double seconds, boolean wholeMotion) {
    return run.scene(request(seconds, wholeMotion)).figures().stream()
        .map(figure -> figure instanceof Figure.Hint hint ? hint.label() : figure)
        .filter(Figure.Label.class::isInstance)
        .map(figure -> ((Figure.Label) figure).text())
        .toList();
  }

  @Test
  void aLaneSaysWhereItStopsOnlyOnceItHasOrWhenTheWholeMotionShows() {
    Run run = Fixtures.run("shift", "");
    assertThat(labels(run, 0.05, false)).contains("12").doesNotContain("stops at 93");
    assertThat(labels(run, 3, false)).contains("stops at 93");
    assertThat(labels(run, 0, true)).contains("stops at 93");
  }

  @Test
  void aMissByRoundingKeepsItsDigits() {
    assertThat(labels(Fixtures.run("divide", "fps=60; other-fps=0; float32=true"), 3, false))
        .anyMatch(label -> label.matches("stops at 99\\.9999\\d+"));
  }

  @ParameterizedTest
  @CsvSource({"'', false", "plane=true, true", "targets=5:5@1, true"})
  void thePlaneShowsWhenAskedForOrThereAreTargets(String words, boolean shown) {
    assertThat(
            labels(Fixtures.run("linear", words), 0, false)
                .contains("Click or drag to set a target"))
        .isEqualTo(shown);
  }

  @Test
  void aFlagCanBeDraggedToHalfTheWay() {
    Slide slide = Fixtures.slide("divide", "");
    Run run = SlideRun.of(slide).run();
    Drag drag = run.grab(request(0, false), 385, 100).orElseThrow();
    assertThat(slide.edited(drag.to(slide.settings(), 0, 237, 100)).settings().get(RaceLesson.TO))
        .isCloseTo(50, within(2.0));
  }

  @Test
  void aRunThatGoesFurtherIsShownWholeButOneThatSwingsEverWiderIsNot() {
    assertThat(Fixtures.run("your-code", "code=x += 1").chart("position", 0).y().max())
        .isGreaterThan(120);
    assertThat(Fixtures.run("spring", "fps=10").chart("position", 0).y().max()).isLessThan(300);
  }

  @Test
  void onlyRunsThatLieOnOneCurveShareAName() {
    assertThat(Fixtures.run("divide", "").chart("position", 0).series())
        .map(Series::label)
        .containsExactly(
            "classic, 20 fps", "classic, 10 fps", "corrected, any rate", "corrected, any rate");
    assertThat(Fixtures.run("shift", "").chart("position", 0).series())
        .map(Series::label)
        .doesNotHaveDuplicates();
    assertThat(Fixtures.run("divide", "").chart("velocity", 0).series())
        .map(Series::label)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "shift, stops at 93",
    "linear, stops at 104",
    "ease-in-out, stops at 91.52",
    "divide, weight 4.27 would match at 10 fps",
    "spring, 14 px out after one frame"
  })
  void theChartMarksWhatTheLessonIsAbout(String lesson, String words) {
    assertThat(Fixtures.run(lesson, "").chart("position", 0).marks())
        .filteredOn(Mark::isPoint)
        .map(Mark::text)
        .containsExactly(words);
  }

  @Test
  void aPresetsCalloutTakesThePlaceOfTheUsualOne() {
    Lesson lesson = Catalogue.lesson("shift");
    assertThat(SlideRun.of(Slide.fresh(lesson).showing(lesson.preset("stuck"))).chart().marks())
        .filteredOn(Mark::isPoint)
        .map(Mark::text)
        .containsExactly("stuck at 93");
  }
}
