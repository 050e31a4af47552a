package motionlab.render.cpu;

import java.nio.FloatBuffer;
import java.util.Arrays;
import motionlab.picture.Lines;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Draws smooth lines wherever no solid is in front of them. */
final class LineRasteriser {
  private static final double WIDEST_WITHOUT_JOINTS = 2;

  private final DepthCanvas canvas;
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();

  LineRasteriser(DepthCanvas canvas) {
    this.canvas = canvas;
  }

  /** The x, y and nearness of both ends of each segment that is ahead of the eye. */
  static float[] project(Lines lines, Projection projection) {
    FloatBuffer ends = FloatBuffer.allocate(lines.ends().length);
    Vector3d start = new Vector3d();
    Vector3d end = new Vector3d();
    for (int segment = 0; segment < lines.count(); segment++) {
      if (lines.inView(segment, projection.worldToView(), projection.camera().near(), start, end)) {
        put(start, projection, ends);
        put(end, projection, ends);
      }
    }
    return ends.hasRemaining() ? Arrays.copyOf(ends.array(), ends.position()) : ends.array();
  }

  void draw(float[] ends, int argb, double widthPixels) {
    double above = canvas.firstRow - widthPixels;
    double below = canvas.endRow + widthPixels;
    for (int i = 0; i < ends.length; i += 6) {
      if ((ends[i + 1] > above || ends[i + 4] > above)
          && (ends[i + 1] < below || ends[i + 4] < below)) {
        from.set(ends[i], ends[i + 1] - canvas.firstRow, ends[i + 2]);
        to.set(ends[i + 3], ends[i + 4] - canvas.firstRow, ends[i + 5]);
        walk(argb | 0xff000000, widthPixels);
        if (widthPixels > WIDEST_WITHOUT_JOINTS) {
          joint(to, argb | 0xff000000, widthPixels / 2);
        }
      }
    }
  }

  /** A disc, which closes the notch between one wide segment and the next. */
  private void joint(Vector3d centre, int argb, double radius) {
    for (int y = (int) Math.max(0, centre.y - radius);
        y < Math.min(rows(), centre.y + radius);
        y++) {
      for (int x = (int) Math.max(0, centre.x - radius);
          x < Math.min(canvas.width, centre.x + radius);
          x++) {
        double covered =
            Math.min(1, radius - Vector2d.distance(x + 0.5, y + 0.5, centre.x, centre.y));
        if (covered > 0 && centre.z >= canvas.nearness[y * canvas.width + x]) {
          canvas.blend(y * canvas.width + x, argb, (int) (256 * covered));
        }
      }
    }
  }

  private static void put(Vector3d point, Projection projection, FloatBuffer ends) {
    double nearness = 1 / point.z;
    ends.put((float) projection.screenX(point.x, nearness))
        .put((float) projection.screenY(point.y, nearness))
        .put((float) (nearness / Lines.LIFT));
  }

  /**
   * Steps along the longer direction, and covers the pixels across it by how far they are inside.
   */
  private void walk(int argb, double width) {
    boolean steep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
    double start = steep ? from.y : from.x;
    double length = (steep ? to.y : to.x) - start;
    if (length == 0) {
      return;
    }
    double sideStart = steep ? from.x : from.y;
    double slope = ((steep ? to.x : to.y) - sideStart) / length;
    double nearnessSlope = (to.z - from.z) / length;
    double halfWidth = width / 2 * Math.sqrt(1 + slope * slope);
    int alongStride = steep ? canvas.width : 1;
    int sideStride = steep ? 1 : canvas.width;
    int sideLimit = steep ? canvas.width : rows();
    int first = (int) Math.max(0, Math.ceil(Math.min(start, start + length) - 0.5));
    int end =
        (int)
            Math.min(
                steep ? rows() : canvas.width, Math.ceil(Math.max(start, start + length) - 0.5));
    for (int along = first; along < end; along++) {
      double travelled = along + 0.5 - start;
      double low = sideStart + slope * travelled - halfWidth;
      double high = low + 2 * halfWidth;
      double nearness = from.z + nearnessSlope * travelled;
      for (int side = Math.max(0, (int) low); side < high && side < sideLimit; side++) {
        int index = along * alongStride + side * sideStride;
        if (nearness >= canvas.nearness[index]) {
          double covered = (high < side + 1 ? high : side + 1) - (low > side ? low : side);
          canvas.blend(index, argb, (int) (256 * covered));
        }
      }
    }
  }

  private int rows() {
    return canvas.endRow - canvas.firstRow;
  }
}
