package motionlab.kit.level;

import java.util.List;
import java.util.stream.Stream;
import motionlab.math.Tolerance;

/** What a player can stand on, in tiles with y up. The ground is at 0 everywhere. */
public record Level(List<Ledge> ledges) {
  public static final Level FLAT = new Level(List.of());

  /** Each can be reached from the one before with the default jump, and the last has the flag. */
  private static final List<Ledge> COURSE =
      List.of(
          new Ledge(17, 20, 1.5),
          new Ledge(22, 25, 3.5),
          new Ledge(28, 30, 5),
          new Ledge(34, 37, 5),
          new Ledge(41, 44, 2.8),
          new Ledge(46, 48, 5.6),
          new Ledge(51, 56, 7));

  /** It can be jumped through from below. Its ends belong to it. */
  public record Ledge(double fromX, double toX, double y) {
    public boolean spans(double x) {
      return x >= fromX - Tolerance.ROUNDING && x <= toX + Tolerance.ROUNDING;
    }
  }

  /** The whole course, with its first ledge at this height. */
  public static Level withLedgeAt(double y) {
    return new Level(Stream.concat(Stream.of(new Ledge(6, 10, y)), COURSE.stream()).toList());
  }

  /** The highest surface at or below a point. */
  public double floorUnder(double x, double y) {
    double floor = 0;
    for (Ledge ledge : ledges) {
      if (ledge.spans(x) && ledge.y() <= y + Tolerance.ROUNDING) {
        floor = Math.max(floor, ledge.y());
      }
    }
    return floor;
  }
}
