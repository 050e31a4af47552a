package motionlab.render;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * The typeface of every picture. It is packed with the application, so layouts match everywhere.
 */
public final class Fonts {
  public static final String REGULAR_RESOURCE =
      "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";
  public static final String BOLD_RESOURCE = "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf";

  private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

  /** Holds the fonts, so that naming a resource does not load them. */
  private static final class Loaded {
    static final Font REGULAR = load(REGULAR_RESOURCE);
    static final Font BOLD = load(BOLD_RESOURCE);
  }

  private Fonts() {}

  /** Text that the packed typeface lacks, such as Korean, is set in the system's. */
  static Font of(String text, double size, boolean bold) {
    Font packed = bold ? Loaded.BOLD : Loaded.REGULAR;
    return (packed.canDisplayUpTo(text) < 0 ? packed : forScriptOf(text, bold))
        .deriveFont((float) size);
  }

  static double width(String text, Font font) {
    return font.getStringBounds(text, METRICS).getWidth();
  }

  private static Font forScriptOf(String text, boolean bold) {
    Font system = new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1);
    return system.canDisplayUpTo(text) < 0
        ? system
        : Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
            .filter(font -> font.canDisplayUpTo(text) < 0)
            .findFirst()
            .orElse(system);
  }

  private static Font load(String resource) {
    try (InputStream in = Fonts.class.getResourceAsStream(resource)) {
      return Font.createFont(Font.TRUETYPE_FONT, in);
    } catch (IOException | FontFormatException e) {
      // Java unpacks a font into a temporary file, which a full disk refuses.
      return new Font(Font.SANS_SERIF, resource.equals(BOLD_RESOURCE) ? Font.BOLD : Font.PLAIN, 1);
    }
  }
}
