package motionlab.render;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import motionlab.text.BadInput;

/**
 * The typeface of every picture. It is packed with the application, so layouts match everywhere.
 */
public final class Fonts {
  public static final String REGULAR_RESOURCE =
      "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";
  public static final String BOLD_RESOURCE = "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf";

  public static final String ITALIC_RESOURCE = "/com/formdev/flatlaf/fonts/inter/Inter-Italic.otf";
  private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

  /** Holds the fonts, so that naming a resource does not load them. */
  private static final class Loaded {
    static final Font REGULAR = load(REGULAR_RESOURCE);
    static final Font BOLD = load(BOLD_RESOURCE);
  }

  private static final class Italic {
    static final Font FONT = load(ITALIC_RESOURCE);
  }

  private static final class Installed {
    static final List<Font> FONTS =
        List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts());
  }

  private Fonts() {}

  public static Font regular() {
    return Loaded.REGULAR;
  }

  /** Text that the packed typeface lacks, such as Korean, is set in the system's. */
  static Font of(String text, double size, boolean bold) {
    Font packed = bold ? Loaded.BOLD : Loaded.REGULAR;
    return (packed.canDisplayUpTo(text) < 0 ? packed : forScriptOf(text, bold))
        .deriveFont((float) size);
  }

  static Font italic(String text, double size) {
    return Italic.FONT.canDisplayUpTo(text) < 0
        ? Italic.FONT.deriveFont((float) size)
        : of(text, size, false).deriveFont(Font.ITALIC);
  }

  /** The system's typeface for code. */
  static Font monospaced(String text, double size) {
    Font system = new Font(Font.MONOSPACED, Font.PLAIN, 1);
    return system.canDisplayUpTo(text) < 0
        ? system.deriveFont((float) size)
        : of(text, size, false);
  }

  static double width(String text, Font font) {
    return font.getStringBounds(text, METRICS).getWidth();
  }

  /** Throws {@link BadInput}, which says what to install, for Korean that no font here can show. */
  public static void requireGlyphs(String text) {
    if (hasHangul(text)) {
      forScriptOf("한", false);
    }
  }

  private static Font forScriptOf(String text, boolean bold) {
    Font system = new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1);
    if (system.canDisplayUpTo(text) < 0) {
      return system;
    }
    List<Font> all = Installed.FONTS;
    Optional<Font> whole = all.stream().filter(font -> font.canDisplayUpTo(text) < 0).findFirst();
    if (whole.isEmpty() && hasHangul(text) && !system.canDisplay('한')) {
      whole =
          Optional.of(
              all.stream()
                  .filter(font -> font.canDisplay('한'))
                  .findFirst()
                  .orElseThrow(() -> BadInput.of("no-hangul")));
    }
    return whole.orElse(system);
  }

  private static boolean hasHangul(String text) {
    return text.chars().anyMatch(letter -> letter >= '가' && letter <= '힣');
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
