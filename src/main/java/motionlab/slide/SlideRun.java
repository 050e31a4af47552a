package motionlab.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Timing;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;
import org.apache.commons.lang3.StringUtils;

/** A slide, run: the one source of what the window shows and what an export holds. */
public final class SlideRun {
  private static final List<Dash> PIN_DASHES =
      List.of(Dash.SOLID, Dash.LONG_DASH, Dash.DOTTED, Dash.DASH_DOT, Dash.DASHED);
  private static final int LONGEST_PIN_LABEL = 48;
  private static final double NARROWEST_SCENE = 280;
  private static final double LOWEST_SCENE = 200;

  private final Slide slide;
  private final Run run;
  private final List<List<Series>> pinnedSeries;

  private final UnaryOperator<Chart> framing;
  private final boolean reducedMotion;

  private SlideRun(Slide slide, Run run, List<List<Series>> pinnedSeries) {
    this(slide, run, pinnedSeries, UnaryOperator.identity(), false);
  }

  private SlideRun(
      Slide slide,
      Run run,
      List<List<Series>> pinnedSeries,
      UnaryOperator<Chart> framing,
      boolean reducedMotion) {
    this.reducedMotion = reducedMotion;
    this.framing = framing;
    this.slide = slide;
    this.run = run;
    this.pinnedSeries = pinnedSeries;
  }

  public static SlideRun of(Slide slide) {
    return new SlideRun(slide, slide.lesson().run(slide.settings()), pinnedSeries(slide));
  }

  /** For the stage alone, while the user has the keys. */
  public SlideRun played(Slide withKeys) {
    return new SlideRun(withKeys, slide.lesson().played(withKeys.settings()), pinnedSeries);
  }

  /** The run of another slide, reusing whatever is the same. */
  public SlideRun then(Slide next) {
    if (next.lesson() != slide.lesson()) {
      return of(next);
    }
    boolean samePins = next.pins().equals(slide.pins()) && next.chartId().equals(slide.chartId());
    return new SlideRun(
        next,
        next.settings().equals(slide.settings()) ? run : next.lesson().run(next.settings()),
        samePins ? pinnedSeries : pinnedSeries(next));
  }

  /** The same run, with the playhead elsewhere. */
  public SlideRun at(double seconds) {
    return new SlideRun(slide.at(seconds), run, pinnedSeries);
  }

  /** The same run, with its chart on the axes that a series of them shares. */
  public SlideRun onAxes(Axis x, Axis y) {
    return new SlideRun(slide, run, pinnedSeries, chart -> chart.withAxes(x, y), reducedMotion);
  }

  /** The same run, for a viewer who may have asked for reduced motion. */
  public SlideRun withReducedMotion(boolean reduced) {
    return new SlideRun(slide, run, pinnedSeries, framing, reduced);
  }

  private static List<List<Series>> pinnedSeries(Slide slide) {
    return slide.pins().stream()
        .map(
            pin ->
                slide
                    .lesson()
                    .run(pin.settings())
                    .chart(slide.chartId(), pin.atSeconds())
                    .series()
                    .stream()
                    .filter(series -> series.role() == Series.Role.MAIN)
                    .toList())
        .toList();
  }

  public Slide slide() {
    return slide;
  }

  public Run run() {
    return run;
  }

  /** The playhead, kept within the timeline. */
  public double seconds() {
    return Math.min(slide.atSeconds(), run.clock().spanSeconds());
  }

  /** The slide's chart, with its pins and its preset's marks. Hidden curves are still in it. */
  public Chart chart() {
    Chart chart = run.chart(slide.chartId(), seconds());
    for (int i = 0; i < pinnedSeries.size(); i++) {
      chart = chart.plusSeries(pinCurves(i));
    }
    chart =
        chart.plusMarks(
            markedPreset()
                .filter(preset -> preset.chartId().equals(slide.chartId()))
                .map(preset -> preset.marks().apply(run))
                .orElse(List.of()));
    View.Range range = slide.view().yRange();
    if (range != null) {
      chart = chart.withAxes(chart.x(), chart.y().between(range.low(), range.high()));
    }
    return framing.apply(slide.view().callouts() ? chart : chart.withoutCallouts());
  }

  /** The slide's preset, while the settings are that preset's. */
  public Optional<Preset> markedPreset() {
    if (slide.presetId().isEmpty()) {
      return Optional.empty();
    }
    Preset preset = slide.lesson().preset(slide.presetId());
    Settings own = slide.lesson().settings(preset.words());
    List<Parameter<?>> differing = own.differingFrom(slide.settings());
    // Moving the length away and back leaves it fixed, which may well make no difference.
    boolean same =
        differing.isEmpty()
            || (differing.equals(List.of(Timing.SPAN_GROWS))
                && slide.lesson().run(own).clocks().equals(run.clocks()));
    return same ? Optional.of(preset) : Optional.empty();
  }

  /** Where there is hardly any room, a scene is cropped and not squeezed inside out. */
  public SceneRequest request(
      double width,
      double height,
      double pixelsPerPoint,
      boolean wholeMotion,
      SceneBuffers buffers) {
    return new SceneRequest(
        seconds(),
        new Rect(0, 0, Math.max(NARROWEST_SCENE, width), Math.max(LOWEST_SCENE, height)),
        slide.viewpoint(),
        pixelsPerPoint,
        wholeMotion,
        buffers,
        slide.chartId(),
        slide.view().hiddenCurves(),
        reducedMotion);
  }

  /** A pin is named by what it has that the present settings do not. */
  private List<Series> pinCurves(int pinIndex) {
    Settings pinned = slide.pins().get(pinIndex).settings();
    String differences = Caption.differences(slide.lesson(), pinned, slide.settings());
    String label =
        StringUtils.abbreviate(
            Messages.COMMON.get(
                differences.isEmpty() ? "pin.same" : "pin", pinIndex + 1, differences),
            "…",
            LONGEST_PIN_LABEL);
    List<Series> curves = new ArrayList<>();
    for (Series series : pinnedSeries.get(pinIndex)) {
      curves.add(
          new Series(
              Slide.PIN_SERIES + (pinIndex + 1),
              curves.isEmpty() ? label : "",
              series.xs(),
              series.ys(),
              series.colour().faded(0.4),
              PIN_DASHES.get(pinIndex),
              Marker.NONE,
              Series.Role.GHOST,
              null));
    }
    return curves;
  }
}
