package motionlab.lessons.yourcode;

import java.util.List;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;

/** A sentence at the foot of the scene. Its room is kept free, so that the motion holds still. */
record Banner(String sentence, Rect area) {
  private double size() {
    return Math.max(Figure.Label.SIZE, Math.min(area.width() / 28, area.height() / 22));
  }

  /** What is left for the motion. */
  Rect above() {
    double rows = area.width() > 40 * size() ? 1.8 : 3;
    return new Rect(area.x(), area.y(), area.width(), area.height() - rows * size());
  }

  List<Figure> figures() {
    double top = above().bottom();
    Rect foot = new Rect(area.x() + size() / 2, top, area.width() - size(), area.bottom() - top);
    // It covers what of the level reaches below its area.
    Figure ground =
        new Figure.Box(
            new Rect(area.x(), top, area.width(), foot.height()),
            Colour.BACKGROUND,
            Colour.NONE,
            0);
    return sentence.isEmpty()
        ? List.of()
        : List.of(ground, new Figure.Paragraph(foot, sentence, size()));
  }
}
