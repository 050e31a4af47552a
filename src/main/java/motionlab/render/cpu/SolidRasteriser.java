package motionlab.render.cpu;

import motionlab.picture.Lighting;
import motionlab.picture.Mesh;
import motionlab.picture.Solid;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Lights a solid's vertices, and clips its triangles to the near plane. */
final class SolidRasteriser {
  private final TriangleFiller filler;
  private final Corner[] corners = {new Corner(), new Corner(), new Corner()};
  private final Corner[] clipped = {new Corner(), new Corner(), new Corner(), new Corner()};

  /** For each vertex: x, y and z in the view, and its light. */
  private float[] seen = new float[0];

  SolidRasteriser(DepthCanvas canvas) {
    filler = new TriangleFiller(canvas);
  }

  void draw(Solid solid, Projection projection, int argb) {
    transform(solid, projection);
    filler.use(argb, solid.texture(), solid.twoSided());
    int[] triangles = solid.mesh().triangles();
    float[] uvs = solid.mesh().uvs();
    double near = projection.camera().near();
    for (int first = 0; first < triangles.length; first += 3) {
      int inFront = 0;
      for (int i = 0; i < 3; i++) {
        int vertex = triangles[first + i];
        Corner corner = corners[i];
        corner.x = seen[4 * vertex];
        corner.y = seen[4 * vertex + 1];
        corner.z = seen[4 * vertex + 2];
        corner.light = seen[4 * vertex + 3];
        corner.u = uvs == null ? 0 : uvs[2 * vertex];
        corner.v = uvs == null ? 0 : uvs[2 * vertex + 1];
        inFront += corner.z >= near ? 1 : 0;
      }
      if (inFront == 3) {
        fill(corners, 3, projection);
      } else if (inFront > 0) {
        fill(clipped, clip(near), projection);
      }
    }
  }

  private void transform(Solid solid, Projection projection) {
    Mesh mesh = solid.mesh();
    if (seen.length < 4 * mesh.vertexCount()) {
      seen = new float[4 * mesh.vertexCount()];
    }
    Matrix4d toView = projection.worldToView().mul(solid.placement(), new Matrix4d());
    Matrix3d normalToWorld = solid.placement().normal(new Matrix3d());
    Vector3d point = new Vector3d();
    float[] positions = mesh.positions();
    float[] normals = mesh.normals();
    for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
      toView.transformPosition(
          point.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]));
      seen[4 * vertex] = (float) point.x;
      seen[4 * vertex + 1] = (float) point.y;
      seen[4 * vertex + 2] = (float) point.z;
      double light = 1;
      if (solid.lit()) {
        normalToWorld.transform(
            point.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]));
        double direct =
            Lighting.SUN * Math.max(0, point.dot(Lighting.TOWARDS_SUN))
                + Lighting.FROM_CAMERA * Math.max(0, -point.dot(projection.camera().forward()));
        light = Lighting.AMBIENT + direct / (point.length() + Double.MIN_NORMAL);
      }
      seen[4 * vertex + 3] = (float) Math.min(1, light);
    }
  }

  /** Walks round the triangle, keeping corners in front and adding one where an edge crosses. */
  private int clip(double near) {
    int count = 0;
    for (int i = 0; i < 3; i++) {
      Corner from = corners[i];
      Corner to = corners[(i + 1) % 3];
      if (from.z >= near) {
        clipped[count++].between(from, to, 0);
      }
      if ((from.z >= near) != (to.z >= near)) {
        clipped[count++].between(from, to, (near - from.z) / (to.z - from.z));
      }
    }
    return count;
  }

  private void fill(Corner[] polygon, int count, Projection projection) {
    for (int i = 0; i < count; i++) {
      polygon[i].project(projection);
    }
    for (int i = 2; i < count; i++) {
      filler.fill(polygon[0], polygon[i - 1], polygon[i]);
    }
  }
}
