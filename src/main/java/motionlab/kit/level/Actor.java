package motionlab.kit.level;

import java.util.ArrayList;
import java.util.List;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;

/**
 * A character in the level, with its feet at x, y.
 *
 * @param facing from −1, left, to 1
 * @param ghostOutline NONE for the player, who is solid
 * @param stretch above 1 it is tall and thin, and below 1 squat
 */
public record Actor(
    double x,
    double y,
    double facing,
    Colour colour,
    Dash ghostOutline,
    double size,
    double stretch,
    boolean sad) {
  /** Of one with a size of 1. */
  public static final double TILES_HIGH = 1;

  private static final double HALF_WIDTH = 0.46;
  private static final int CORNERS = 36;
  private static final Colour EYE = Colour.rgb(0xffffff);
  private static final Colour INK = Colour.rgb(0x1f2328);

  public static Actor at(double x, double y, double facing, Colour colour) {
    return new Actor(x, y, facing, colour, Dash.NONE, 1, 1, false);
  }

  public Actor ghost(Dash outline, double newSize) {
    return new Actor(x, y, facing, colour, outline, newSize, stretch, sad);
  }

  public Actor stretched(double newStretch) {
    return new Actor(x, y, facing, colour, ghostOutline, size, newStretch, sad);
  }

  public Actor saddened(boolean nowSad) {
    return new Actor(x, y, facing, colour, ghostOutline, size, stretch, nowSad);
  }

  public boolean isGhost() {
    return ghostOutline != Dash.NONE;
  }

  /** With its feet at a point of the picture. */
  List<Figure> figures(double footX, double footY, double pointsPerTile) {
    double wide = pointsPerTile * size / stretch;
    double tall = pointsPerTile * size * stretch * TILES_HIGH;
    double[] body = new double[2 * CORNERS + 2];
    for (int i = 0; i <= CORNERS; i++) {
      double cos = Math.cos(2 * Math.PI * i / CORNERS);
      double sin = Math.sin(2 * Math.PI * i / CORNERS);
      // A power below 1 squares the circle off: a little on top, and more where it stands.
      double power = sin < 0 ? 0.4 : 0.8;
      body[2 * i] = footX + HALF_WIDTH * wide * Math.copySign(Math.pow(Math.abs(cos), power), cos);
      body[2 * i + 1] =
          footY - tall * (0.4 + (sin < 0 ? -0.4 : 0.6) * Math.pow(Math.abs(sin), power));
    }
    double line = Math.max(1.2, 0.045 * pointsPerTile);
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure.Polygon(body, isGhost() ? colour.faded(0.28) : colour));
    figures.add(
        new Figure.Polyline(
            body,
            isGhost() ? colour : colour.towards(INK, 0.45),
            line,
            isGhost() ? ghostOutline : Dash.SOLID));
    double faceX = footX + 0.12 * facing * wide;
    double eyeY = footY - 0.6 * tall;
    double eye = 0.125 * pointsPerTile * size;
    for (double side : new double[] {-1, 1}) {
      double eyeX = faceX + 0.16 * side * wide;
      figures.add(new Figure.Dot(eyeX, eyeY, eye, Marker.CIRCLE, EYE));
      figures.add(
          new Figure.Dot(
              eyeX + (sad ? 0 : 0.35 * eye * facing),
              eyeY - (sad ? 0.4 * eye : 0),
              0.52 * eye,
              Marker.CIRCLE,
              isGhost() ? colour.towards(INK, 0.4) : INK));
    }
    double[] mouth = new double[14];
    for (int i = 0; i < 7; i++) {
      double across = (i - 3) / 3.0;
      mouth[2 * i] = faceX + 0.14 * wide * across;
      mouth[2 * i + 1] = footY - tall * (0.3 + (sad ? -0.09 : 0.09) * (across * across - 0.5));
    }
    figures.add(new Figure.Polyline(mouth, isGhost() ? colour : INK, line, Dash.SOLID));
    return figures;
  }
}
