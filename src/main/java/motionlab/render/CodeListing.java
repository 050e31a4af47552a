package motionlab.render;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.code.Excerpt;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Run;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.text.CodeText;
import org.apache.commons.text.WordUtils;

/** Code that fills its box at a size that can be read. What does not fit is cut around its mark. */
public final class CodeListing {
  private static final double LARGEST_SIZE = 22;
  private static final double SMALLEST_SIZE = 10;
  private static final double LINE_SPACING = 1.3;

  /** Longer lines are wrapped, rather than all made smaller. */
  private static final int FEWEST_COLUMNS = 48;

  private static final double PADDING = 10;

  /**
   * One script.
   *
   * @param label empty for none
   * @param marked the indices of the lines that matter
   */
  private record Script(String label, Colour colour, List<String> lines, Set<Integer> marked) {}

  /** A line, or a part of one that had to be wrapped. */
  private record Row(String text, boolean marked, boolean comment) {}

  private final List<Script> scripts;

  private CodeListing(List<Script> scripts) {
    this.scripts = scripts;
  }

  /** The user's own scripts with their difference, or the blamed line, marked; or the lesson's. */
  public static CodeListing of(Slide slide, Run run) {
    Optional<CodeEditor> editor = slide.lesson().editor();
    if (editor.isEmpty()) {
      List<String> lines = Excerpt.of(run.snippet()).lines().toList();
      return new CodeListing(List.of(new Script("", Colour.TEXT, lines, Set.of())));
    }
    List<CodeEditor.Sheet> sheets =
        editor.get().sheets().stream()
            .filter(sheet -> !slide.settings().get(sheet.code()).isBlank())
            .toList();
    List<List<String>> texts =
        sheets.stream()
            .map(sheet -> slide.settings().get(sheet.code()).replace("\t", "  ").lines().toList())
            .toList();
    List<Script> scripts = new ArrayList<>();
    for (int i = 0; i < sheets.size(); i++) {
      Set<Integer> marked =
          sheets.size() == 2 ? notIn(texts.get(1 - i), texts.get(i)) : blamed(editor.get(), slide);
      scripts.add(
          new Script(
              slide.lesson().label(sheets.get(i).code()),
              sheets.get(i).colour(),
              texts.get(i),
              marked));
    }
    return new CodeListing(scripts);
  }

  private static Set<Integer> blamed(CodeEditor editor, Slide slide) {
    CodeEditor.Review review = editor.review(slide.settings());
    return review.verdict().blamed().stream()
        .map(span -> span.line(review.code()) - 1)
        .collect(Collectors.toSet());
  }

  static Colour colourOf(String kindOfPiece) {
    return switch (kindOfPiece) {
      case "comment" -> Colour.GREEN;
      case "keyword" -> Colour.BLUE;
      case "number" -> Colour.PURPLE;
      default -> Colour.TEXT;
    };
  }

