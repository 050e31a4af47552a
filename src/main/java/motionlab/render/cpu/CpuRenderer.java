package motionlab.render.cpu;

import java.awt.image.BufferedImage;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import motionlab.render.PaintStyle;
import motionlab.render.Pixels;
import org.joml.Vector2dc;

/**
 * Draws 3D viewports with no GPU. It keeps its buffers between pictures, so use it from one thread.
 */
public final class CpuRenderer {
  /** A large picture is drawn in bands of about this many samples, to bound the memory. */
  private static final int BAND_SAMPLES = 1 << 21;

  private final DepthCanvas canvas = new DepthCanvas();
  private final SolidRasteriser solids = new SolidRasteriser(canvas);
  private final LineRasteriser lines = new LineRasteriser(canvas);

  /**
   * Draws over the viewport's area of a premultiplied image.
   *
   * @param origin where the scene's 0, 0 lies in the image, in points
   * @param samples per pixel along each axis; more than 1 smooths the edges
   */
  public void paint(
      Viewport viewport,
      BufferedImage image,
      Vector2dc origin,
      double pixelsPerPoint,
      int samples,
      PaintStyle style) {
    Rect area = viewport.area();
    int left = (int) Math.max(0, Math.round((origin.x() + area.x()) * pixelsPerPoint));
    int top = (int) Math.max(0, Math.round((origin.y() + area.y()) * pixelsPerPoint));
    int width =
        (int) Math.min(image.getWidth(), Math.round((origin.x() + area.right()) * pixelsPerPoint))
            - left;
    int height =
        (int) Math.min(image.getHeight(), Math.round((origin.y() + area.bottom()) * pixelsPerPoint))
            - top;
    if (width <= 0 || height <= 0) {
      return;
    }
    int sky =
        !style.opaque() && viewport.sky().equals(Colour.BACKGROUND)
            ? 0
            : viewport.sky().argb(style.theme());
    Camera camera = viewport.camera();
    double samplesPerPoint = pixelsPerPoint * samples;
    int bandRows = Math.max(1, BAND_SAMPLES / (width * samples * samples));
    for (int row = 0; row < height; row += bandRows) {
      int rows = Math.min(bandRows, height - row);
      canvas.clear(width * samples, rows * samples, sky, camera.far());
      Projection projection =
          new Projection(
              camera,
              camera.worldToView(),
              camera.focalLength(area) * samplesPerPoint,
              width * samples / 2.0,
              (height / 2.0 - row) * samples);
      for (Solid solid : viewport.solids()) {
        solids.draw(solid, projection, solid.colour().argb(style.theme()));
      }
      for (Lines set : viewport.lines()) {
        lines.draw(
            set,
            projection,
            set.colour().argb(style.theme()),
            set.width() * style.lineWeight() * samplesPerPoint);
      }
      canvas.averageInto(
          Pixels.of(image), (top + row) * image.getWidth() + left, image.getWidth(), samples);
    }
  }
}
