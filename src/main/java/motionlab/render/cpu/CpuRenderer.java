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

  private final ScreenPolygons polygons = new ScreenPolygons();

  /** One for each thread. A band is small enough to stay in the processor's cache. */
  private final List<DepthCanvas> canvases =
      Stream.generate(DepthCanvas::new)
          .limit(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()))
          .toList();

  /**
   * Draws over the viewport's area of a premultiplied image.
   *
   * @param origin where the scene's 0, 0 lies in the image, in points
   */
  public void paint(
      Viewport viewport,
      BufferedImage image,
      Vector2dc origin,
      double pixelsPerPoint,
      Detail detail,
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
    int side = detail.pixelSide;
    double scale = pixelsPerPoint / side;
    int columns = (width + side - 1) / side;
    int rows = (height + side - 1) / side;
    Projection projection =
        new Projection(
            camera, camera.worldToView(), camera.focalLength(area) * scale, columns, rows);
    polygons.project(viewport.solids(), projection);
    List<float[]> lineEnds =
        viewport.lines().stream().map(lines -> LineRasteriser.project(lines, projection)).toList();
    int[] pixels = Pixels.of(image);
    AtomicInteger nextRow = new AtomicInteger();
    canvases.parallelStream()
        .forEach(
            canvas -> {
              for (int row = nextRow.getAndAdd(DepthCanvas.ROWS);
                  row < rows;
                  row = nextRow.getAndAdd(DepthCanvas.ROWS)) {
                canvas.clear(
                    columns,
                    row,
                    Math.min(rows, row + DepthCanvas.ROWS),
                    detail.samples,
                    sky,
                    camera.far());
                drawSolids(canvas, viewport.solids(), style);
                LineRasteriser rasteriser = new LineRasteriser(canvas);
                for (int i = 0; i < lineEnds.size(); i++) {
                  Lines lines = viewport.lines().get(i);
                  rasteriser.draw(
                      lineEnds.get(i),
                      lines.colour().argb(style.theme()),
                      lines.width() * style.lineWeight() * scale);
                }
                for (int y = row * side; y < Math.min(height, canvas.endRow * side); y++) {
                  int from = canvas.index(0, y / side);
                  int to = (top + y) * image.getWidth() + left;
                  if (side == 1) {
                    System.arraycopy(canvas.colours, from, pixels, to, width);
                  } else if (y % 2 == 1) {
                    System.arraycopy(pixels, to - image.getWidth(), pixels, to, width);
                  } else {
                    for (int x = 0; x < width; x++) {
                      pixels[to + x] = canvas.colours[from + (x >> 1)];
                    }
                  }
                }
              }
            });
  }

  private void drawSolids(DepthCanvas canvas, List<Solid> solids, PaintStyle style) {
    ScreenPolygons.Band band = polygons.bands.get(canvas.firstRow / DepthCanvas.ROWS);
    PolygonFiller filler = new PolygonFiller(canvas);
    int[] entries = band.entries;
    int inUse = -1;
    for (int i = 0; i < band.length; i += 2 + entries[i + 1]) {
      if (entries[i] != inUse) {
        inUse = entries[i];
        Solid solid = solids.get(inUse);
        filler.use(solid.colour().argb(style.theme()), solid.texture());
      }
      filler.fill(polygons.vertices, entries, i + 2, entries[i + 1]);
    }
    canvas.joinSamples();
  }
}
