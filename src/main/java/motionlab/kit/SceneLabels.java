package motionlab.kit;

import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;

/** Text on a scene, which grows with the scene so that the back row can read it. */
public record SceneLabels(Rect area) {
  private static final double LARGEST = 32;

  public double size() {
    return Math.max(
        Figure.Label.SIZE, Math.min(LARGEST, Math.min(area.width() / 28, area.height() / 24)));
  }

  /** A number or a name that matters. */
  public Figure.Label large(double x, double y, String text, Colour colour) {
    return Figure.Label.at(x, y, text, colour).sized(size()).strong().plated();
  }

  public Figure.Label small(double x, double y, String text, Colour colour) {
    return Figure.Label.at(x, y, text, colour)
        .sized(Math.max(Figure.Label.SIZE, 0.7 * size()))
        .plated();
  }

  /** At the top left of a part of the scene. */
  public Figure.Label heading(Rect part, String text, Colour colour) {
    return large(part.x() + 0.8 * size(), part.y() + 1.2 * size(), text, colour);
  }
}
