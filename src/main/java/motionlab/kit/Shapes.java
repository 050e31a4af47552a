package motionlab.kit;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import motionlab.math.Quaternions;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import motionlab.picture.Mesh;
import motionlab.picture.Solid;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Simple solids to build 3D scenes from. A ball fills the cube from −½ to ½. */
public final class Shapes {
  private static final int SIDES = 28;

  public static final Mesh BALL = capsule(0.5, 0);

  /** For what is small or far away. */
  public static final Mesh COARSE_BALL = capsule(0.5, 0, 16);

  /** On the plain background. */
  public static final Colour SHADOW = Colour.opaque(0xd9dee5, 0x020305, 0x303030);

  private Shapes() {}

  /** A shape with its centre at x, y, z and the given extents. */
  public static Solid solid(
      Mesh shape,
      double x,
      double y,
      double z,
      double width,
      double height,
      double depth,
      Colour colour) {
    return Solid.of(shape, new Matrix4d().translation(x, y, z).scale(width, height, depth), colour);
  }

  public static Solid ball(Vector3dc centre, double radius, Colour colour) {
    return solid(
        BALL, centre.x(), centre.y(), centre.z(), 2 * radius, 2 * radius, 2 * radius, colour);
  }

  /** A level square grid around the centre, with so many cells on each side of it. */
  public static Lines grid(Vector3dc centre, double cellSize, int cellsEachWay, Colour colour) {
    List<Vector3d> ends = new ArrayList<>();
    double reach = cellSize * cellsEachWay;
    for (int i = -cellsEachWay; i <= cellsEachWay; i++) {
      ends.add(new Vector3d(i * cellSize, 0, -reach).add(centre));
      ends.add(new Vector3d(i * cellSize, 0, reach).add(centre));
      ends.add(new Vector3d(-reach, 0, i * cellSize).add(centre));
      ends.add(new Vector3d(reach, 0, i * cellSize).add(centre));
    }
    return Lines.between(ends, colour, 1);
  }

  /** A ball at the origin, drawn out downwards by the length. */
  public static Mesh capsule(double radius, double length) {
    return capsule(radius, length, SIDES);
  }

  public static Mesh capsule(double radius, double length, int sides) {
    int bands = sides / 2;
    List<double[]> profile = new ArrayList<>();
    for (int band = 0; band <= bands; band++) {
      double out = Math.sin(Math.PI * band / bands);
      double up = -Math.cos(Math.PI * band / bands);
      if (2 * band <= bands) {
        profile.add(new double[] {radius * out, radius * up - length, out, up});
      }
      if (2 * band > bands || (2 * band == bands && length > 0)) {
        profile.add(new double[] {radius * out, radius * up, out, up});
      }
    }
    return revolved(profile.toArray(double[][]::new), sides);
  }

  /**
   * Spins a profile about Y. Each row, from the bottom up, is radius, y and the normal's out and
   * up.
   */
  private static Mesh revolved(double[][] profile, int sides) {
    FloatBuffer positions = FloatBuffer.allocate(3 * sides * profile.length);
    FloatBuffer normals = FloatBuffer.allocate(3 * sides * profile.length);
    IntBuffer triangles = IntBuffer.allocate(6 * sides * (profile.length - 1));
    for (int ring = 0; ring < profile.length; ring++) {
      double[] row = profile[ring];
      for (int side = 0; side < sides; side++) {
        double sin = Math.sin(2 * Math.PI * side / sides);
        double cos = Math.cos(2 * Math.PI * side / sides);
        positions.put((float) (row[0] * sin)).put((float) row[1]).put((float) (row[0] * cos));
        normals.put((float) (row[2] * sin)).put((float) row[3]).put((float) (row[2] * cos));
        int here = ring * sides + side;
        int next = ring * sides + (side + 1) % sides;
        if (ring > 0) {
          triangles.put(new int[] {here - sides, next - sides, next, here - sides, next, here});
        }
      }
    }
    return new Mesh(positions.array(), normals.array(), triangles.array());
  }

  /** The rotation as a placement for solids. */
  public static Matrix4d placement(Quaternions.Quaternion q) {
    return new Matrix4d().rotation(new Quaterniond(q.x(), q.y(), q.z(), q.w()));
  }
}
