package motionlab.lessons.swirl;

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
  private static final double ROOM = 1.05;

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

  double dotRadiusTexels() {
    return Math.min(0.36 * spacing() * texelsPerUnit(), side / 50.0);
  }
}
