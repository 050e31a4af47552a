package motionlab.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import motionlab.Fixtures;
import motionlab.exercise.Restrictions;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import org.junit.jupiter.api.Test;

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

  @Test
  void twoRatesOfOneMethodDifferInShadeAndDash() {
    List<Series> classic = plot(Fixtures.slide("divide", "")).chart().series().subList(0, 2);
    assertThat(classic).map(Series::label).containsExactly("classic, 20 fps", "classic, 10 fps");
    assertThat(classic).map(Series::dash).doesNotHaveDuplicates();
    assertThat(classic).map(series -> series.colour().argb(Theme.PRINT)).doesNotHaveDuplicates();
  }

  @Test
  void aModeWithNoShareIsNotNamed() {
    assertThat(plot(Fixtures.slide("blend", "").charting("shares")).chart().series())
        .map(Series::label)
        .containsExactlyInAnyOrder("follow", "aim");
  }

  @Test
  void aRingThatAFixedAxisLeavesOutGoes() {
    Slide slide = Fixtures.slide("shift", "");
    assertThat(SlideRun.of(slide).chart().marks()).anyMatch(Mark::isPoint);
    assertThat(
            SlideRun.of(slide.with(slide.view().framed(true, new View.Range(0, 50))))
                .chart()
                .marks())
        .noneMatch(Mark::isPoint);
  }

  @Test
  void aHiddenCurveLeavesNoNameBeforeAnAudience() {
    Slide slide = Fixtures.slide("shift", "other-fps=0").togglingCurves(Set.of("classic"));
    PaintRequest request =
        new PaintRequest(
            SlideRun.of(slide),
            Restrictions.presenting(slide.presentation(), true, false, List.of()),
            PaintStyle.of(Theme.LIGHT),
            new Surface(420, 420, 1, 1));
    assertThat(new ChartFrames().paint(request, "", false).plot().names())
        .map(Plot.Name::seriesIds)
        .containsExactly(Set.of("corrected"));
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
