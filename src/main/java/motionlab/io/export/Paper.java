package motionlab.io.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import motionlab.picture.Rect;
import motionlab.render.PaintTarget;
import motionlab.render.Prose;

/** The sheets that handouts and worksheets are printed on, upright, in points. */
public enum Paper {
  A4(595.276, 841.89),
  LETTER(612, 792);

  private static final double MARGIN = 40;

  private final double width;
  private final double height;

  Paper(double width, double height) {
    this.width = width;
    this.height = height;
  }

  public static Paper usualIn(Locale locale) {
    return Set.of("US", "CA", "MX").contains(locale.getCountry()) ? LETTER : A4;
  }

  /** What lies within the margins. */
  Rect body() {
    return new Rect(0, 0, width, height).inset(MARGIN);
  }

  /** A page with a line of small print at its foot. */
  void addPage(PdfWriter pdf, String footer, Consumer<Graphics2D> drawing) throws IOException {
    pdf.addPage(
        width,
        height,
        1,
        graphics -> {
          drawing.accept(graphics);
          Prose.wrap(footer, 8, false, body().width())
              .paint(graphics, Color.DARK_GRAY, MARGIN, body().bottom() + 4);
        });
  }

  /**
   * A part of a page, in which the painters' points are so many of the paper's. The caller closes
   * it.
   */
  static PaintTarget part(Graphics2D page, Rect area, double scale) {
    Graphics2D graphics = (Graphics2D) page.create();
    graphics.translate(area.x(), area.y());
    graphics.scale(scale, scale);
    return PaintTarget.vector(graphics, 1.6);
  }

  static void ruleLine(Graphics2D graphics, double from, double to, double y) {
    graphics.setColor(Color.GRAY);
    graphics.setStroke(new BasicStroke(0.4f));
    graphics.draw(new Line2D.Double(from, y, to, y));
  }
}
