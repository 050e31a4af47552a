package motionlab.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import motionlab.Fixtures;
import motionlab.lesson.SceneBuffers;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.ScenePicture;
import motionlab.picture.Series;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each lesson shows first, and what a hidden curve takes out of its scene. */
class OpeningTest {
  private static ScenePicture scene(Slide slide) {
    SlideRun run = SlideRun.of(slide);
    return run.run().scene(run.request(700, 520, 1, true, new SceneBuffers()));
  }

  private static List<String> words(Slide slide) {
    return scene(slide).figures().stream()
        .filter(Figure.Label.class::isInstance)
        .map(figure -> ((Figure.Label) figure).text())
        .toList();
  }

  private static Slide opening(String id) {
    return Slide.opening(Catalogue.lesson(id));
  }

  @Test
  void eachFaultIsSaidInTheScene() {
    assertThat(words(opening("shift"))).contains("7 px to go, but 7 >> 3 = 0", "93", "100");
    assertThat(words(opening("linear"))).contains("112", "5 fps");
    assertThat(words(opening("ease-in-out"))).contains("stops at 91.52");
    assertThat(SlideRun.of(opening("spring")).run().cell("corrected", 0, 0.35)).isGreaterThan(150);
  }

  @Test
  void aPlainLerpGoesTheLongWayRound() {
    Slide slide = opening("rotation");
    assertThat(words(slide.showing(slide.lesson().preset("long-way"))))
        .contains("Euler: 340° so far", "slerp: 20° so far");
  }

  @ParameterizedTest
  @CsvSource({
    "divide, '', corrected corrected-other, corrected",
    "divide, plane=true, classic-other, '10 fps'",
    "shift, other-fps=0, classic, 93",
    "linear, '', classic classic-other, classic",
    "easing, '', linear, linear",
    "rotation, '', slerp, slerp",
    "trauma, '', sine, sine",
    "trauma, '', pitch, noise",
    "blend, outside=true, share-aim, aim"
  })
  void aHiddenCurveIsHiddenInTheScene(String id, String settings, String curves, String word) {
    Slide slide = Fixtures.slide(id, settings).at(3);
    Slide hiding = slide.hiding(Set.of(curves.split(" ")));
    assertThat(SlideRun.of(slide).chart().series())
        .extracting(Series::id)
        .contains(curves.split(" "));
    assertThat(words(hiding).stream().filter(text -> text.contains(word)).count())
        .isLessThan(words(slide).stream().filter(text -> text.contains(word)).count());
  }

  @Test
  void aCurveThatFliesOffIsDrawnUntilItHasLeftTheAxis() {
    Series series =
        Series.of("", "", new double[6], new double[] {0, 3, -1, 4, -8, 16}, Colour.TEXT);
    assertThat(series.untilItFliesOff(new Axis("", "", -2, 2)).ys())
        .containsExactly(0, 3, -1, 4, Double.NaN, Double.NaN);
  }

  @Test
  void aShareTypedAsAWeightIsConverted() {
    for (String id : List.of("divide", "follow")) {
      assertThatThrownBy(() -> Fixtures.slide(id, "weight=0.15"))
          .hasMessageContaining("a weight of 6.67");
    }
  }
}
