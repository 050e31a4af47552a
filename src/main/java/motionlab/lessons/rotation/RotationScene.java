package motionlab.lessons.rotation;

import static motionlab.lessons.rotation.RotationLesson.RINGS;
import static motionlab.lessons.rotation.RotationLesson.TEXT;
import static motionlab.lessons.rotation.RotationLesson.TIME;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.kit.SceneLabels;
import motionlab.kit.Shapes;
import motionlab.lesson.SceneRequest;
import motionlab.math.Tolerance;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import motionlab.text.Decimal;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Three aircraft, each in a view of its own, so that all are seen from one angle. */
record RotationScene(RotationRun run, SceneRequest request) {
  private static final double FRAMED_RADIUS = 1.04;
  private static final double GROUND_Y = -1.01;
  private static final Vector3dc OVERHEAD = new Vector3d(0, 1, 0);
  private static final double NEARLY_LOCKED_DEGREES = 3;
  private static final int TRAIL_PIECES = 48;

  /** The dots on the nose's trail are this far apart, so that their gaps show its speed. */
  private static final double DOT_SECONDS = 0.125;

  private static final int MOST_DOTS = 48;

  ScenePicture picture() {
    int frame = run.clock().frameAt(request.seconds());
    double u = run.progress(frame);
    SceneLabels labels = new SceneLabels(request.area());
    double size = labels.size();
    List<Viewport> viewports = new ArrayList<>();
    List<Figure> figures = new ArrayList<>();
    for (Way way : Way.values()) {
      Rect cell = cell(viewports.size());

      Camera camera =
          request
              .viewpoint()
              .framing(
                  new Vector3d(0, -0.14, 0),
                  FRAMED_RADIUS * (cell.height() < 1.15 * cell.width() ? 1.14 : 1),
                  cell);
      viewports.add(
          new Viewport(cell, camera, Colour.BACKGROUND, solids(way, u), lines(way, u, size / 8)));
      String heading =
          TEXT.get(
              "scene.turned",
              way.label(),
              Math.round(Decimal.snap(run.turnedDegrees(way, frame), 1e-3)));
      figures.add(
          isRow()
              ? labels.large(cell.centreX(), cell.y() + size, heading, way.colour).centred()
              : labels.heading(cell, heading, way.colour));
      if (way == Way.EULER && run.anglesAt(u).degreesFromLock() <= NEARLY_LOCKED_DEGREES) {
        figures.add(
            labels
                .large(cell.centreX(), cell.bottom() - size, TEXT.get("scene.lock"), way.colour)
                .centred());
      }
    }
    return new ScenePicture(viewports, figures);
  }

  /** Side by side, or Euler above the other two where that makes them larger. */
  private Rect cell(int index) {
    double width = request.area().width();
    double height = request.area().height();
    if (isRow()) {
      double tall = Math.min(height, width / 2);
      return new Rect(index * width / 3, (height - tall) / 2, width / 3, tall);
    }
    return index == 0
        ? new Rect(width / 8, 0, 0.75 * width, height / 2)
        : new Rect((index - 1) * width / 2, height / 2, width / 2, height / 2);
  }

  private List<Solid> solids(Way way, double u) {
    List<Solid> aircraft = Aircraft.solids(way, placement(way, u));
    List<Solid> solids = new ArrayList<>(aircraft);
    aircraft.forEach(part -> solids.add(part.shadow(OVERHEAD, GROUND_Y, Shapes.SHADOW)));
    double step = Math.max(DOT_SECONDS / run.settings().get(TIME), 1.0 / MOST_DOTS);
    for (int dot = 0; dot * step <= (request.wholeMotion() ? 1 : u) + Tolerance.ROUNDING; dot++) {
      solids.add(
          Solid.of(
                  Shapes.COARSE_BALL,
                  placement(way, dot * step).translate(Aircraft.NOSE).scale(0.07),
                  way.colour)
              .unlit());
    }
    return solids;
  }

  private List<Lines> lines(Way way, double u, double width) {
    List<Lines> lines = new ArrayList<>();
    if (way == Way.EULER && run.settings().get(RINGS)) {
      lines.addAll(Aircraft.gimbal(run.anglesAt(u)));
    }
    Colour faint = way.colour.towards(Colour.BACKGROUND, 0.45);
    lines.add(Lines.through(trail(way, Aircraft.NOSE, u, 1), faint, width / 2));
    lines.add(Lines.through(trail(way, Aircraft.NOSE, 0, u), way.colour, width));
    if (request.wholeMotion()) {
      lines.add(Lines.through(trail(way, Aircraft.RIGHT_WING_TIP, 0, 1), faint, 0.7 * width));
    }
    return lines;
  }

  private List<Vector3d> trail(Way way, Vector3dc point, double fromU, double toU) {
    return IntStream.rangeClosed(0, TRAIL_PIECES)
        .mapToObj(
            piece ->
                placement(way, fromU + (toU - fromU) * piece / TRAIL_PIECES)
                    .transformPosition(point, new Vector3d()))
        .toList();
  }

  private Matrix4d placement(Way way, double u) {
    return Shapes.placement(run.rotationAt(way, u));
  }

  private boolean isRow() {
    return request.area().width() > 1.25 * request.area().height();
  }
}
