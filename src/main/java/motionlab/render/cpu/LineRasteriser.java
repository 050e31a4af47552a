package motionlab.render.cpu;

import motionlab.picture.Lines;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Draws smooth lines wherever no solid is in front of them. */
final class LineRasteriser {
  private static final double WIDEST_WITHOUT_JOINTS = 3;

  private final DepthCanvas canvas;
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();

  LineRasteriser(DepthCanvas canvas) {
    this.canvas = canvas;
  }

  void draw(Lines lines, Projection projection, int argb, double widthSamples) {
    for (int segment = 0; segment < lines.count(); segment++) {
      if (lines.inView(segment, projection.worldToView(), projection.camera().near(), from, to)) {
        project(from, projection);
        project(to, projection);
        walk(argb | 0xff000000, widthSamples);
        if (widthSamples > WIDEST_WITHOUT_JOINTS) {
          joint(to, argb | 0xff000000, widthSamples / 2);
        }
      }
    }
  }

  /** A disc, which closes the notch between one wide segment and the next. */
  private void joint(Vector3d centre, int argb, double radius) {
    for (int y = (int) Math.max(0, centre.y - radius);
        y < Math.min(canvas.height, centre.y + radius);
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

  private static void project(Vector3d point, Projection projection) {
    double nearness = 1 / point.z;
    point.set(
        projection.screenX(point.x, nearness),
        projection.screenY(point.y, nearness),
        nearness / Lines.LIFT);
  }

  /**
   * Steps along the longer direction, and covers the samples across it by how far they are inside.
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
    int sideLimit = steep ? canvas.width : canvas.height;
    int first = (int) Math.max(0, Math.ceil(Math.min(start, start + length) - 0.5));
    int end =
        (int)
            Math.min(
                steep ? canvas.height : canvas.width,
                Math.ceil(Math.max(start, start + length) - 0.5));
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
}
