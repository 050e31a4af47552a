package motionlab.lessons.rotation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import motionlab.kit.Shapes;
import motionlab.math.EulerAngles;
import motionlab.math.Polar;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import motionlab.picture.Solid;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A small aircraft with its nose along −Z, and the gimbal that Euler angles hang it in. */
final class Aircraft {
  static final Vector3dc NOSE = new Vector3d(0, 0, -0.8);

  private static final Colour HULL = Colour.rgb(0xe9edf2);
  private static final Colour GLASS = Colour.rgb(0x2b3a4a);
  private static final int RING_SEGMENTS = 48;
  private static final double RING_GAP = 0.09;

  private static final Map<Way, List<Solid>> PARTS_BY_WAY =
      Arrays.stream(Way.values()).collect(Collectors.toMap(way -> way, way -> parts(way.colour)));

  private Aircraft() {}

  static List<Solid> solids(Way way, Matrix4dc placement) {
    return requireNonNull(PARTS_BY_WAY.get(way)).stream()
        .map(solid -> solid.within(placement))
        .toList();
  }

  private static List<Solid> parts(Colour colour) {
    Colour paint = Colour.rgb(colour.onDark() & 0xffffff);
    return List.of(
        Shapes.solid(Shapes.BALL, 0, 0, -0.03, 0.34, 0.34, 1.54, HULL),
        Shapes.solid(Shapes.BALL, 0, 0.11, -0.33, 0.2, 0.2, 0.44, GLASS),
        wing(1, 0.86, 0.4, 0.05, paint),
        wing(-1, 0.86, 0.4, 0.05, paint),
        wing(1, 0.4, 0.2, 0.62, paint),
        wing(-1, 0.4, 0.2, 0.62, paint),
        Solid.of(
            Shapes.BALL,
            new Matrix4d().translation(0, 0.17, 0.6).rotateX(0.45).scale(0.06, 0.48, 0.24),
            paint));
  }

  private static Solid wing(int side, double length, double chord, double z, Colour colour) {
    return Solid.of(
        Shapes.BALL,
        new Matrix4d()
            .translation(0.37 * side * length, 0, z)
            .rotateY(-0.3 * side)
            .scale(length, 0.08, chord),
        colour);
  }

  /**
   * Each ring turns on an axle in the ring outside it: yaw about Y, pitch about X, roll about Z.
   */
  static List<Lines> gimbal(EulerAngles angles) {
    return List.of(
        ring(0, new EulerAngles(angles.yaw(), 0, 0), new Vector3d(0, 1, 0), new Vector3d(1, 0, 0)),
        ring(
            1,
            new EulerAngles(angles.yaw(), angles.pitch(), 0),
            new Vector3d(1, 0, 0),
            new Vector3d(0, 0, 1)),
        ring(2, angles, new Vector3d(0, 0, 1), new Vector3d(0, 1, 0)));
  }

  private static Lines ring(int index, EulerAngles carried, Vector3dc axle, Vector3dc across) {
    double radius = 1 - index * RING_GAP;
    IntFunction<Vector3d> point =
        step -> {
          Polar onRing = new Polar(radius, 360.0 * step / RING_SEGMENTS);
          return new Vector3d().fma(onRing.x(), axle).fma(onRing.y(), across);
        };
    List<Vector3d> ends = new ArrayList<>();
    for (int step = 0; step < RING_SEGMENTS; step++) {
      ends.addAll(List.of(point.apply(step), point.apply(step + 1)));
    }
    double axleEnd = radius + (index == 0 ? 2 : 1) * RING_GAP;
    DoubleStream.of(radius, axleEnd, -radius, -axleEnd)
        .forEach(along -> ends.add(new Vector3d(axle).mul(along)));
    ends.forEach(Shapes.placement(carried.rotation())::transformPosition);
    return Lines.between(ends, RotationLesson.ANGLE_COLOURS.get(index), 2.5);
  }
}
