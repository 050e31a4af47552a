package motionlab.lessons.swirl;

import java.util.Arrays;
import motionlab.math.Polar;

/**
 * Paints every point of a square, with no trigonometry in the loop. A point and its three images
 * under quarter turns have the same r and so the same turn: one rotation places all four. That
 * rotation and their colours come from tables that no setting changes.
 */
final class SwirlPainter {
  private static final double BRIGHTNESS = 0.85;

  /** A power of two, so that a mask takes whole turns off. */
  private static final int STEPS_PER_TURN = 1 << 13;

  /** Whole turns that keep any step positive, and a half so that the cast rounds. */
  private static final double STEP_BIAS = (1 << 30) + 0.5;

  private static final int DIRECTIONS = 512;

  /** The cosine and the sine of each step. */
  private static final float[] ROTATIONS = rotations();

  /** For each direction in the first quadrant, by y / (x + y), the colours of the four points. */
  private static final int[] COLOURS = colours();

  private SwirlPainter() {}

  /** Where points share a texel, the last one wins. Texels with none are 0. */
  static void paint(PointSquare square, int[] argb) {
    Arrays.fill(argb, 0);
    int[] dot = square.dot();
    // Counted in spacings, an odd square has points on the axes and an even one straddles them.
    boolean odd = square.points() % 2 == 1;
    for (int row = 0; row < (square.points() + 1) / 2; row++) {
      paintRow(square, odd ? 1 : 0.5f, odd ? row : row + 0.5f, dot, argb);
    }
    if (odd) {
      stamp(argb, argb.length / 2, dot, COLOURS[0]);
    }
  }

  /** One row of the first quadrant, and its three images. */
  private static void paintRow(PointSquare square, float firstX, float y, int[] dot, int[] argb) {
    double stepsPerDegree = STEPS_PER_TURN / 360.0;
    double centreTurn = square.swirl().turnDegrees(0, square.angleDegrees());
    double centreStep = centreTurn * stepsPerDegree + STEP_BIAS;
    double stepsPerSpacing =
        (square.swirl().turnDegrees(square.spacing(), square.angleDegrees()) - centreTurn)
            * stepsPerDegree;
    float scale = (float) (square.spacing() * square.texelsPerUnit());
    int side = square.side();
    int last = argb.length - 1;
    int count = square.points() / 2;
    float centre = side / 2f;
    float x = firstX;
    for (int i = 0; i < count; i++, x++) {
      int step =
          (int) (centreStep + stepsPerSpacing * Math.sqrt(x * x + y * y)) & (STEPS_PER_TURN - 1);
      float cos = ROTATIONS[2 * step] * scale;
      float sin = ROTATIONS[2 * step + 1] * scale;
      int column = (int) (centre + x * cos - y * sin);
      int line = (int) (centre - x * sin - y * cos);
      int colours = 4 * (int) (DIRECTIONS * y / (x + y) + 0.5f);
      int texel = line * side + column;
      int quarterOn = (side - 1 - column) * side + line;
      if (dot.length == 1) {
        argb[texel] = COLOURS[colours];
        argb[quarterOn] = COLOURS[colours + 1];
        argb[last - texel] = COLOURS[colours + 2];
        argb[last - quarterOn] = COLOURS[colours + 3];
      } else {
        stamp(argb, texel, dot, COLOURS[colours]);
        stamp(argb, quarterOn, dot, COLOURS[colours + 1]);
        stamp(argb, last - texel, dot, COLOURS[colours + 2]);
        stamp(argb, last - quarterOn, dot, COLOURS[colours + 3]);
      }
    }
  }

  private static void stamp(int[] argb, int texel, int[] dot, int colour) {
    for (int offset : dot) {
      argb[texel + offset] = colour;
    }
  }

  /** HSV(hue, 1, 0.85) as ARGB. */
  private static int colour(double hueDegrees) {
    int argb = 0xff;
    // Red, green and blue are full within 60° of their own hue, and fade out over the next 60°.
    for (int ownHue = 0; ownHue < 360; ownHue += 120) {
      double away = Math.abs(Math.IEEEremainder(hueDegrees - ownHue, 360));
      argb =
          (argb << 8)
              | (int) Math.round(255 * BRIGHTNESS * Math.max(0, Math.min(1, 2 - away / 60)));
    }
    return argb;
  }

  private static float[] rotations() {
    float[] table = new float[2 * STEPS_PER_TURN];
    for (int step = 0; step < STEPS_PER_TURN; step++) {
      Polar unit = new Polar(1, 360.0 * step / STEPS_PER_TURN);
      table[2 * step] = (float) unit.x();
      table[2 * step + 1] = (float) unit.y();
    }
    return table;
  }

  private static int[] colours() {
    int[] table = new int[4 * (DIRECTIONS + 1)];
    for (int y = 0; y <= DIRECTIONS; y++) {
      for (int quarter = 0; quarter < 4; quarter++) {
        table[4 * y + quarter] = colour(Polar.of(DIRECTIONS - y, y).thetaDegrees() + 90 * quarter);
      }
    }
    return table;
  }
}
