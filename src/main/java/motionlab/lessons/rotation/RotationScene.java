package motionlab.lessons.rotation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.kit.Shapes;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewport;
import motionlab.text.Decimal;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Three aircraft side by side, each in a view of its own, so that all are seen from one angle. */
record RotationScene(RotationRun run, SceneRequest request) {
  private static final double FRAMED_RADIUS = 1.06;
  private static final Vector3dc GROUND = new Vector3d(0, -1.6, 0);
  private static final double AXIS_LENGTH = 0.45;
  private static final Lines GRID = Shapes.grid(GROUND, 0.25, 3, Colour.GRID);
  private static final double NEARLY_LOCKED_DEGREES = 3;
  private static final int TRAIL_PIECES = 48;

  ScenePicture picture() {
    int frame = run.clock().frameAt(request.seconds());
    List<Viewport> viewports = new ArrayList<>();
    List<Figure> figures = new ArrayList<>();
    for (Way way : Way.values()) {
      Rect cell = cell(viewports.size());
      Camera camera = camera(cell);
      double u = run.progress(frame);
      viewports.add(
          new Viewport(
              cell,
              camera,
              Colour.BACKGROUND,
              Aircraft.solids(way, Shapes.placement(run.rotationAt(way, u))),
              lines(way, u)));
      figures.addAll(Shapes.axisLabels(GROUND, AXIS_LENGTH, camera, cell));
      figures.add(
          Figure.Label.at(cell.centreX(), cell.y() + 16, way.label(), way.colour)
              .centred()
              .strong()
              .sized(15)
              .plated());
      if (frame > 0) {
        figures.add(
            Figure.Label.at(
                    cell.centreX(),
                    cell.y() + 36,
                    // Snapped, so that equal speeds that end in a half round the same way.
                    Decimal.fixed(Decimal.snap(run.speed(way, frame), 1e-3), 0) + "°/s",
                    Colour.MUTED)
                .centred()
                .plated());
      }
      if (way == Way.EULER && run.anglesAt(u).degreesFromLock() <= NEARLY_LOCKED_DEGREES) {
        figures.add(
            Figure.Label.at(
                    cell.centreX(),
                    cell.bottom() - 14,
                    RotationLesson.TEXT.get("scene.lock"),
                    way.colour)
                .centred()
                .strong()
                .plated());
      }
      if (cell.x() > 0) {
        figures.add(
            Figure.line(cell.x(), cell.y(), cell.x(), cell.bottom(), Colour.GRID, 1, Dash.SOLID));
      }
    }
    return new ScenePicture(viewports, figures);
  }

  private Rect cell(int index) {
    double width = request.area().width() / Way.values().length;
    return new Rect(index * width, 0, width, request.area().height());
  }

  /** A view that is not tall must step back, to leave room for the ground and the heading. */
  private Camera camera(Rect cell) {
    double room = Math.max(1, 2 * Math.min(cell.width(), cell.height()) / cell.height());
    return request.viewpoint().framing(new Vector3d(0, -0.15, 0), FRAMED_RADIUS * room, cell);
  }

  private List<Lines> lines(Way way, double u) {
    List<Lines> lines = new ArrayList<>(List.of(GRID));
    lines.addAll(Shapes.axes(GROUND, AXIS_LENGTH));
    if (way == Way.EULER && run.settings().get(RotationLesson.RINGS)) {
      lines.addAll(Aircraft.gimbal(run.anglesAt(u)));
    }
    lines.add(
        Lines.through(trail(way, Aircraft.NOSE, u, 1), Colour.GRID.towards(Colour.MUTED, 0.5), 1));
    lines.add(Lines.through(trail(way, Aircraft.RIGHT_WING_TIP, 0, u), way.colour, 1.2));
    lines.add(Lines.through(trail(way, Aircraft.NOSE, 0, u), Colour.TEXT, 2.2));
    return lines;
  }

  private List<Vector3d> trail(Way way, Vector3dc point, double fromU, double toU) {
    return IntStream.rangeClosed(0, TRAIL_PIECES)
        .mapToObj(
            piece ->
                Shapes.placement(run.rotationAt(way, fromU + (toU - fromU) * piece / TRAIL_PIECES))
                    .transformPosition(point, new Vector3d()))
        .toList();
  }
}
