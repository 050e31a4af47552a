package motionlab.kit.race;

import java.util.ArrayList;
import java.util.List;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;

/** The things of a small side-on game. Each stands on the ground at x, y. */
public final class Sprites {
  /** A character's height and a flag's, in radii of the character. */
  static final double HEIGHT = 1.6;

  static final double FLAG_HEIGHT = 2.45;

  private static final int CORNERS = 40;
  private static final Colour EYE = Colour.rgb(0xffffff);
  private static final Colour PUPIL = Colour.rgb(0x1f2328);

  private Sprites() {}

  /** A round character. It looks to the right at 1, to the left at −1, and at the viewer at 0. */
  public static List<Figure> character(
      double x, double y, double radius, Colour colour, double look) {
    List<Figure> figures = new ArrayList<>();
    figures.add(outline(x, y, radius, colour));
    for (double side : new double[] {-1, 1}) {
      double eyeX = x + radius * (0.33 * side + 0.2 * look);
      double eyeY = y - 0.88 * radius;
      figures.add(new Figure.Dot(eyeX, eyeY, 0.25 * radius, Marker.CIRCLE, EYE));
      figures.add(
          new Figure.Dot(eyeX + 0.09 * radius * look, eyeY, 0.13 * radius, Marker.CIRCLE, PUPIL));
    }
    return figures;
  }

  /** The character's shape alone: a dome on a rounded base. */
  static Figure outline(double x, double y, double radius, Colour colour) {
    double base = 0.45 * radius;
    double[] xy = new double[2 * CORNERS];
    for (int i = 0; i < CORNERS; i++) {
      double cos = Math.cos(2 * Math.PI * i / CORNERS);
      double sin = Math.sin(2 * Math.PI * i / CORNERS);
      xy[2 * i] = x + radius * (sin < 0 ? Math.signum(cos) * Math.sqrt(Math.abs(cos)) : cos);
      xy[2 * i + 1] =
          y - base - (sin < 0 ? -base * Math.sqrt(-sin) : (HEIGHT * radius - base) * sin);
    }
    return new Figure.Polygon(xy, colour);
  }

  /** A flag that flies to the right at a side of 1, and to the left at −1. */
  static List<Figure> flag(double x, double y, double radius, Colour colour, double side) {
    double top = y - FLAG_HEIGHT * radius;
    return List.of(
        Figure.line(x, y, x, top, colour, Math.max(1.5, 0.1 * radius), Dash.SOLID),
        new Figure.Polygon(
            new double[] {
              x, top, x + side * 0.95 * radius, top + 0.36 * radius, x, top + 0.72 * radius
            },
            colour));
  }
}