  /** Returns how many of the rows that it was to scroll by it could. */
  public int paint(Graphics2D graphics, Rect box, PaintStyle style, int scrolledRows) {
    FigurePainter.paint(
        graphics, List.of(new Figure.Box(box, Colour.PANEL, Colour.NONE, 8)), box, style);
    Rect area = box.inset(PADDING);
    double size = LARGEST_SIZE;
    while (size > SMALLEST_SIZE && !fits(area, size)) {
      size -= 0.5;
    }
    double rowHeight = LINE_SPACING * size;
    int room = (int) (area.height() / rowHeight) - labelRows();
    double y = area.y();
    int scrolled = 0;
    for (int i = 0; i < scripts.size(); i++) {
      Script script = scripts.get(i);
      if (!script.label().isEmpty()) {
        y =
            Prose.wrap(script.label(), size, true, Double.MAX_VALUE)
                .paint(graphics, style.colour(script.colour()), area.x(), y);
      }
      List<Row> rows = rows(script, columns(area, size));
      int later = i + 1 < scripts.size() ? rows(scripts.get(i + 1), columns(area, size)).size() : 0;
      int count = Math.max(0, Math.min(rows.size(), room - Math.min(later, room / 2)));
      room -= count;
      int firstMarked =
          IntStream.range(0, rows.size())
              .filter(row -> rows.get(row).marked())
              .findFirst()
              .orElse(0);
      int opening = Math.max(0, Math.min(rows.size() - count, firstMarked - count / 2));
      int first = Math.max(0, Math.min(rows.size() - count, opening + scrolledRows));
      scrolled = Math.abs(first - opening) > Math.abs(scrolled) ? first - opening : scrolled;
      for (int row = first; row < first + count; row++, y += rowHeight) {
        boolean cut =
            count > 3
                && ((row == first && row > 0)
                    || (row == first + count - 1 && row + 1 < rows.size()));
        paintRow(
            graphics,
            cut ? new Row("…", false, false) : rows.get(row),
            script.colour(),
            new Rect(area.x(), y, area.width(), rowHeight),
            style);
      }
      y += rowHeight / 2;
    }
    return scrolled;
  }

  private static void paintRow(
      Graphics2D graphics, Row row, Colour mark, Rect place, PaintStyle style) {
    if (row.marked()) {
      List<Figure> band =
          List.of(
              new Figure.Box(
                  new Rect(place.x() - 8, place.y(), place.width() + 14, place.height()),
                  mark.faded(0.16),
                  Colour.NONE,
                  0),
              new Figure.Box(
                  new Rect(place.x() - 8, place.y(), 3.5, place.height()), mark, Colour.NONE, 0));
      FigurePainter.paint(graphics, band, place, style);
    }
    double[] x = {place.x()};
    CodeText.split(
        row.text(),
        (piece, kind) -> {
          Prose prose =
              new Prose(List.of(piece), Fonts.monospaced(piece, place.height() / LINE_SPACING));
          prose.paint(
              graphics, style.colour(colourOf(row.comment() ? "comment" : kind)), x[0], place.y());
          x[0] += prose.width();
        });
  }

  private boolean fits(Rect area, double size) {
    int columns = columns(area, size);
    int rows =
        labelRows() + scripts.stream().mapToInt(script -> rows(script, columns).size()).sum();
    int longest =
        scripts.stream()
            .flatMap(script -> script.lines().stream())
            .mapToInt(String::length)
            .max()
            .orElse(0);
    return rows * LINE_SPACING * size <= area.height()
        && columns >= Math.min(longest, FEWEST_COLUMNS);
  }

  private int labelRows() {
    return (int) scripts.stream().filter(script -> !script.label().isEmpty()).count()
        + scripts.size() / 2;
  }

  private static int columns(Rect area, double size) {
    return (int) Math.max(12, area.width() / Fonts.width("m", Fonts.monospaced("m", size)));
  }

  private static List<Row> rows(Script script, int columns) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < script.lines().size(); i++) {
      String line = script.lines().get(i).replaceAll(Presentation.NOT_PRINTED, " ");
      String words = line.strip();
      String indent =
          " ".repeat(Math.min(columns / 4, line.length() - line.stripLeading().length()));
      boolean comment = words.startsWith("//") || words.startsWith("#");
      int room =
          words.length() + indent.length() <= columns ? columns : columns - indent.length() - 2;
      for (String part : WordUtils.wrap(words, room, "\n  ", true).split("\n", -1)) {
        rows.add(new Row(indent + part, script.marked().contains(i), comment));
      }
    }
    return rows;
  }

  private static Set<Integer> notIn(List<String> others, List<String> lines) {
    Set<String> known = others.stream().map(String::strip).collect(Collectors.toSet());
    return IntStream.range(0, lines.size())
        .filter(i -> !lines.get(i).isBlank() && !known.contains(lines.get(i).strip()))
        .boxed()
        .collect(Collectors.toSet());
  }
}
