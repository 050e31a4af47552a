package motionlab.lessons.swirl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import motionlab.math.Polar;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import org.joml.Vector3d;

/** The grid behind points that reach a radius. It runs on to so many times that radius. */
record SwirlGrid(double pointsRadius, double times) {
  private static final int SPOKES = 12;
  private static final int RING_SEGMENTS = 72;

  List<Lines> lines(boolean polar) {
    return List.of(
        Lines.between(polar ? ringsAndSpokes() : squares(), Colour.GRID, 1),
        Lines.between(
            List.of(at(-radius(), 0), at(radius(), 0), at(0, -radius()), at(0, radius())),
            Colour.GRID.towards(Colour.MUTED, 0.4),
            1.5));
  }

  /** A round size that gives a handful of cells. */
  double cell() {
    return DoubleStream.of(5, 10, 25, 50)
        .filter(size -> pointsRadius / size <= 6)
        .findFirst()
        .orElse(100);
  }

  private List<Vector3d> ringsAndSpokes() {
    List<Vector3d> ends = new ArrayList<>();
    double cell = cell();
    for (int ring = 1; ring * cell <= radius(); ring++) {
      for (int i = 0; i < RING_SEGMENTS; i++) {
        ends.add(at(new Polar(ring * cell, 360.0 * i / RING_SEGMENTS)));
        ends.add(at(new Polar(ring * cell, 360.0 * (i + 1) / RING_SEGMENTS)));
      }
    }
    for (int spoke = 0; spoke < SPOKES; spoke++) {
      ends.add(at(0, 0));
      ends.add(at(new Polar(radius(), 360.0 * spoke / SPOKES)));
    }
    return ends;
  }

  private List<Vector3d> squares() {
    List<Vector3d> ends = new ArrayList<>();
    int cells = (int) (radius() / cell());
    for (int i = -cells; i <= cells; i++) {
      double offset = i * cell();
      ends.addAll(
          List.of(
              at(offset, -radius()),
              at(offset, radius()),
              at(-radius(), offset),
              at(radius(), offset)));
    }
    return ends;
  }

  private double radius() {
    return times * pointsRadius;
  }

  private Vector3d at(Polar point) {
    return at(point.x(), point.y());
  }

  /** Just behind the plane, since a line would win over the points if it lay on it. */
  private Vector3d at(double x, double y) {
    return new Vector3d(x, y, -0.035 * pointsRadius);
  }
}
