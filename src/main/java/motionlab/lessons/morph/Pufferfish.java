package motionlab.lessons.morph;

import java.util.stream.IntStream;
import motionlab.math.Normals;
import motionlab.settings.Model;
import org.joml.Vector3d;

/** An example pair of models: one fish, calm and puffed up, with the same vertices in both. */
final class Pufferfish {
  private static final int RINGS = 48;
  private static final int SIDES = 36;

  /** Where the body ends and the tail fin starts, from 0 at the mouth to 1 at the tail's edge. */
  private static final double WAIST = 0.75;

  private Pufferfish() {}

  static Model calm() {
    return build("fish-calm", 0);
  }

  static Model puffed() {
    return build("fish-puffed", 1);
  }

  /** Rings of vertices about the X axis, closed by one vertex at each end. */
  private static Model build(String name, double puff) {
    int mouth = RINGS * SIDES;
    int tail = mouth + 1;
    float[] positions = new float[3 * (tail + 1)];
    Normals.write(positions, mouth, new Vector3d(1, 0, 0));
    Normals.write(positions, tail, new Vector3d(-1.35, 0, 0));
    IntStream.Builder triangles = IntStream.builder();
    for (int ring = 0; ring < RINGS; ring++) {
      for (int side = 0; side < SIDES; side++) {
        int here = ring * SIDES + side;
        int next = ring * SIDES + (side + 1) % SIDES;
        Normals.write(positions, here, vertex(ring, side, puff));
        if (ring == 0) {
          triangles.add(mouth).add(here).add(next);
        }
        if (ring == RINGS - 1) {
          triangles.add(tail).add(next).add(here);
        } else {
          triangles
              .add(here)
              .add(here + SIDES)
              .add(next + SIDES)
              .add(here)
              .add(next + SIDES)
              .add(next);
        }
      }
    }
    return Model.of(name, positions, triangles.build().toArray());
  }

  private static Vector3d vertex(int ring, int side, double puff) {
    double along = (ring + 1.0) / RINGS;
    double up = Math.cos(2 * Math.PI * side / SIDES);
    double out = Math.sin(2 * Math.PI * side / SIDES);
    if (along > WAIST) {
      double fin = (along - WAIST) / (1 - WAIST);
      return new Vector3d(
          -1 - fin * (0.3 + 0.25 * up * up), (0.1 + 0.38 * fin) * up, 0.06 * (1.1 - fin) * out);
    }
    double latitude = 0.94 * Math.PI * along / WAIST;
    double girth = Math.sin(latitude);
    double taper = 1 + 0.3 * (1 - puff) * Math.cos(latitude);
    Vector3d point =
        new Vector3d(
            Math.cos(latitude),
            (0.42 + 0.48 * puff) * girth * taper * up,
            (0.24 + 0.66 * puff) * girth * taper * out);
    boolean spine = ring % 4 == 2 && ring > 2 && ring < 32 && (side + ring / 4 * 2) % 4 == 0;
    boolean backFin = side == 0 && ring >= 14 && ring <= 25;
    point.y += backFin ? (1 - puff) * 0.025 * (ring - 13) : 0;
    return spine ? point.mul(1 + 0.28 * puff) : point;
  }
}
