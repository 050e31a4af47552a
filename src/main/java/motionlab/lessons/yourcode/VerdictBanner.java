package motionlab.lessons.yourcode;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import org.apache.commons.text.WordUtils;

/**
 * The verdict, wrapped at the foot of the scene. A low scene has room for its first sentences only.
 */
final class VerdictBanner {
  private final Rect area;
  private final double size;
  private final List<Figure.Label> lines = new ArrayList<>();

  VerdictBanner(List<String> sentences, Rect area) {
    this.area = area;
    size = Math.max(Figure.Label.SIZE, Math.min(area.width() / 28, area.height() / 26));
    int letters = (int) ((area.width() - 2 * size) / (0.53 * size));
    add(sentences.get(0), letters, true);
    if (area.height() > 18 * size) {
      add(String.join(" ", sentences.subList(1, sentences.size())), letters, false);
    }
  }

  private void add(String text, int letters, boolean strong) {
    for (String line : WordUtils.wrap(text, letters, "\n", false).lines().toList()) {
      Figure.Label label =
          Figure.Label.at(0, 0, line, strong ? Colour.CLASSIC : Colour.TEXT).sized(size);
      lines.add(strong ? label.strong() : label);
    }
  }

  /**
   * What is left for the motion. The usual lines are kept free, so that it holds still while
   * typing.
   */
  Rect above() {
    int rows =
        area.height() > 18 * size
            ? Math.max(area.width() > 45 * size ? 2 : 3, lines.size())
            : lines.size();
    return new Rect(area.x(), area.y(), area.width(), area.height() - (1.3 * rows + 0.4) * size);
  }

  List<Figure> figures() {
    return IntStream.range(0, lines.size())
        .<Figure>mapToObj(
            i -> lines.get(i).movedTo(area.x() + size, above().bottom() + (1.3 * i + 0.6) * size))
        .toList();
  }
}
