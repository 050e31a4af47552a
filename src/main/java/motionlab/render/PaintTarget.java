package motionlab.render;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import motionlab.picture.Colour;
import motionlab.render.raster.PaintStyle;
import org.jspecify.annotations.Nullable;

/**
 * Something to draw on, in points.
 *
 * @param pixels what the graphics draws into; null for a vector format
 */
public record PaintTarget(
    Graphics2D graphics, @Nullable BufferedImage pixels, double pixelsPerPoint)
    implements AutoCloseable {
  /** Clears the image to the style's background. */
  public static PaintTarget of(BufferedImage image, double pixelsPerPoint, PaintStyle style) {
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(style.colour(style.opaque() ? Colour.BACKGROUND : Colour.NONE));
    graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
    graphics.scale(pixelsPerPoint, pixelsPerPoint);
    graphics.addRenderingHints(Strokes.SMOOTH);
    return new PaintTarget(graphics, image, pixelsPerPoint);
  }

  /** The pixels in a point are those of any 3D scene, which a vector format holds as an image. */
  public static PaintTarget vector(Graphics2D graphics, double pixelsPerPoint) {
    graphics.addRenderingHints(Strokes.SMOOTH);
    return new PaintTarget(graphics, null, pixelsPerPoint);
  }

  /** Java2D's own graphics draws pixels; each vector format brings a class of its own. */
  static boolean isRaster(Graphics2D graphics) {
    return graphics.getClass().getModule().equals(Graphics2D.class.getModule());
  }

  @Override
  public void close() {
    graphics.dispose();
  }
}
