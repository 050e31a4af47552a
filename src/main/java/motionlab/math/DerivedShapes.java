package motionlab.math;

import org.joml.Vector3d;

/**
 * Shapes made by moving each vertex of a base mesh. They keep its vertex count and order, so any
 * two of them can be morphed.
 */
public final class DerivedShapes {
  /** Half the cube's side, and the sphere's radius. */
  public static final double HALF = 25;

  private DerivedShapes() {}

  /** Slides each vertex along its direction from the centre, until it is HALF away. */
  public static Vertices sphere(Vertices base) {
    return (index, into) -> rescaled(into, base.get(index, into).length());
  }

  /** The same, with the largest coordinate as the measure of distance. */
  public static Vertices cube(Vertices base) {
    return (index, into) -> {
      Vector3d p = base.get(index, into);
      return rescaled(p, Math.max(Math.abs(p.x), Math.max(Math.abs(p.y), Math.abs(p.z))));
    };
  }

  /** Shrinks each level towards the Y axis: not at all at the bottom, to a point at the top. */
  public static Vertices pyramid(Vertices base) {
    return (index, into) -> {
      Vector3d p = base.get(index, into);
      double width = (HALF - p.y) / (2 * HALF);
      return p.mul(width, 1, width);
    };
  }

  /** A vertex at the centre has no direction to slide in, and stays. */
  private static Vector3d rescaled(Vector3d p, double distance) {
    return distance == 0 ? p : p.mul(HALF / distance);
  }
}
