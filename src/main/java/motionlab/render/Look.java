package motionlab.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import motionlab.picture.Ink;
import motionlab.picture.Theme;

/**
 * How a picture is drawn.
 *
 * @param opaque false leaves the background transparent
 * @param lineWeight 1 is normal; the presenter mode draws thicker
 */
public record Look(Theme theme, boolean opaque, double lineWeight) {
  public static Look of(Theme theme) {
    return new Look(theme, true, 1);
  }

  public Color colour(Ink ink) {
    return new Color(ink.argb(theme), true);
  }

  /** Smooth, scaled to points, and over a cleared background. The caller disposes of it. */
  public Graphics2D begin(BufferedImage image, double pixelsPerPoint) {
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(colour(opaque ? Ink.PAPER : Ink.NONE));
    graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
    graphics.scale(pixelsPerPoint, pixelsPerPoint);
    smooth(graphics);
    return graphics;
  }

  public static void smooth(Graphics2D graphics) {
    graphics.addRenderingHints(Pens.SMOOTH);
  }
}
