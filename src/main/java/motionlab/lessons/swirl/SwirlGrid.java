package motionlab.lessons.swirl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import motionlab.kit.Shapes;
import motionlab.math.Polar;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Rect;
import org.joml.Vector3d;

/** The grid and the axes behind the points, out to a radius. */
record SwirlGrid(double radius) {
  private static final int SPOKES = 12;
  private static final int RING_SEGMENTS = 72;

  List<Lines> lines(boolean polar) {
    List<Lines> lines =
        new ArrayList<>(
            List.of(
                Lines.between(
                    polar ? ringsAndSpokes() : squares(),
                    Colour.GRID.towards(Colour.MUTED, 0.2),
                    1)));
    lines.addAll(Shapes.axes(origin(), radius).subList(0, 2));
    return lines;
  }

  List<Figure> labels(Camera camera, Rect area) {
    List<Figure> labels = new ArrayList<>();
    camera
        .project(at(radius, 0.07 * radius), area)
        .ifPresent(
            spot ->
                labels.add(
                    Figure.Label.at(spot.x, spot.y, "X", Colour.VERMILION).centred().strong()));
    camera
        .project(at(0.07 * radius, radius), area)
        .ifPresent(
            spot ->
                labels.add(Figure.Label.at(spot.x, spot.y, "Y", Colour.GREEN).centred().strong()));
    labels.add(
        Figure.Label.at(
                area.right() - 12,
                area.bottom() - 14,
                SwirlLesson.TEXT.get("scene.grid", cell()),
                Colour.MUTED)
            .ending()
            .plated());
    return labels;
  }

  /** A round size that gives a handful of cells. */
  private double cell() {
    return DoubleStream.of(5, 10, 25, 50)
        .filter(size -> radius / size <= 6)
        .findFirst()
        .orElse(100);
  }

  private List<Vector3d> ringsAndSpokes() {
    List<Vector3d> ends = new ArrayList<>();
    double cell = cell();
    for (int ring = 1; ring * cell <= radius; ring++) {
      for (int i = 0; i < RING_SEGMENTS; i++) {
        ends.add(at(new Polar(ring * cell, 360.0 * i / RING_SEGMENTS)));
        ends.add(at(new Polar(ring * cell, 360.0 * (i + 1) / RING_SEGMENTS)));
      }
    }
    for (int spoke = 0; spoke < SPOKES; spoke++) {
      ends.add(origin());
      ends.add(at(new Polar(radius, 360.0 * spoke / SPOKES)));
    }
    return ends;
  }

  private List<Vector3d> squares() {
    List<Vector3d> ends = new ArrayList<>();
    int cells = (int) (radius / cell());
    for (int i = -cells; i <= cells; i++) {
      double offset = i * cell();
      ends.addAll(
          List.of(
              at(offset, -radius), at(offset, radius), at(-radius, offset), at(radius, offset)));
    }
    return ends;
  }

  private Vector3d origin() {
    return at(0, 0);
  }

  private Vector3d at(Polar point) {
    return at(point.x(), point.y());
  }

  /** Just behind the plane, since a line would win over the points if it lay on it. */
  private Vector3d at(double x, double y) {
    return new Vector3d(x, y, -0.015 * radius);
  }
}
