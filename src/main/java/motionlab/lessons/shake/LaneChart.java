package motionlab.lessons.shake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Series;
import motionlab.settings.Settings;

/**
 * The chart of the waves, pulled apart: each lies at its own number and fills its lane, so that
 * faint ones can be read too.
 */
record LaneChart(Settings settings, Chart waves) {
  private static final double HALF_LANE = 0.38;

  Chart chart() {
    List<Series> lanes = new ArrayList<>();
    for (WaveRow row : WaveRow.unmuted(settings)) {
      waves.series().stream()
          .filter(series -> List.of(row.id(), row.id() + "-true").contains(series.id()))
          .map(series -> inLane(series, row))
          .forEach(lanes::add);
    }
    // Room for three at least, or the axis would count in fractions of a wave.
    Axis numbers =
        new Axis(
            ShakeLesson.TEXT.get("axis.lanes"),
            "",
            0.4,
            Math.max(3, settings.get(WaveRow.COUNT)) + 0.6);
    return Chart.overTime(waves.summary(), waves.x().max(), numbers, lanes);
  }

  /** It has no label, since the axis names it, and its heights are no longer centimetres. */
  private Series inLane(Series series, WaveRow row) {
    double amplitude = settings.get(row.amp());
    double[] heights =
        Arrays.stream(series.ys())
            .map(y -> row.number() + (amplitude == 0 ? 0 : HALF_LANE * (y / amplitude)))
            .toArray();
    return Series.of(series.id(), "", series.xs(), heights, series.colour())
        .styled(series.dash(), series.marker())
        .as(Series.Role.DETAIL);
  }
}
