package motionlab.picture;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Straight segments in the world, equally thick at any distance. They win over a surface that they
 * lie on.
 *
 * @param ends x, y, z of one end and then of the other, for each segment
 * @param width in points
 */
public record Lines(float[] ends, Colour colour, double width) {
  /** Renderers draw a line at this fraction of its distance, to lift it off a surface. */
  public static final double LIFT = 0.994;

  public int count() {
    return ends.length / 6;
  }

  /**
   * Writes a segment's ends as the camera sees them, cut at the near plane. False if none is left.
   */
  public boolean inView(
      int segment, Matrix4dc worldToView, double near, Vector3d from, Vector3d to) {
    int i = 6 * segment;
    worldToView.transformPosition(from.set(ends[i], ends[i + 1], ends[i + 2]));
    worldToView.transformPosition(to.set(ends[i + 3], ends[i + 4], ends[i + 5]));
    if (from.z < near && to.z < near) {
      return false;
    }
    if (from.z < near) {
      from.lerp(to, (near - from.z) / (to.z - from.z));
    } else if (to.z < near) {
      to.lerp(from, (near - to.z) / (from.z - to.z));
    }
    return true;
  }

  /** Joins each point to the next. */
  public static Lines through(List<? extends Vector3dc> points, Colour colour, double width) {
    List<Vector3dc> ends = new ArrayList<>();
    for (int i = 1; i < points.size(); i++) {
      ends.add(points.get(i - 1));
      ends.add(points.get(i));
    }
    return between(ends, colour, width);
  }

  /** Joins the points in pairs. */
  public static Lines between(List<? extends Vector3dc> points, Colour colour, double width) {
    float[] ends = new float[3 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      ends[3 * i] = (float) points.get(i).x();
      ends[3 * i + 1] = (float) points.get(i).y();
      ends[3 * i + 2] = (float) points.get(i).z();
    }
    return new Lines(ends, colour, width);
  }
}
