package motionlab.render.cpu;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import org.joml.Vector2dc;

/**
 * Draws 3D viewports with no GPU. It keeps its buffers between pictures, so use it from one thread.
 */
public final class CpuRenderer {
  private static final int MOST_THREADS = 4;

  private final ScreenTriangles triangles = new ScreenTriangles();

  /** One for each thread. A band is small enough to stay in the processor's cache. */
  private final List<DepthCanvas> canvases =
      Stream.generate(DepthCanvas::new)
          .limit(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()))
          .toList();

  /**
   * Draws over the viewport's area of a premultiplied image.
   *
   * @param origin where the scene's 0, 0 lies in the image, in points
   * @param samples 1 leaves the edges ragged; 2 smooths them with four samples, and 3 with eight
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
    Projection projection =
        new Projection(
            camera, camera.worldToView(), camera.focalLength(area) * pixelsPerPoint, width, height);
    triangles.project(viewport.solids(), projection);
    List<float[]> lineEnds =
        viewport.lines().stream().map(lines -> LineRasteriser.project(lines, projection)).toList();
    int[] pixels = Pixels.of(image);
    AtomicInteger nextRow = new AtomicInteger();
    canvases.parallelStream()
        .forEach(
            canvas -> {
              for (int row = nextRow.getAndAdd(DepthCanvas.ROWS);
                  row < height;
                  row = nextRow.getAndAdd(DepthCanvas.ROWS)) {
                canvas.clear(
                    width,
                    row,
                    Math.min(height, row + DepthCanvas.ROWS),
                    samples == 1 ? 1 : samples == 2 ? 4 : DepthCanvas.MOST_SAMPLES,
                    sky,
                    camera.far());
                drawSolids(canvas, viewport.solids(), style);
                LineRasteriser rasteriser = new LineRasteriser(canvas);
                for (int i = 0; i < lineEnds.size(); i++) {
                  Lines lines = viewport.lines().get(i);
                  rasteriser.draw(
                      lineEnds.get(i),
                      lines.colour().argb(style.theme()),
                      lines.width() * style.lineWeight() * pixelsPerPoint);
                }
                for (int y = row; y < canvas.endRow; y++) {
                  System.arraycopy(
                      canvas.colours,
                      canvas.index(0, y),
                      pixels,
                      (top + y) * image.getWidth() + left,
                      width);
                }
              }
            });
  }

  private void drawSolids(DepthCanvas canvas, List<Solid> solids, PaintStyle style) {
    ScreenTriangles.Band band = triangles.bands.get(canvas.firstRow / DepthCanvas.ROWS);
    TriangleFiller filler = new TriangleFiller(canvas);
    int[] entries = band.entries;
    for (int i = 0; i < band.length; i += 4) {
      if (i == 0 || entries[i + 3] != entries[i - 1]) {
        Solid solid = solids.get(entries[i + 3]);
        filler.use(solid.colour().argb(style.theme()), solid.texture());
      }
      filler.fill(triangles.vertices, entries[i], entries[i + 1], entries[i + 2]);
    }
    canvas.joinSamples();
  }
}
