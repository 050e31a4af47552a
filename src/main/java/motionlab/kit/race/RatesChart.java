package motionlab.kit.race;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import motionlab.lesson.Clock;
import motionlab.lesson.Timing;
import motionlab.math.Tolerance;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/**
 * Where each entry of a race is at one time, against the frame rate. A level line is the cure.
 *
 * @param starts each entry's method at its start
 */
public record RatesChart(Race race, List<Supplier<Mover>> starts) {
  public static final String ID = "rates";

  /** About how many frames to simulate for a curve. Beyond that, the high rates are thinned. */
  private static final int FRAME_BUDGET = 60_000;

  /** At the start there is nothing to compare yet, so it looks a little way ahead. */
  public Chart at(double playheadSeconds) {
    double highest = Timing.FPS.sliderMax();
    double seconds = playheadSeconds * highest < 2 ? race.spanSeconds() / 10 : playheadSeconds;
    double[] rates = rates(seconds, (int) (highest * seconds + Tolerance.ROUNDING));
    List<Series> series = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      Race.Entry entry = race.entries().get(i);
      Supplier<Mover> start = starts.get(i);
      double[] ends =
          Arrays.stream(rates)
              .map(fps -> Trajectory.of(start.get(), new Clock(fps, 0, 0, seconds)).end())
              .toArray();
      series.add(
          Series.of(entry.id(), entry.label(), rates, ends, entry.colour())
              .styled(Dash.SOLID, i == 0 ? Marker.CIRCLE : Marker.NONE));
    }
    Messages text = RaceLesson.RACE_TEXT;
    String time = Decimal.fixed(seconds, 2);
    Chart chart =
        Chart.of(
            text.get(
                "summary.rates",
                time,
                series.get(0).label(),
                series.get(0).value(0),
                rates[0],
                series.get(0).value(rates.length - 1),
                rates[rates.length - 1]),
            new Axis(text.get("param.fps"), Timing.FPS.unit(), 0, highest),
            race.reach(text.get("axis.rates", time)),
            series);
    return race.hasTarget()
        ? chart.plusMarks(
            List.of(
                Mark.level(
                    race.target(), text.get("target", race.target()), RaceLesson.TO.colour())))
        : chart;
  }

  /** Only rates at which a frame ends exactly at that time, so that none is cut short. */
  private static double[] rates(double seconds, int mostFrames) {
    int dotsPerDoubling = Math.max(2, FRAME_BUDGET / mostFrames);
    return IntStream.iterate(
            (int) Math.ceil(seconds - Tolerance.ROUNDING),
            frames -> frames <= mostFrames,
            frames -> frames + Math.max(1, frames / dotsPerDoubling))
        .mapToDouble(frames -> frames / seconds)
        .toArray();
  }
}
