package motionlab.lessons.yourcode;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import motionlab.lesson.Clock;
import motionlab.math.Tolerance;
import motionlab.settings.Event;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a rule's run where it was last wanted, so that the next frame costs one frame. A key that
 * is pressed after that point does not start it again.
 */
final class Replay<R extends Replay.Runner> {
  /** A run that can go on with other keys. */
  interface Runner {
    /** How far it has got. */
    int frame();

    void use(List<Event> keys);
  }

  private final Clock clock;
  private List<Event> keys = List.of();
  private @Nullable R runner;

  Replay(Clock clock) {
    this.clock = clock;
  }

  /** All that a run depends on, but for its keys. */
  static List<?> keyOf(Rule rule, Clock clock) {
    return List.of(rule.script(), rule.setup(), rule.trial(), rule.interpolates(), clock);
  }

  /**
   * Hands the work a run with those keys which has not passed a frame: the last one, or else a new
   * one.
   */
  synchronized <T> T resume(
      List<Event> wanted, int latestFrame, Supplier<R> start, Function<R, T> work) {
    R kept = runner;
    if (kept == null
        || kept.frame() > latestFrame
        || clock.time(Math.max(0, kept.frame() - 1)) + 2 * Tolerance.ROUNDING
            >= firstDifferenceSeconds(keys, wanted)) {
      kept = start.get();
    } else if (!keys.equals(wanted)) {
      kept.use(wanted);
    }
    runner = kept;
    keys = wanted;
    return work.apply(kept);
  }

  /** Both are in the order of their times. A frame sees the keys as they are when it starts. */
  private static double firstDifferenceSeconds(List<Event> one, List<Event> other) {
    double first = Double.POSITIVE_INFINITY;
    for (int i = 0; i < Math.max(one.size(), other.size()); i++) {
      Event a = i < one.size() ? one.get(i) : other.get(i);
      Event b = i < other.size() ? other.get(i) : a;
      if (i >= Math.min(one.size(), other.size())
          || a.seconds() != b.seconds()
          || !a.word().equals(b.word())) {
        return Math.min(first, Math.min(a.seconds(), b.seconds()));
      }
      first = a.equals(b) ? first : Math.min(first, Math.min(a.endSeconds(), b.endSeconds()));
    }
    return first;
  }
}
