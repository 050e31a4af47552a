package motionlab.render;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import motionlab.picture.Rect;

/** Text, wrapped between its words, as Korean too is best read. */
public record Prose(List<String> lines, Font font) {
  public static Prose wrap(String text, double size, boolean bold, double width) {
    Font font = Fonts.of(text.replaceAll("\\s", " "), size, bold);
    List<String> lines = new ArrayList<>();
    text.lines()
        .forEach(
            paragraph -> {
              String line = "";
              for (String word : paragraph.replace('\t', ' ').split(" ", -1)) {
                if (!line.isBlank() && Fonts.width(line + word, font) > width) {
                  lines.add(line.strip());
                  line = "";
                }
                line = breakWithin(line + word, font, width, lines) + " ";
              }
              lines.add(line.strip());
            });
    return new Prose(lines, font);
  }

  /** As large as fits the area, up to a size. */
  static Prose fit(String text, double largestSize, boolean bold, Rect area) {
    Prose prose = wrap(text, largestSize, bold, area.width());
    return prose.height() <= area.height() || largestSize < 4
        ? prose
        : fit(text, 0.92 * largestSize, bold, area);
  }

  /** A word wider than the line is cut. Returns the rest of it. */
  private static String breakWithin(String word, Font font, double width, List<String> lines) {
    if (Fonts.width(word, font) <= width) {
      return word;
    }
    StringBuilder piece = new StringBuilder();
    word.codePoints()
        .forEach(
            letter -> {
              if (!piece.isEmpty()
                  && Fonts.width(piece + Character.toString(letter), font) > width) {
                lines.add(piece.toString());
                piece.setLength(0);
              }
              piece.appendCodePoint(letter);
            });
    return piece.toString();
  }

  public double lineHeight() {
    return 1.35 * font.getSize2D();
  }

  public double width() {
    return lines.stream().mapToDouble(line -> Fonts.width(line, font)).max().orElse(0);
  }

  public double height() {
    return lines.size() * lineHeight();
  }

  /** Returns where it ends. */
  public double paint(Graphics2D graphics, Color colour, double x, double top) {
    graphics.setFont(font);
    graphics.setColor(colour);
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).isEmpty()) {
        graphics.drawString(
            lines.get(i), (float) x, (float) (top + i * lineHeight() + font.getSize2D()));
      }
    }
    return top + height();
  }

  void paintCentred(Graphics2D graphics, Color colour, Rect area) {
    double y = area.centreY() - height() / 2;
    for (String line : lines) {
      y =
          new Prose(List.of(line), font)
              .paint(graphics, colour, area.centreX() - Fonts.width(line, font) / 2, y);
    }
  }
}
