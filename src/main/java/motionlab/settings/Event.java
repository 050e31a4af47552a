package motionlab.settings;

/** Something that happens at a time: a bare hit, a word such as a camera mode, or a point. */
public record Event(double seconds, String word, double x, double y) {
  public static Event at(double seconds) {
    return new Event(seconds, "", 0, 0);
  }

  public static Event word(String word, double seconds) {
    return new Event(seconds, word, 0, 0);
  }

  public static Event point(double x, double y, double seconds) {
    return new Event(seconds, "", x, y);
  }

  public Event movedTo(double newSeconds) {
    return new Event(newSeconds, word, x, y);
  }
}
