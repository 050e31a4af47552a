package motionlab.render.cpu;

/** A corner of a triangle on its way to the screen. Reused, since there are millions. */
final class Corner {
  double x;
  double y;

  /** The distance ahead of the eye and, once projected, the nearness. */
  double z;

  double light;
  double u;
  double v;

  void between(Corner from, Corner to, double mix) {
    x = from.x + (to.x - from.x) * mix;
    y = from.y + (to.y - from.y) * mix;
    z = from.z + (to.z - from.z) * mix;
    light = from.light + (to.light - from.light) * mix;
    u = from.u + (to.u - from.u) * mix;
    v = from.v + (to.v - from.v) * mix;
  }

  /** Divides by the distance, after which everything varies evenly across the screen. */
  void project(Projection projection) {
    z = 1 / z;
    x = projection.screenX(x, z);
    y = projection.screenY(y, z);
    u *= z;
    v *= z;
  }
}
