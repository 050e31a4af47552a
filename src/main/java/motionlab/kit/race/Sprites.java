package motionlab.kit.race;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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
  private static final int COIL_BENDS = 14;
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

  /** A character that looks at its target. */
  public static List<Figure> runner(
      double x, double y, double radius, Colour colour, double targetX) {
    return character(
        x, y, radius, colour, Double.isNaN(targetX) ? 0 : Math.tanh(3 * (targetX - x) / radius));
  }

  /** A character that a coil ties to its target. */
  public static List<Figure> onSpring(
      double x, double y, double radius, Colour colour, double targetX) {
    List<Figure> figures = new ArrayList<>(runner(x, y, radius, colour, targetX));
    if (Math.abs(targetX - x) > radius) {
      double from = x + Math.copySign(0.95 * radius, targetX - x);
      double[] xy = new double[2 * (COIL_BENDS + 1)];
      for (int i = 0; i <= COIL_BENDS; i++) {
        xy[2 * i] = from + (targetX - from) * i / COIL_BENDS;
        xy[2 * i + 1] = y - radius * (i % COIL_BENDS == 0 ? 0.6 : 0.3 + 0.6 * (i % 2));
      }
      figures.add(new Figure.Polyline(xy, Colour.MUTED, Math.max(1.5, 0.07 * radius), Dash.SOLID));
    }
    return figures;
  }

  /** A car, and the bay in which it is meant to stop. */
  public static List<Figure> car(double x, double y, double radius, Colour colour, double targetX) {
    List<Figure> figures = new ArrayList<>();
    figures.add(
        new Figure.Polygon(
            placed(x, y, radius, -1, 0.2, -1, 0.75, -0.6, 1.3, 0.3, 1.3, 0.6, 0.8, 1, 0.65, 1, 0.2),
            colour));
    figures.add(
        new Figure.Polygon(
            placed(x, y, radius, -0.75, 0.82, -0.52, 1.17, 0.22, 1.17, 0.43, 0.82), EYE));
    for (double side : new double[] {-0.55, 0.55}) {
      figures.add(
          new Figure.Dot(
              x + side * radius, y - 0.25 * radius, 0.25 * radius, Marker.CIRCLE, Colour.TEXT));
    }
    if (!Double.isNaN(targetX)) {
      figures.add(
          new Figure.Polyline(
              placed(targetX, y, radius, -1.05, 0, -1.05, 1.5, 1.05, 1.5, 1.05, 0),
              RaceLesson.TO.colour(),
              Math.max(1.5, 0.07 * radius),
              Dash.DASHED));
    }
    return figures;
  }

  /** Points that are given in radii, to the right of x and above y. */
  private static double[] placed(double x, double y, double radius, double... xy) {
    return IntStream.range(0, xy.length)
        .mapToDouble(i -> i % 2 == 0 ? x + radius * xy[i] : y - radius * xy[i])
        .toArray();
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
