package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.kit.race.Trajectory;
import motionlab.text.Decimal;

/** The figures of the name that is drawn: its spread, and whether it gets to its target. */
record Arrival(Rule rule, double fps, double spanSeconds) {
  private static final int HIGHEST_FPS = 240;

  /** As a part of the trip: any less is rounding. */
  private static final double NOTHING = 1e-9;

  private static final double LONGEST_SEARCH_SECONDS = 4;
  private static final double LONGEST_WAIT_SECONDS = 60;
  private static final int FRAMES_TO_DIVERGE = 100;

  /** The largest difference between two rates, in per cent of the motion; NaN if there is none. */
  double spread() {
    List<Trajectory> runs =
        IntStream.of(30, 60, 120, HIGHEST_FPS)
            .mapToObj(rate -> rule.run(rate, spanSeconds))
            .toList();
    double range = extent(Arrays.stream(runs.get(3).positions()));
    double widestGap =
        Arrays.stream(runs.get(0).clock().times())
            .map(seconds -> extent(runs.stream().mapToDouble(run -> run.at(seconds))))
            .max()
            .orElseThrow();
    return range == 0 ? Double.NaN : 100 * widestGap / range;
  }

  List<String> sentences() {
    List<String> all = new ArrayList<>();
    Trajectory run = rule.run(fps, spanSeconds);
    if (!(extent(Arrays.stream(run.positions())) != 0)) {
      return all;
    }
    if (Math.abs(trip(run)) > 0 && !Double.isNaN(run.end())) {
      all.add(arrival());
      double beyond = beyondTarget(run, spanSeconds);
      // One that stays out there has been said to miss already.
      if (beyond > 0 && beyond != Math.abs(run.end() - rule.target())) {
        all.add(TEXT.get("arrival.overshoots", fps, Decimal.significant(beyond, 3)));
      }
    }
    (rule.setup().fixedFps() > 0 ? stutter() : lowRateTrouble()).ifPresent(all::add);
    return all;
  }

  private double trip(Trajectory run) {
    return rule.target() - run.positions()[0];
  }

  /** A gap that only rounding closes has not been closed by the code. */
  private String arrival() {
    Trajectory run = rule.run(fps, Math.max(spanSeconds, LONGEST_WAIT_SECONDS));
    double target = rule.target();
    double close = NOTHING * Math.abs(trip(run));
    if (!(Math.abs(run.end() - target) <= 1e6 * close)) {
      return run.misses(target)
          ? TEXT.get("arrival.stops", fps, run.endText(target))
          : TEXT.get("arrival.unsettled");
    }
    int last = run.positions().length - 1;
    int away = last;
    while (Math.abs(run.positions()[away] - target) <= close / 1e3) {
      away--;
    }
    return away < last && Math.abs(run.positions()[away] - target) > close
        ? TEXT.get("arrival.arrives", fps, run.clock().time(away + 1))
        : TEXT.get("arrival.never");
  }

  /** Unless each frame has the same number of steps, some show more motion than others. */
  private Optional<String> stutter() {
    return rule.interpolates() || rule.setup().fixedFps() % fps == 0
        ? Optional.empty()
        : Optional.of(TEXT.get("arrival.stutters", fps, rule.setup().fixedFps()));
  }

  /** The highest whole rate up to 60 at which it overshoots or diverges, and does not at 240. */
  private Optional<String> lowRateTrouble() {
    double seconds = Math.min(spanSeconds, LONGEST_SEARCH_SECONDS);
    Trajectory best = rule.run(HIGHEST_FPS, seconds);
    boolean passesAnyway = beyondTarget(best, seconds) > 0;
    for (int rate = 60; rate > 0 && !Double.isNaN(best.end()); rate--) {
      Trajectory run = rule.run(rate, Math.max(seconds, (double) FRAMES_TO_DIVERGE / rate));
      if (Double.isNaN(run.end())) {
        return Double.isNaN(rule.run(HIGHEST_FPS, run.clock().spanSeconds()).end())
            ? Optional.empty()
            : Optional.of(TEXT.get("arrival.low.diverges", rate));
      }
      if (!passesAnyway && beyondTarget(run, seconds) > 0) {
        return Optional.of(TEXT.get("arrival.low.overshoots", rate));
      }
    }
    return Optional.empty();
  }

  /** How far it gets past its target by then; 0 if it does not, or has none. */
  private double beyondTarget(Trajectory run, double seconds) {
    double target = rule.target();
    double trip = target - run.positions()[0];
    double farthest = 0;
    for (int frame = run.clock().frameAt(seconds); frame > 0; frame--) {
      double beyond = (run.positions()[frame] - target) * Math.signum(trip);
      farthest = beyond > farthest ? beyond : farthest;
    }
    return farthest > NOTHING * Math.abs(trip) ? farthest : 0;
  }

  private static double extent(DoubleStream values) {
    DoubleSummaryStatistics all = values.summaryStatistics();
    return all.getMax() - all.getMin();
  }
}
