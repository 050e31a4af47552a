package motionlab.render;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.HexFormat;
import java.util.regex.Pattern;
import motionlab.picture.Colour;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXIcon;

/**
 * Typesets LaTeX. {@code \param{NAME}{x}} gives x the colour of that parameter's slider, and {@code
 * \classic{x}} and {@code \corrected{x}} the colour of those curves.
 */
public final class Formulas {
  private static final Pattern COLOURED =
      Pattern.compile("\\\\(?:param\\{([\\w-]+)}|(classic|corrected))");

  private Formulas() {}

  // JLaTeXMath keeps its state in static fields.
  public static synchronized BufferedImage typeset(
      String latex, Settings settings, Theme theme, double sizePixels) {
    String coloured =
        COLOURED
            .matcher(latex)
            .replaceAll(
                use -> {
                  Colour colour =
                      use.group(1) == null
                          ? (use.group(2).equals("classic") ? Colour.CLASSIC : Colour.CORRECTED)
                          : ((NumberParameter) settings.parameter(use.group(1))).colour();
                  return "\\\\textcolor{#"
                      + HexFormat.of().toHexDigits(colour.argb(theme)).substring(2)
                      + "}";
                });
    PaintStyle style = new PaintStyle(theme, false, 1);
    TeXIcon icon =
        new TeXFormula(coloured).createTeXIcon(TeXConstants.STYLE_DISPLAY, (float) sizePixels);
    icon.setForeground(style.colour(Colour.TEXT));
    BufferedImage image =
        new BufferedImage(
            icon.getIconWidth(), icon.getIconHeight(), BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D graphics = PaintTarget.of(image, 1, style).graphics();
    icon.paintIcon(null, graphics, 0, 0);
    graphics.dispose();
    return image;
  }
}
