package motionlab.math;

/**
 * Two shapes with the same number of vertices, paired by their numbers. The triangles play no part:
 * they join the same numbers throughout, wherever those vertices go.
 */
public record Morph(Vertices from, Vertices to) {
  /** A lerp: exactly a at mix 0, exactly b at mix 1, and on the straight line between. */
  public static double lerp(double a, double b, double mix) {
    return (1.0 - mix) * a + mix * b;
  }

  /** The shape in between. */
  public Vertices at(double mix) {
    return (index, into) -> {
      from.get(index, into);
      double x = into.x;
      double y = into.y;
      double z = into.z;
      to.get(index, into);
      return into.set(lerp(x, into.x, mix), lerp(y, into.y, mix), lerp(z, into.z, mix));
    };
  }
}
