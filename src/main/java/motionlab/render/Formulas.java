package motionlab.render;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import motionlab.picture.Colour;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import org.scilab.forge.jlatexmath.MacroInfo;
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

  private static final Pattern COMMAND = Pattern.compile("\\\\([a-zA-Z]+)(?=(\\s*\\{[^}]*})?)");

  /**
   * Besides these, a user's formula may use only symbols. JLaTeXMath's other commands read files,
   * change its static state, or take as much time and room as they are told to.
   */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "[dtc]?frac|sqrt|binom|left|middle|[bB]igg?[lr]?|text(bf|it|tt|color|style)?|displaystyle"
              + "|math(rm|bf|it|tt|sf|bb|cal)|boldsymbol|operatorname|boxed|cancel|stackrel|q?quad|pmod"
              + "|(over|under)(line|brace|set)|overrightarrow|(wide)?(hat|tilde)|bar|vec|d?dot|not|end"
              + "|o?int|iint|(no)?limits|hline|cr|ddots|vdots|phantom|param|classic|corrected");

  private static final Pattern ENVIRONMENT =
      Pattern.compile("\\s*\\{(align(ed)?|gather(ed)?|cases|array|[pbvBV]?matrix)}");

  private Formulas() {}

  /** Empty for a user's formula that is not understood, or that uses a command that is not safe. */
  static Optional<TeXIcon> ofUser(String latex, Settings settings, Theme theme, double size) {
    boolean harmless =
        !latex.matches("(?s).*\\*\\s*\\{.*")
            && COMMAND
                .matcher(latex)
                .results()
                .allMatch(
                    command ->
                        command.group(1).equals("begin")
                            ? ENVIRONMENT.matcher(String.valueOf(command.group(2))).matches()
                            : isHarmless(command.group(1)));
    try {
      return harmless ? Optional.of(icon(latex, settings, theme, size)) : Optional.empty();
    } catch (RuntimeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  private static synchronized boolean isHarmless(String command) {
    // Making a formula fills the table of commands.
    return HARMLESS.matcher(command).matches()
        || (new TeXFormula().root == null && !MacroInfo.Commands.containsKey(command));
  }

  static synchronized void paint(TeXIcon icon, Graphics2D graphics, double x, double top) {
    Graphics2D moved = (Graphics2D) graphics.create();
    moved.translate(x, top);
    icon.paintIcon(null, moved, 0, 0);
    moved.dispose();
  }

  public static BufferedImage typeset(
      String latex, Settings settings, Theme theme, double sizePixels) {
    TeXIcon icon = icon(latex, settings, theme, sizePixels);
    BufferedImage image = Pixels.image(icon.getIconWidth(), icon.getIconHeight());
    try (PaintTarget target = PaintTarget.of(image, 1, new PaintStyle(theme, false, 1))) {
      paint(icon, target.graphics(), 0, 0);
    }
    return image;
  }

  // JLaTeXMath keeps its state in static fields.
  private static synchronized TeXIcon icon(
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
    TeXIcon icon =
        new TeXFormula(coloured).createTeXIcon(TeXConstants.STYLE_DISPLAY, (float) sizePixels);
    icon.setForeground(PaintStyle.of(theme).colour(Colour.TEXT));
    return icon;
  }
}
