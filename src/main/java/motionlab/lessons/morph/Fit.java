package motionlab.lessons.morph;

import motionlab.math.DerivedShapes;
import motionlab.math.Normals;
import motionlab.math.Tolerance;
import motionlab.math.Vertices;
import motionlab.settings.Model;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The move and the scale that put a model where the cube was: centred, with a longest side of 50.
 */
record Fit(Vector3dc centre, double scale) {
  static Fit of(Model model) {
    Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
    Vector3d vertex = new Vector3d();
    for (int i = 0; i < model.vertexCount(); i++) {
      low.min(Normals.read(model.positions(), i, vertex));
      high.max(vertex);
    }
    double longest = Math.max(high.x - low.x, Math.max(high.y - low.y, high.z - low.z));
    return new Fit(low.add(high).div(2), longest == 0 ? 1 : 2 * DerivedShapes.HALF / longest);
  }

  static final Fit NONE = new Fit(new Vector3d(), 1);

  Vertices applyTo(float[] positions) {
    return (index, into) -> Normals.read(positions, index, into).sub(centre).mul(scale);
  }

  /** Back to the model's own units and place. */
  Vector3d undo(Vector3d vertex) {
    vertex.div(scale).add(centre);
    for (int axis = 0; axis < 3; axis++) {
      // Rounding would leave a 0 of the model's as 1e-17.
      if (Math.abs(vertex.get(axis)) * scale < Tolerance.ROUNDING) {
        vertex.setComponent(axis, 0);
      }
    }
    return vertex;
  }

  double reach(float[] positions) {
    return Geometry.radius(applyTo(positions), positions.length / 3);
  }
}
