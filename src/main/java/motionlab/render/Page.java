package motionlab.render;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;

/** The frame of an exported picture: a title above and a caption below. */
public final class Page {
  private static final double MARGIN = 16;
  private static final double STAMP_WIDTH = 90;

  private Page() {}

  /**
   * Draws both, wrapped to the width, and returns the room between them. The stamp goes top right.
   */
  public static Rect frame(
      Graphics2D graphics,
      String title,
      String stamp,
      String caption,
      Rect page,
      PaintStyle style) {
    Rect inside = page.inset(MARGIN);
    Font titleFont = Fonts.of(title, title.length() > 80 ? 16 : 21, true);
    Font captionFont = Fonts.of(caption, 11.5, false);
    List<String> titleLines =
        wrap(title, titleFont, inside.width() - (stamp.isEmpty() ? 0 : STAMP_WIDTH), graphics);
    FigurePainter.paint(
        graphics,
        List.of(
            Figure.Label.at(
                inside.right() - STAMP_WIDTH + 12, inside.y() + 12, stamp, Colour.MUTED)),
        page,
        style);
    List<String> captionLines = wrap(caption, captionFont, inside.width(), graphics);
    double top = inside.y() - 4 + titleLines.size() * leading(titleFont);
    double bottom = inside.bottom() + 4 - captionLines.size() * leading(captionFont);
    write(graphics, titleLines, titleFont, style.colour(Colour.TEXT), inside.x(), inside.y() - 4);
    write(graphics, captionLines, captionFont, style.colour(Colour.MUTED), inside.x(), bottom);
    return new Rect(inside.x(), top + 4, inside.width(), Math.max(1, bottom - top - 8));
  }

  private static List<String> wrap(String text, Font font, double width, Graphics2D graphics) {
    List<String> lines = new ArrayList<>();
    if (text.isEmpty()) {
      return lines;
    }
    LineBreakMeasurer measurer =
        new LineBreakMeasurer(
            // Measured with no hyphens, so that a name such as aim-fov is not broken.
            new AttributedString(text.replace('-', '~'), Map.of(TextAttribute.FONT, font))
                .getIterator(),
            graphics.getFontRenderContext());
    while (measurer.getPosition() < text.length()) {
      int start = measurer.getPosition();
      measurer.nextLayout((float) Math.max(1, width));
      lines.add(text.substring(start, measurer.getPosition()).strip());
    }
    return lines;
  }

  private static void write(
      Graphics2D graphics, List<String> lines, Font font, Color colour, double x, double top) {
    graphics.setFont(font);
    graphics.setColor(colour);
    for (int i = 0; i < lines.size(); i++) {
      graphics.drawString(
          lines.get(i), (float) x, (float) (top + i * leading(font) + font.getSize2D()));
    }
  }

  private static double leading(Font font) {
    return 1.35 * font.getSize2D();
  }
}
