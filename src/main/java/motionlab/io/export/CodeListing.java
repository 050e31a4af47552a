package motionlab.io.export;

import java.util.ArrayList;
import java.util.List;
import motionlab.lesson.CodeEditor;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.slide.Slide;

/** A user's code, without its comments, set to fit beside a chart. */
final class CodeListing {
  private static final double LARGEST_TEXT = 16;
  private static final double LINE_SPACING = 1.35;

  private CodeListing() {}

  static List<Figure> of(Slide slide, CodeEditor editor, Rect area) {
    List<Figure.Label> lines = new ArrayList<>();
    for (CodeEditor.Page page : editor.pages()) {
      String code = page.code().forPicture(slide.settings().get(page.code()));
      if (!code.isBlank()) {
        lines.add(Figure.Label.at(0, 0, slide.lesson().label(page.code()), page.colour()).strong());
        (code + "\n\n")
            .replace("\t", "    ")
            .lines()
            .forEach(line -> lines.add(Figure.Label.at(0, 0, line, Colour.TEXT)));
      }
    }
    Rect inside = area.inset(12);
    double widest =
        lines.stream().mapToDouble(line -> line.roughWidth() / line.size()).max().orElseThrow();
    double size =
        Math.min(
            LARGEST_TEXT,
            Math.min(inside.width() / widest, inside.height() / lines.size() / LINE_SPACING));
    List<Figure> figures =
        new ArrayList<>(List.of(new Figure.Box(area, Colour.PANEL, Colour.NONE, 8)));
    for (int i = 0; i < lines.size(); i++) {
      figures.add(
          lines
              .get(i)
              .sized(size)
              .movedTo(inside.x(), inside.y() + (i + 0.5) * LINE_SPACING * size));
    }
    return figures;
  }
}
