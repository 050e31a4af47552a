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

/** Three aircraft, each in a view of its own, so that all are seen from one angle. */
record RotationScene(RotationRun run, SceneRequest request) {
  private static final double RINGS_RADIUS = 1.02;
  private static final double AIRCRAFT_RADIUS = 0.84;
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
      if (!request.shows(way.id())) {
        continue;
      }
      Rect cell = cell(List.of(Way.values()).indexOf(way));

      Rect view =
          new Rect(cell.x(), cell.y() + 1.8 * size, cell.width(), cell.height() - 1.8 * size);
      Camera camera =
          request
              .viewpoint()
              .framing(
                  new Vector3d(),
                  way == Way.EULER && run.settings().get(RINGS) ? RINGS_RADIUS : AIRCRAFT_RADIUS,
                  view);
      viewports.add(
          new Viewport(view, camera, Colour.BACKGROUND, solids(way, u), lines(way, u, size / 4)));
      String heading =
          TEXT.get(
              "scene.turned",
              way.label(),
              Math.round(Decimal.snap(run.pathDegrees(way, frame), 1e-3)));
      figures.add(labels.heading(cell, heading, way.colour));
      if (way == Way.EULER && run.anglesAt(u).degreesFromLock() <= NEARLY_LOCKED_DEGREES) {
        figures.add(
            labels
                .large(cell.centreX(), cell.bottom() - size, TEXT.get("scene.lock"), way.colour)
                .centred());
      }
    }
    return new ScenePicture(viewports, figures);
  }

  /** Side by side, or Euler above or beside the other two where that makes them larger. */
  private Rect cell(int index) {
    double width = request.area().width();
    double height = request.area().height();
    if (width > 1.9 * height) {
      return new Rect(index * width / 3, 0, width / 3, height);
    }
    if (width > height) {
      double left = Math.rint(Math.max(width / 2, Math.min(height, width - 0.55 * height)));
      return index == 0
          ? new Rect(0, 0, left, height)
          : new Rect(left, (index - 1) * height / 2, width - left, height / 2);
    }
    double top = Math.rint(Math.max(height / 2, height - 0.55 * width));
    return index == 0
        ? new Rect(0, 0, width, top)
        : new Rect((index - 1) * width / 2, top, width / 2, height - top);
  }

  private List<Solid> solids(Way way, double u) {
    List<Solid> solids = new ArrayList<>(Aircraft.solids(way, placement(way, u)));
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
    lines.add(Lines.through(trail(way, u, 1), faint, width / 2));
    lines.add(Lines.through(trail(way, 0, u), way.colour, width));

    return lines;
  }

  private List<Vector3d> trail(Way way, double fromU, double toU) {
    return IntStream.rangeClosed(0, TRAIL_PIECES)
        .mapToObj(
            piece ->
                placement(way, fromU + (toU - fromU) * piece / TRAIL_PIECES)
                    .transformPosition(Aircraft.NOSE, new Vector3d()))
        .toList();
  }

  private Matrix4d placement(Way way, double u) {
    return Shapes.placement(run.rotationAt(way, u));
  }
}
