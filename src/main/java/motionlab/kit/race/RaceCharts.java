package motionlab.kit.race;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** The position of each run of a race over time, and its first and second differences. */
public record RaceCharts(Race race, Messages text) {
  public Chart positions() {
    String summary =
        text.get(
            "summary.position",
            race.from(),
            race.entries().get(0).label(0),
            race.entries().get(0).trajectories().get(0).end());
    Chart chart =
        Chart.overTime(
            summary, race.spanSeconds(), race.reach(text.get("chart.position")), series(0));
    return race.hasTarget()
        ? chart.plusMarks(
            List.of(
                Mark.level(
                    race.target(), text.get("target", race.target()), RaceLesson.TO.colour())))
        : chart;
  }

  public Chart velocities() {
    return differences(RaceLesson.VELOCITY, 1, "/s");
  }

  public Chart accelerations() {
    return differences(RaceLesson.ACCELERATION, 2, "/s²");
  }

  private Chart differences(String id, int order, String perTime) {
    List<Series> series = series(order);
    String unit = (race.unit().isEmpty() ? "1" : race.unit()) + perTime;
    double peak =
        Arrays.stream(series.get(0).ys()).filter(Double::isFinite).map(Math::abs).max().orElse(0);
    return Chart.overTime(
        text.get(
            "summary." + id,
            series.get(0).label(),
            Decimal.withUnit(Decimal.rounded(peak, 2), unit)),
        race.spanSeconds(),
        Axis.covering(text.get("chart." + id), unit, series, 0),
        series);
  }

  /** Only the first entry has a dot for each frame, so that the others show through. */
  private List<Series> series(int order) {
    List<Series> series = new ArrayList<>();
    for (Race.Entry entry : race.entries()) {
      for (int rate = 0; rate < entry.trajectories().size(); rate++) {
        Trajectory values = entry.trajectories().get(rate);
        for (int i = 0; i < order; i++) {
          values = values.changePerSecond();
        }
        boolean oneCurve = order == 0 && entry.sameAtAnyRate() && entry.trajectories().size() > 1;
        Marker marker = rate == 0 ? Marker.CIRCLE : Marker.TRIANGLE;
        series.add(
            Series.of(
                    entry.seriesId(rate),
                    oneCurve ? text.get("any-rate", entry.label()) : entry.label(rate),
                    values.clock().times(),
                    values.positions(),
                    entry.colour())
                .styled(
                    rate == 0 ? Dash.SOLID : Dash.DASHED,
                    entry.equals(race.entries().get(0)) ? marker : Marker.NONE));
      }
    }
    return series;
  }
}
