package motionlab.render.raster;

import java.awt.Color;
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
}
