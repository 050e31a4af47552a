package motionlab.lessons.swirl;

import java.util.Arrays;
import java.util.stream.IntStream;
import motionlab.math.Polar;
import motionlab.math.Swirl;

/**
 * Paints the swirled square. Many points would leave cracks between them, so then each texel is
 * swirled back, to find the point that it shows. A texel and its three images under quarter turns
 * have the same r and so the same turn: one rotation serves all four. That rotation and their
 * colours come from tables that no setting changes.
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

  /** Texels with no point are 0. */
  static void paint(PointSquare square, int[] argb) {
    Arrays.fill(argb, 0);
    if (square.points() <= PointSquare.MOST_DOTS) {
      paintDots(square, argb);
    } else {
      IntStream.rangeClosed(0, square.side() / 2)
          .parallel()
          .forEach(row -> paintRow(square, row, argb));
      argb[argb.length / 2] = COLOURS[0];
    }
  }

  /** One row of the first quadrant, and its three images. Lengths are in texels. */
  private static void paintRow(PointSquare square, int y, int[] argb) {
    double centreTurn = square.swirl().turnDegrees(0, square.angleDegrees());
    double turnPerTexel =
        square.swirl().turnDegrees(1 / square.texelsPerUnit(), square.angleDegrees()) - centreTurn;
    double centreStep = centreTurn * STEPS_PER_TURN / 360 + STEP_BIAS;
    double stepsPerTexel = turnPerTexel * STEPS_PER_TURN / 360;
    float shear = (float) Math.toRadians(turnPerTexel);
    float half = (float) (square.halfSize() * square.texelsPerUnit());
    float gap = (float) (square.spacing() * square.texelsPerUnit());
    int side = square.side();
    int centre = argb.length / 2;
    double reach = half * Math.sqrt(2) + 1;
    int count = Math.min(side / 2, (int) Math.sqrt(Math.max(0, reach * reach - y * y)));
    for (int x = 1; x <= count; x++) {
      float r = (float) Math.sqrt(x * x + y * y);
      int step = (int) (centreStep + stepsPerTexel * r) & (STEPS_PER_TURN - 1);
      float fromX = x * ROTATIONS[2 * step] + y * ROTATIONS[2 * step + 1];
      float fromY = y * ROTATIONS[2 * step] - x * ROTATIONS[2 * step + 1];
      int quarter = fromY >= 0 ? (fromX > 0 ? 0 : 1) : (fromX < 0 ? 2 : 3);
      // The same point, turned into the first quadrant.
      float along = Math.abs(quarter % 2 == 0 ? fromX : fromY);
      float across = Math.abs(quarter % 2 == 0 ? fromY : fromX);
      int coverage = coverage(along, across, r, half, shear);
      if (coverage > 0) {
        if (gap > 1) {
          along = nearestPoint(along, half, gap);
          across = nearestPoint(across, half, gap);
        }
        int colours = 4 * (int) (DIRECTIONS * across / (along + across + Float.MIN_NORMAL) + 0.5f);
        argb[centre - y * side + x] = faded(COLOURS[colours + quarter], coverage);
        argb[centre - x * side - y] = faded(COLOURS[colours + ((quarter + 1) & 3)], coverage);
        argb[centre + y * side - x] = faded(COLOURS[colours + ((quarter + 2) & 3)], coverage);
        argb[centre + x * side + y] = faded(COLOURS[colours + ((quarter + 3) & 3)], coverage);
      }
    }
  }

  /** From 0 to 256. The twist squeezes the square's rim, so its depth is measured as it is seen. */
  private static int coverage(float x, float y, float r, float half, float shear) {
    float depth = half - (x > y ? x : y);
    if (Math.abs(depth) > 1 + Math.abs(shear) * r) {
      return depth > 0 ? 256 : 0;
    }
    float twist = shear * (x > y ? y : -x) / r;
    float slopeX = (x > y ? 1 : 0) + twist * x;
    float slopeY = (x > y ? 0 : 1) + twist * y;
    return (int)
        (256
            * Math.max(0, Math.min(1, 0.5 + depth / Math.sqrt(slopeX * slopeX + slopeY * slopeY))));
  }

  private static float nearestPoint(float coordinate, float half, float gap) {
    return Math.abs(half - gap * (int) ((half - coordinate) / gap + 0.5f));
  }

  private static void paintDots(PointSquare square, int[] argb) {
    double radius = square.dotRadiusTexels();
    int side = square.side();
    for (int point = 0; point < square.points() * square.points(); point++) {
      Swirl.Move move =
          square
              .swirl()
              .move(
                  point % square.points() * square.spacing() - square.halfSize(),
                  Math.floorDiv(point, square.points()) * square.spacing() - square.halfSize(),
                  square.angleDegrees());
      double x = (side - 1) / 2.0 + move.after().x() * square.texelsPerUnit();
      double y = (side - 1) / 2.0 - move.after().y() * square.texelsPerUnit();
      int colour = colour(move.before().thetaDegrees());
      for (int line = Math.max(0, (int) (y - radius));
          line < Math.min(side, y + radius + 1);
          line++) {
        for (int column = Math.max(0, (int) (x - radius));
            column < Math.min(side, x + radius + 1);
            column++) {
          int texel =
              faded(
                  colour,
                  (int)
                      (256
                          * Math.max(
                              0,
                              Math.min(1, radius + 0.5 - Polar.radiusOf(column - x, line - y)))));
          if (texel >>> 24 > argb[line * side + column] >>> 24) {
            argb[line * side + column] = texel;
          }
        }
      }
    }
  }

  private static int faded(int argb, int of256) {
    return of256 == 256
        ? argb
        : ((((argb & 0xff00ff) * of256) >>> 8) & 0xff00ff)
            | (((argb >>> 8 & 0xff00ff) * of256) & 0xff00ff00);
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
