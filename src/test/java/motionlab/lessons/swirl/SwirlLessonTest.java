package motionlab.lessons.swirl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Widget;
import motionlab.math.Polar;
import motionlab.math.Swirl;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Viewpoint;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SwirlLessonTest {
  private final Lesson lesson = new SwirlLesson();

  @Property(seed = "1", tries = 300)
  void aSwirlKeepsRAndTheOppositeAngleUndoesIt(
      @ForAll @DoubleRange(min = -250, max = 250) double x,
      @ForAll @DoubleRange(min = -250, max = 250) double y,
      @ForAll @DoubleRange(min = -720, max = 720) double angle,
      @ForAll @DoubleRange(min = -10, max = 10) double outer) {
    Swirl swirl = new Swirl(1, outer, 200);
    Swirl.Move move = swirl.move(x, y, angle);
    Polar back = swirl.move(move.after().x(), move.after().y(), -angle).after();
    assertThat(move.before().thetaDegrees()).isGreaterThanOrEqualTo(0).isLessThan(360);
    assertThat(Math.hypot(move.after().x(), move.after().y()))
        .isCloseTo(Math.hypot(x, y), within(1e-9));
    assertThat(Math.hypot(back.x() - x, back.y() - y)).isLessThan(1e-7);
  }

  @Test
  void equalWeightsAreAPlainRotation() {
    Vector3d rotated = new Vector3d(30, -70, 0).rotateZ(Math.toRadians(80));
    Polar swirled = new Swirl(2, 2, 500).move(30, -70, 40).after();
    assertThat(rotated.distance(swirled.x(), swirled.y(), 0)).isLessThan(1e-9);
  }

  @ParameterizedTest
  @CsvSource({"rigid, by 30°", "radius, at 100", "corner, only 2.13", "full-turn, by 648°"})
  void presetsMarkTheirFigures(String id, String figure) {
    Preset preset = lesson.preset(id);
    assertThat(preset.marks().apply(Fixtures.run("swirl", preset.words())).get(0).text())
        .contains(figure);
  }

  @Test
  void aPositiveSwirlIsAnticlockwiseOnScreen() {
    BufferedImage scene = Fixtures.scene(Fixtures.slide("swirl", "outer=1; probe-x=0"));
    // Red began on the right, and cyan on the left.
    assertThat(scene.getRGB(215, 155 - 60) & 0xf0e0e0).isEqualTo(0xd00000);
    assertThat(scene.getRGB(215, 155 + 60) & 0xe0c0c0).isEqualTo(0x00c0c0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tilt=0", "tilt=1"})
  void aClickOnWhereAPointHasLandedPicksThatPoint(String words) {
    Slide slide =
        Fixtures.slide("swirl", words + "; probe-x=-40; probe-y=70")
            .at(0.5)
            .seenFrom(new Viewpoint(20, 10, 1));
    SceneRequest request = SlideRun.of(slide).request(430, 310, 1, false, new SceneBuffers());
    Figure.Dot landed =
        lesson.run(slide.settings()).scene(request).figures().stream()
            .flatMap(
                figure ->
                    figure instanceof Figure.Dot dot && dot.marker() == Marker.DIAMOND
                        ? Stream.of(dot)
                        : Stream.empty())
            .findFirst()
            .orElseThrow();
    Settings before = lesson.settings(words);
    assertThat(lesson.change(before, lesson.run(before).click(request, landed.x(), landed.y())))
        .isEqualTo(slide.settings());
  }

  @Test
  void heldKeysTurnEitherWayAndStopAtTheLimit() {
    List<Widget.Action> keys = lesson.actions().toList();
    assertThat(keys)
        .map(key -> key.edit().apply(lesson.defaults(), 0.25))
        .containsExactly(Edit.of(SwirlLesson.ANGLE, 135.0), Edit.of(SwirlLesson.ANGLE, 45.0));
    assertThat(keys.get(0).edit().apply(lesson.settings("angle=35999"), 1.0))
        .isEqualTo(Edit.of(SwirlLesson.ANGLE, 36_000.0));
  }

  @Test
  void theChartMovesWithinAxesThatStandStill() {
    Run run = Fixtures.run("swirl", "");
    assertThat(run.chart("turn", 2).y()).isEqualTo(run.chart("turn", 0).y());
    assertThat(run.chart("turn", 2).series("turn").valueAt(100)).isCloseTo(810, within(1e-9));
  }

  @Test
  void theFrameShowsTheProbeGoingToPolarAndBack() {
    assertThat(Fixtures.run("swirl", "").workings(0))
        .map(Working::text)
        .contains(
            "θ′ = 0 + 90·1.8  →  (r, θ′) = (100, 162°)",
            "(x′, y′) = 100·(cos 162°, sin 162°) = (-95.1057, 30.9017)");
  }
}
