package motionlab.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import motionlab.Fixtures;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChartNamesTest {
  private static Plot plot(Slide slide) {
    return new ChartFrames()
        .paint(
            new PaintRequest(
                SlideRun.of(slide),
                Restrictions.NONE,
                PaintStyle.of(Theme.LIGHT),
                new Surface(420, 420, 1, 1)),
            "",
            false)
        .plot();
  }

  @Test
  void curvesThatCoincideAreOneButAnAliasIsNotItsWave() {
    assertThat(CurveGroup.of(plot(Fixtures.slide("divide", ""))))
        .map(group -> group.members().size())
        .containsExactlyInAnyOrder(3, 1);
    Series wave =
        Series.sampled("wave", "wave", 0, 1, 600, t -> Math.sin(2 * Math.PI * 9 * t), Colour.BLUE);
    Series samples =
        Series.sampled(
            "samples", "samples", 0, 1, 10, t -> Math.sin(2 * Math.PI * 9 * t), Colour.GREEN);
    assertThat(
            CurveGroup.of(
                new Plot(
                    Chart.overTime("", 1, new Axis("", "", -1, 1), List.of(wave, samples)),
                    new Rect(0, 0, 400, 300))))
        .hasSize(2);
  }

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void everyCurveIsNamedAndNoNameCoversAnother(Lesson lesson) {
    for (Preset preset : lesson.presets()) {
      Plot plot = plot(Slide.fresh(lesson).showing(preset));
      assertThat(plot.names().stream().flatMap(name -> name.seriesIds().stream()))
          .as(preset.id())
          .containsAll(
              plot.chart().series().stream()
                  .filter(series -> !series.label().isEmpty())
                  .map(Series::id)
                  .toList());
      for (Plot.Name name : plot.names()) {
        assertThat(plot.names())
            .as(preset.id())
            .filteredOn(
                other -> other.area().contains(name.area().centreX(), name.area().centreY()))
            .hasSize(1);
      }
    }
  }

  @Test
  void aHiddenCurveKeepsItsNameInTheWindow() {
    Plot plot = plot(Fixtures.slide("shift", "other-fps=0").togglingCurves(Set.of("classic")));
    assertThat(plot.chart().series()).map(Series::id).containsExactly("corrected");
    assertThat(plot.names()).map(Plot.Name::seriesIds).contains(Set.of("classic"));
  }

  @Test
  void movingThePlayheadGivesThePictureThatPaintingAfreshDoes() {
    Slide slide = Fixtures.slide("shift", "fps=3");
    ChartFrames frames = new ChartFrames();
    frames.paint(Fixtures.request(slide.at(0.6)), "", false);
    ChartFrames.Frame moved = frames.paint(Fixtures.request(slide.at(0.9)), "", false);
    assertThat(moved.changed().width).isLessThan(moved.image().getWidth() / 2);
    assertThat(
            Arrays.equals(
                Pixels.of(moved.image()), Pixels.of(Fixtures.chart(slide.at(0.9)).image())))
        .isTrue();
  }
}
