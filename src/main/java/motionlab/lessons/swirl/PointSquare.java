package motionlab.lessons.swirl;

import java.util.stream.IntStream;
import motionlab.math.Swirl;

/**
 * The swirled square of points, and the square texture that it is painted into.
 *
 * @param points along each side of the square
 * @param side of the texture, in texels; odd, so that the centre is the middle of a texel
 */
record PointSquare(Swirl swirl, double angleDegrees, int points, double halfSize, int side) {
  /** Up to so many points a side are drawn as separate dots. */
  static final int MOST_DOTS = 61;

  /** No point gets further out than a corner. This leaves room for its dot as well. */
  private static final double ROOM = 1.08;

  /** Points that are closer than this, in texels, leave no holes when they are turned. */
  private static final double DENSE_SPACING = 0.6;

  /** The distance in the world from the texture's centre to its edge. */
  static double extent(double halfSize) {
    return ROOM * Math.sqrt(2) * halfSize;
  }

  /** The distance in the world between neighbouring points. */
  double spacing() {
    return 2 * halfSize / (points - 1);
  }

  double texelsPerUnit() {
    return side / (2 * extent(halfSize));
  }

  /** The texels that one point covers, as offsets in the texture from the one that it is in. */
  int[] dot() {
    double gap = spacing() * texelsPerUnit();
    double radius =
        points <= MOST_DOTS
            ? Math.min(0.36 * gap, side / 45.0)
            : gap <= DENSE_SPACING ? 0 : Math.max(1, 0.8 * gap);
    int reach = (int) radius;
    IntStream.Builder offsets = IntStream.builder();
    for (int down = -reach; down <= reach; down++) {
      for (int across = -reach; across <= reach; across++) {
        if (down * down + across * across <= radius * radius) {
          offsets.add(down * side + across);
        }
      }
    }
    return offsets.build().toArray();
  }
}
