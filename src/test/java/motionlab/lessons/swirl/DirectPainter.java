package motionlab.lessons.swirl;

import java.awt.Color;
import java.util.Arrays;
import motionlab.math.Swirl;

/** The baseline: atan2, sin, cos and HSV for each point. */
final class DirectPainter {
  private DirectPainter() {}

  /** The last point in a texel wins. */
  static void paint(PointSquare square, int[] argb) {
    Arrays.fill(argb, 0);
    int points = square.points();
    double spacing = square.spacing();
    double scale = square.texelsPerUnit();
    for (int row = points / 2; row < points; row++) {
      for (int column = (points + 1) / 2; column < points; column++) {
        double x = (column - (points - 1) / 2.0) * spacing;
        double y = (row - (points - 1) / 2.0) * spacing;
        plot(square, x, y, scale, argb);
        plot(square, -y, x, scale, argb);
        plot(square, -x, -y, scale, argb);
        plot(square, y, -x, scale, argb);
      }
    }
    if (points % 2 == 1) {
      plot(square, 0, 0, scale, argb);
    }
  }

  private static void plot(PointSquare square, double x, double y, double scale, int[] argb) {
    Swirl.Move move = square.swirl().move(x, y, square.angleDegrees());
    int column = (int) (square.side() / 2.0 + move.after().x() * scale);
    int line = (int) (square.side() / 2.0 - move.after().y() * scale);
    int colour = Color.HSBtoRGB((float) (move.before().thetaDegrees() / 360), 1, 0.85f);
    argb[line * square.side() + column] = colour;
  }
}
