package motionlab.settings;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import motionlab.math.Tolerance;

/**
 * The entries of {@code keys}, as a game sees them: it looks at the keyboard once, at the start of
 * each frame. Frames count from 1, and no key is down in frame 0.
 */
public final class KeyPresses {
  private final Map<Key, Holds> holds = new EnumMap<>(Key.class);
  private final IntToDoubleFunction frameEndSeconds;

  /** One key's entries by time, each with the latest release of it and of those before it. */
  private record Holds(double[] fromSeconds, double[] untilSeconds) {
    /** How many have begun by then. */
    int begunBy(double seconds) {
      int low = 0;
      int high = fromSeconds.length;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (fromSeconds[middle] <= seconds + Tolerance.ROUNDING) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }
  }

  /**
   * Reads the entries on one clock.
   *
   * @param frameEndSeconds when each frame ends, such as {@code clock::time}, or {@code step ->
   *     step / 50.0} for fixed steps
   */
  public KeyPresses(List<Event> entries, IntToDoubleFunction frameEndSeconds) {
    this.frameEndSeconds = frameEndSeconds;
    for (Key key : Key.values()) {
      String word = key.word();
      List<Event> own =
          entries.stream()
              .filter(entry -> entry.word().equals(word))
              .sorted(Comparator.comparingDouble(Event::seconds))
              .toList();
      double[] until = own.stream().mapToDouble(Event::endSeconds).toArray();
      Arrays.parallelPrefix(until, Math::max);
      holds.put(key, new Holds(own.stream().mapToDouble(Event::seconds).toArray(), until));
    }
  }

  /** Whether an entry has begun since the frame before started, however short it was. */
  public boolean pressed(Key key, int frame) {
    return begun(key, frame) > begun(key, frame - 1);
  }

  public boolean down(Key key, int frame) {
    int begun = begun(key, frame);
    return begun > begun(key, frame - 1)
        || (begun > 0
            && startSeconds(frame) < of(key).untilSeconds()[begun - 1] - Tolerance.ROUNDING);
  }

  /** Whether it was down in the frame before, and is not in this one. */
  public boolean released(Key key, int frame) {
    return down(key, frame - 1) && !down(key, frame);
  }

  /** −1, 0 or 1. Opposite keys cancel. */
  public int axis(Key negative, Key positive, int frame) {
    return (down(positive, frame) ? 1 : 0) - (down(negative, frame) ? 1 : 0);
  }

  private int begun(Key key, int frame) {
    return frame < 1 ? 0 : of(key).begunBy(startSeconds(frame));
  }

  private double startSeconds(int frame) {
    return frameEndSeconds.applyAsDouble(frame - 1);
  }

  private Holds of(Key key) {
    return Objects.requireNonNull(holds.get(key));
  }
}
