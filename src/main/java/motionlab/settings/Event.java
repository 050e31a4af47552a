package motionlab.settings;

/**
 * Something that happens at a time: a bare hit, a word such as a camera mode, a point, or a key
 * that is held for a while.
 */
public record Event(double seconds, String word, double x, double y, double heldSeconds) {
  public static Event at(double seconds) {
    return new Event(seconds, "", 0, 0, 0);
  }

  public static Event word(String word, double seconds) {
    return new Event(seconds, word, 0, 0, 0);
  }

  public static Event point(double x, double y, double seconds) {
    return new Event(seconds, "", x, y, 0);
  }

  public static Event key(Key key, double heldSeconds, double seconds) {
    return new Event(seconds, key.word(), 0, 0, heldSeconds);
  }

  public Event movedTo(double newSeconds) {
    return new Event(newSeconds, word, x, y, heldSeconds);
  }

  /** When a key is let go. Any other event ends as it begins. */
  public double endSeconds() {
    return seconds + heldSeconds;
  }
}
