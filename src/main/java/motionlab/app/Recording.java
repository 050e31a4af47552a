package motionlab.app;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import motionlab.math.Tolerance;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.Key;

/** Writes down what a player does with the keys, as entries of {@code keys}, to the millisecond. */
final class Recording {
  static final double LONGEST_SECONDS = EventsParameter.TIME.max();

  private final List<Event> entries = new ArrayList<>();

  /** The entry of each key that is down. Until its release is known, it lasts to the end. */
  private final Map<Key, Integer> open = new EnumMap<>(Key.class);

  /** Whether that changed anything, as a key's auto-repeat does not. */
  boolean set(Key key, boolean down, double seconds) {
    // Rounded down, so that a frame which starts just then sees the key.
    double now =
        Math.min(LONGEST_SECONDS, Math.floor((seconds + Tolerance.ROUNDING) * 1000) / 1000);
    Integer index = open.get(key);
    if (down && index == null && !isFull()) {
      open.put(key, entries.size());
      entries.add(entry(key, now, LONGEST_SECONDS));
      return true;
    }
    if (!down && index != null) {
      open.remove(key);
      double from = entries.get(index).seconds();
      entries.set(index, entry(key, from, Math.max(from, now)));
      return true;
    }
    return false;
  }

  boolean isFull() {
    return entries.size() == EventsParameter.MOST_RECORDED;
  }

  List<Event> entries() {
    return List.copyOf(entries);
  }

  private static Event entry(Key key, double fromSeconds, double untilSeconds) {
    return Event.key(key, Math.rint((untilSeconds - fromSeconds) * 1000) / 1000, fromSeconds);
  }
}
