package motionlab.kit;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.math.Quaternions;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Mesh;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Simple solids to build 3D scenes from. Each mesh fills the cube from −½ to ½. */
public final class Shapes {
  private static final int SIDES = 20;

  public static final Mesh BOX = box();
  public static final Mesh BALL = ball();

  /** Stands along Y. */
  public static final Mesh CYLINDER =
      revolved(
          new double[][] {
            {0, -.5, 0, -1},
            {.5, -.5, 0, -1},
            {.5, -.5, 1, 0},
            {.5, .5, 1, 0},
            {.5, .5, 0, 1},
            {0, .5, 0, 1}
          });

  /** Points up. */
  public static final Mesh CONE =
      revolved(
          new double[][] {
            {0, -.5, 0, -1}, {.5, -.5, 0, -1}, {.5, -.5, .894, .447}, {0, .5, .894, .447}
          });

  private static final List<Colour> AXIS_COLOURS =
      List.of(Colour.VERMILION, Colour.GREEN, Colour.BLUE);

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

  /** X, Y and Z, from the origin. */
  public static List<Lines> axes(Vector3dc origin, double length) {
    return IntStream.range(0, 3)
        .mapToObj(
            axis ->
                Lines.between(
                    List.of(origin, tip(origin, axis, length)), AXIS_COLOURS.get(axis), 2))
        .toList();
  }

  /** The letters at the tips of {@link #axes}, for those that are in view. */
  public static List<Figure> axisLabels(Vector3dc origin, double length, Camera camera, Rect area) {
    List<Figure> labels = new ArrayList<>();
    for (int axis = 0; axis < 3; axis++) {
      String letter = "XYZ".substring(axis, axis + 1);
      Colour colour = AXIS_COLOURS.get(axis);
      camera
          .project(tip(origin, axis, 1.08 * length), area)
          .ifPresent(
              spot ->
                  labels.add(
                      Figure.Label.at(spot.x, spot.y, letter, colour).centred().strong().plated()));
    }
    return labels;
  }

  private static Vector3d tip(Vector3dc origin, int axis, double length) {
    return new Vector3d().setComponent(axis, length).add(origin);
  }

  private static Mesh box() {
    FloatBuffer positions = FloatBuffer.allocate(72);
    FloatBuffer normals = FloatBuffer.allocate(72);
    IntBuffer triangles = IntBuffer.allocate(36);
    for (int face = 0; face < 6; face++) {
      int axis = face / 2;
      float sign = face % 2 == 0 ? 1 : -1;
      for (int corner = 0; corner < 4; corner++) {
        float[] position = new float[3];
        float[] normal = new float[3];
        position[axis] = sign / 2;
        position[(axis + 1) % 3] = (corner == 1 || corner == 2 ? sign : -sign) / 2;
        position[(axis + 2) % 3] = corner >= 2 ? 0.5f : -0.5f;
        normal[axis] = sign;
        positions.put(position);
        normals.put(normal);
      }
      int first = 4 * face;
      triangles.put(new int[] {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return new Mesh(positions.array(), normals.array(), triangles.array());
  }

  private static Mesh ball() {
    int bands = SIDES / 2;
    return revolved(
        IntStream.rangeClosed(0, bands)
            .mapToObj(
                band -> {
                  double out = Math.sin(Math.PI * band / bands);
                  double up = -Math.cos(Math.PI * band / bands);
                  return new double[] {out / 2, up / 2, out, up};
                })
            .toArray(double[][]::new));
  }

  /**
   * Spins a profile about Y. Each row, from the bottom up, is radius, y and the normal's out and
   * up.
   */
  private static Mesh revolved(double[][] profile) {
    FloatBuffer positions = FloatBuffer.allocate(3 * SIDES * profile.length);
    FloatBuffer normals = FloatBuffer.allocate(3 * SIDES * profile.length);
    IntBuffer triangles = IntBuffer.allocate(6 * SIDES * (profile.length - 1));
    for (int ring = 0; ring < profile.length; ring++) {
      double[] row = profile[ring];
      for (int side = 0; side < SIDES; side++) {
        double sin = Math.sin(2 * Math.PI * side / SIDES);
        double cos = Math.cos(2 * Math.PI * side / SIDES);
        positions.put((float) (row[0] * sin)).put((float) row[1]).put((float) (row[0] * cos));
        normals.put((float) (row[2] * sin)).put((float) row[3]).put((float) (row[2] * cos));
        int here = ring * SIDES + side;
        int next = ring * SIDES + (side + 1) % SIDES;
        if (ring > 0) {
          triangles.put(new int[] {here - SIDES, next - SIDES, next, here - SIDES, next, here});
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
