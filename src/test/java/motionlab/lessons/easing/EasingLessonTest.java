package motionlab.lessons.easing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.animation.Interpolator;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.math.CubicBezier;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EasingLessonTest {
  private final Lesson lesson = new EasingLesson();

  private double value(String name, double u) {
    return Curve.of(lesson.defaults(), name).value(u);
  }

  static List<String> names() {
    return Curve.NAMES;
  }

  @Test
  void theGalleryHoldsAllCurves() {
    assertThat(Curve.NAMES).hasSize(34).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyCurveHasExactEndsAndNoJump(String name) {
    assertThat(value(name, 0)).isZero();
    assertThat(value(name, 1)).isOne();
    double widestStep =
        IntStream.range(0, 20_000)
            .mapToDouble(i -> Math.abs(value(name, (i + 1) / 20_000.0) - value(name, i / 20_000.0)))
            .max()
            .orElseThrow();
    assertThat(widestStep).isLessThan(0.011);
  }

  @ParameterizedTest
  @CsvSource({
    "in-back, 0.5, -0.087698",
    "in-sine, 0.5, 0.292893",
    "out-quad, 0.5, 0.75",
    "in-out-cubic, 0.75, 0.9375",
    "in-quart, 0.5, 0.0625",
    "out-quint, 0.5, 0.96875",
    "in-circ, 0.6, 0.2",
    "smoothstep, 0.25, 0.15625",
    "out-bounce, 0.8, 0.94",
    "out-bounce, 0.96, 0.9846"
  })
  void curvesPassThroughKnownPoints(String name, double u, double expected) {
    assertThat(value(name, u)).isCloseTo(expected, within(1e-6));
  }

  @Property(seed = "1", tries = 300)
  void theBezierAgreesWithJavaFx(@ForAll long seed) {
    double[] r = new Random(seed).doubles(5, 0.02, 0.98).toArray();
    assertThat(CubicBezier.bezier(r[0], r[1], r[2], r[3], r[4]))
        .isCloseTo(
            Interpolator.SPLINE(r[0], r[1], r[2], r[3]).interpolate(0.0, 1.0, r[4]), within(2e-3));
  }

  @Test
  void aBezierThatStartsUprightStillStartsAtZero() {
    assertThat(CubicBezier.bezier(0, 0, 0, 1, 0)).isZero();
    assertThat(CubicBezier.bezier(0, 0, 0, 1, 0.125)).isCloseTo(0.5, within(1e-12));
  }

  @Test
  void aDraggedHandleGivesItsCss() {
    Settings settings = lesson.settings("curve=bezier; time=2");
    assertThat(
            EasingLesson.css(
                lesson.change(settings, lesson.run(settings).dragHandle("second", 1.2, 1.504))))
        .isEqualTo("cubic-bezier(0.25, 0.1, 0.6, 1.5)");
  }

  @Test
  void aHandleSelectsTheBezierUnlessACurveIsNamed() {
    assertThat(lesson.settings("y1=1").get(EasingLesson.CURVE)).isEqualTo("bezier");
    assertThat(lesson.settings("y1=1; curve=in-out-cubic").get(EasingLesson.CURVE))
        .isEqualTo("in-out-cubic");
  }

  @ParameterizedTest
  @CsvSource({"late, 12.5%", "fast-middle, 4.68 times", "overshoot, to 1.1", "css, 80.2%"})
  void presetsMarkTheirFigures(String id, String figure) {
    Preset preset = lesson.preset(id);
    assertThat(preset.marks().apply(lesson.run(lesson.settings(preset.words()))).get(0).text())
        .contains(figure);
  }

  @Test
  void theFrameShowsTheSecondHalfRunningBackwards() {
    assertThat(lesson.run(lesson.defaults()).workings(0.75))
        .map(Working::text)
        .contains("f(x) = 0.5³ = 0.125", "1 − 0.125 / 2 = 0.9375");
  }
}
