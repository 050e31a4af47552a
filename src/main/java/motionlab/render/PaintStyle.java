package motionlab.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import motionlab.picture.Colour;
import motionlab.picture.Theme;

/**
 * How a picture is drawn.
 *
 * @param opaque false leaves the background transparent
 * @param lineWeight 1 is normal; the presenter mode draws thicker
 */
public record PaintStyle(Theme theme, boolean opaque, double lineWeight) {
  public static PaintStyle of(Theme theme) {
    return new PaintStyle(theme, true, 1);
  }

  public Color colour(Colour colour) {
    return new Color(colour.argb(theme), true);
  }

  /** Smooth, scaled to points, and over a cleared background. The caller disposes of it. */
  public Graphics2D begin(BufferedImage image, double pixelsPerPoint) {
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(colour(opaque ? Colour.BACKGROUND : Colour.NONE));
    graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
    graphics.scale(pixelsPerPoint, pixelsPerPoint);
    graphics.addRenderingHints(Strokes.SMOOTH);
    return graphics;
  }
}
