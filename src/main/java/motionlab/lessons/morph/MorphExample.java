package motionlab.lessons.morph;

import motionlab.math.Easing;
import motionlab.math.Legs;
import motionlab.math.Morph;

/** The code that the Code tab shows and copies. */
final class MorphExample {
  static final double TIME = 2.0;
  static final double HOLD = 0.5;
  static final int LEGS = 1;

  /** One vertex, in each shape of the route. */
  static final double[] X = {25.0, 0.0};

  static final double[] Y = {25.0, 25.0};
  static final double[] Z = {25.0, 0.0};

  record Vertex(double x, double y, double z) {}

  private MorphExample() {}

  static double easeOut(double u) {
    return Easing.flip(Easing.cubic(Easing.flip(u)));
  }

  static double easeInOut(double u) {
    return Easing.joinHalves(u, Easing.cubic(Easing.thereAndBack(u)));
  }

  /** Do the same for every vertex, and leave the triangles alone. */
  public static Vertex vertexAt(double t) {
    int leg = Legs.legAt(t, LEGS, TIME + HOLD);
    double amount = easeInOut(Legs.progress(t - (double) leg * (TIME + HOLD), TIME));
    double x = Morph.lerp(X[leg], X[leg + 1], amount);
    double y = Morph.lerp(Y[leg], Y[leg + 1], amount);
    double z = Morph.lerp(Z[leg], Z[leg + 1], amount);
    return new Vertex(x, y, z);
  }
}
