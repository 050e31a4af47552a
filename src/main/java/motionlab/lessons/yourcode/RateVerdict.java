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
import org.jspecify.annotations.Nullable;

/** How a rule depends on the frame rate, and whether it gets to its target. */
final class RateVerdict {
  /** In per cent. Below this, the rates count as the same. */
  static final double SAME = 0.5;

  private static final int LOWEST_FPS = 30;
  private static final int HIGHEST_FPS = 240;

  /** As a part of the trip: any less is rounding. */
  private static final double NOTHING = 1e-9;

  private static final double LONGEST_SEARCH_SECONDS = 4;
  private static final double LONGEST_WAIT_SECONDS = 60;
  private static final int FRAMES_TO_DIVERGE = 100;

  private final Rule rule;
  private final double fps;
  private final double spanSeconds;
  private final double target;
  private final double trip;
  private final boolean diverges;
  private final double range;
  private final double widestGap;
  private @Nullable List<String> sentences;

  RateVerdict(Rule rule, double fps, double spanSeconds) {
    this.rule = rule;
    this.fps = fps;
    this.spanSeconds = spanSeconds;
    target = rule.target();
    trip = target - rule.start().position();
    List<Trajectory> runs =
        IntStream.of(LOWEST_FPS, 60, 120, HIGHEST_FPS)
            .mapToObj(rate -> rule.run(rate, spanSeconds))
            .toList();
    diverges = runs.stream().anyMatch(run -> Double.isNaN(run.end()));
    range = extent(Arrays.stream(runs.get(3).positions()));
    widestGap =
        Arrays.stream(runs.get(0).clock().times())
            .map(seconds -> extent(runs.stream().mapToDouble(run -> run.at(seconds))))
            .max()
            .orElseThrow();
  }

  /** The largest difference between two rates, in per cent of the motion; NaN if there is none. */
  double spread() {
    return diverges || range == 0 ? Double.NaN : 100 * widestGap / range;
  }

  /** In a few words. */
  String note() {
    return TEXT.get("note." + spreadKey(), percent(), LOWEST_FPS, HIGHEST_FPS);
  }

  synchronized List<String> sentences() {
    if (sentences == null) {
      List<String> all =
          new ArrayList<>(
              List.of(TEXT.get("verdict." + spreadKey(), percent(), LOWEST_FPS, HIGHEST_FPS)));
      if (!diverges && range > 0) {
        if (Math.abs(trip) > 0) {
          all.add(arrival());
          overshoot().ifPresent(all::add);
        }
        (rule.fixedFps() > 0 ? stutter() : lowRateTrouble()).ifPresent(all::add);
      }
      sentences = List.copyOf(all);
    }
    return sentences;
  }

  private String spreadKey() {
    return diverges ? "diverges" : range == 0 ? "still" : spread() < SAME ? "same" : "differs";
  }

  private String percent() {
    return Decimal.rounded(spread(), spread() < 10 ? 1 : 0);
  }

  /** A gap that only rounding closes has not been closed by the code. */
  private String arrival() {
    Trajectory run = rule.run(fps, Math.max(spanSeconds, LONGEST_WAIT_SECONDS));
    double close = NOTHING * Math.abs(trip);
    int frame = run.stopFrame();
    if (!(Math.abs(run.end() - target) <= 1e6 * close)) {
      return run.misses(target)
          ? TEXT.get("verdict.stops", fps, run.endText(target))
          : TEXT.get("verdict.unsettled");
    }
    boolean arrives =
        frame > 0
            && Math.abs(run.end() - target) <= close / 1e3
            && Math.abs(run.positions()[frame - 1] - target) > close / 1e3;
    return arrives
        ? TEXT.get("verdict.arrives", fps, run.clock().time(frame))
        : TEXT.get("verdict.never");
  }

  private Optional<String> overshoot() {
    Trajectory run = rule.run(fps, spanSeconds);
    double beyond = beyondTarget(run, spanSeconds);
    // One that stays out there has been said to miss already.
    return beyond > 0 && beyond != Math.abs(run.end() - target)
        ? Optional.of(TEXT.get("verdict.overshoots", fps, Decimal.significant(beyond, 3)))
        : Optional.empty();
  }

  /** Unless each frame has the same number of steps, some show more motion than others. */
  private Optional<String> stutter() {
    return rule.interpolates() || rule.fixedFps() % fps == 0
        ? Optional.empty()
        : Optional.of(TEXT.get("verdict.stutters", fps, rule.fixedFps()));
  }

  /**
   * The highest whole rate at which it overshoots or diverges, though it does not at the highest.
   */
  private Optional<String> lowRateTrouble() {
    double seconds = Math.min(spanSeconds, LONGEST_SEARCH_SECONDS);
    // As long as the slowest rate is given, so that the two can be compared.
    Trajectory best = rule.run(HIGHEST_FPS, FRAMES_TO_DIVERGE);
    boolean passesAnyway = beyondTarget(best, seconds) > 0;
    for (int rate = HIGHEST_FPS - 1; rate > 0; rate--) {
      Trajectory run = rule.run(rate, Math.max(seconds, (double) FRAMES_TO_DIVERGE / rate));
      if (Double.isNaN(run.end()) && !Double.isNaN(best.end())) {
        return Optional.of(TEXT.get("verdict.low.diverges", rate));
      }
      if (!passesAnyway && beyondTarget(run, seconds) > 0) {
        return Optional.of(TEXT.get("verdict.low.overshoots", rate));
      }
    }
    return Optional.empty();
  }

  /** How far it gets past its target by then; 0 if it does not, or has none. */
  private double beyondTarget(Trajectory run, double seconds) {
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
