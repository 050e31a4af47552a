package motionlab.lessons.blend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import motionlab.kit.Shapes;
import motionlab.kit.stage.Player;
import motionlab.kit.stage.Scenery;
import motionlab.lesson.SceneRequest;
import motionlab.math.CameraModes;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import motionlab.settings.Settings;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The set through the blended camera and from outside, one of them as an inset. */
final class BlendScene {
  private static final double INSET_FRACTION = 0.38;
  private static final double MARGIN = 8;
  private static final double TRAIL_SECONDS = 3;
  private static final int TRAIL_POINTS = 90;

  private final Settings settings;
  private final Replay replay;
  private final SceneRequest request;
  private final int frame;
  private final Pivot pivot;
  private final List<Solid> figure;

  BlendScene(Settings settings, Replay replay, SceneRequest request) {
    this.settings = settings;
    this.replay = replay;
    this.request = request;
    frame = replay.clock().frameAt(request.seconds());
    pivot = replay.pivot(frame);
    figure = Player.solids(-pivot.location().z(), pivot.yaw());
  }

  static Rect inset(Rect area) {
    double height = INSET_FRACTION * area.height();
    double width = Math.min(1.4 * height, 0.45 * area.width());
    return new Rect(area.right() - width - MARGIN, area.bottom() - height - MARGIN, width, height);
  }

  ScenePicture picture() {
    boolean outsideIsLarge = settings.get(BlendLesson.OUTSIDE);
    Rect inset = inset(request.area());
    Viewport large = outsideIsLarge ? fromOutside(request.area()) : throughCamera(request.area());
    Viewport small = outsideIsLarge ? throughCamera(inset) : fromOutside(inset);
    StackDiagram diagram = new StackDiagram(replay.stack(frame), MARGIN, MARGIN);
    List<Figure> figures = new ArrayList<>(Scenery.axisLabels(large));
    figures.addAll(outsideIsLarge ? names(large) : Scenery.crosshair(request.area()));
    figures.removeIf(
        shown ->
            shown instanceof Figure.Label label
                && Stream.of(inset, diagram.area())
                    .anyMatch(cover -> cover.inset(-14).contains(label.x(), label.y())));
    figures.add(new Figure.Box(inset, Colour.NONE, Colour.TEXT, 0));
    figures.add(
        new Figure.Hint(
            Figure.Label.at(
                    inset.right() - 4,
                    inset.y() - 11,
                    BlendLesson.TEXT.get(outsideIsLarge ? "inset.camera" : "inset.outside"),
                    Colour.TEXT)
                .ending()
                .plated()));
    figures.addAll(diagram.figures());
    return new ScenePicture(List.of(large, small), figures);
  }

  private Viewport throughCamera(Rect area) {
    return Scenery.seenBy(
        pivot.camera(replay.view(frame)), area, pivot.location().z(), figure, List.of());
  }

  private Viewport fromOutside(Rect area) {
    // Framed on the modes that the pushes use, so that the picture holds still during a blend.
    List<Vector3dc> subjects = new ArrayList<>(List.of(new Vector3d(0, 0, pivot.location().z())));
    ModeControls.ALL.stream()
        .filter(this::isUsed)
        .forEach(mode -> subjects.add(ownView(mode).eye()));
    Vector3d low = new Vector3d(pivot.location());
    Vector3d high = new Vector3d(pivot.location());
    subjects.forEach(
        point -> {
          low.min(point);
          high.max(point);
        });
    double radius = 1.1 * low.distance(high) / 2 + 0.6;
    Camera framed =
        request
            .viewpoint()
            .framing(new Vector3d(low).lerp(high, 0.5).add(0, 0.15 * radius, 0), radius, area);
    // The large view steps towards a player on its right, whom the inset would cover.
    double rightOfCentre = new Vector3d(pivot.location()).sub(framed.eye()).dot(framed.right());
    double sidestep =
        settings.get(BlendLesson.OUTSIDE) ? Math.max(0, Math.min(rightOfCentre, radius / 2)) : 0;
    Camera camera =
        new Camera(
            new Vector3d(framed.eye()).fma(sidestep, framed.right()),
            framed.forward(),
            framed.up(),
            framed.horizontalFovDegrees(),
            framed.near(),
            Scenery.FAR_METRES);

    Camera view = pivot.camera(replay.view(frame));
    double size = 0.3 * radius;
    List<Lines> lines = new ArrayList<>();
    for (ModeControls mode : ModeControls.ALL) {
      lines.add(frustum(ownView(mode), size, mode.colour(), 1.5));
    }
    lines.add(frustum(view, 0.7 * size, Colour.TEXT, 2));
    lines.add(Lines.between(List.of(pivot.location(), view.eye()), Colour.MUTED, 1));
    lines.add(trail(view));
    List<Solid> solids = new ArrayList<>(figure);
    solids.add(Shapes.ball(view.eye(), 0.035 * radius, Colour.TEXT).unlit());
    return Scenery.cutAway(Scenery.seenBy(camera, area, pivot.location().z(), solids, lines));
  }

  private boolean isUsed(ModeControls mode) {
    return mode.equals(ModeControls.FOLLOW)
        || settings.is(BlendLesson.MODE, mode.name())
        || settings.get(BlendLesson.PUSHES).stream()
            .anyMatch(push -> push.word().equals(mode.name()));
  }

  private Camera ownView(ModeControls mode) {
    return pivot.camera(CameraModes.ownView(replay.mode(mode), pivot.pitch(), pivot.yaw()));
  }

  /**
   * A pyramid with its tip at the eye, as wide as the field of view, and with edges of the given
   * length.
   */
  private static Lines frustum(Camera view, double edgeMetres, Colour colour, double width) {
    double halfWidth = Math.tan(Math.toRadians(view.horizontalFovDegrees()) / 2);
    List<Vector3dc> corners =
        Stream.of(new int[] {-1, -1}, new int[] {1, -1}, new int[] {1, 1}, new int[] {-1, 1})
            .<Vector3dc>map(
                side ->
                    new Vector3d(view.forward())
                        .fma(side[0] * halfWidth, view.right())
                        .fma(side[1] * halfWidth * 9 / 16, view.up())
                        .normalize(edgeMetres)
                        .add(view.eye()))
            .toList();
    List<Vector3dc> ends = new ArrayList<>();
    for (int i = 0; i < corners.size(); i++) {
      ends.addAll(
          List.of(
              view.eye(), corners.get(i), corners.get(i), corners.get((i + 1) % corners.size())));
    }
    return Lines.between(ends, colour, width);
  }

  private Lines trail(Camera now) {
    int first = replay.clock().frameAt(request.seconds() - TRAIL_SECONDS);
    int stride = 1 + (frame - first) / TRAIL_POINTS;
    List<Vector3dc> points = new ArrayList<>();
    for (int past = first - first % stride; past < frame; past += stride) {
      points.add(replay.pivot(past).placeOf(replay.view(past)));
    }
    points.add(now.eye());
    return Lines.through(
        points, replay.stack(frame).seamless() ? Colour.CORRECTED : Colour.CLASSIC, 2);
  }

  private List<Figure> names(Viewport outside) {
    List<Figure> labels = new ArrayList<>();
    for (ModeControls mode : ModeControls.ALL) {
      outside
          .camera()
          .project(ownView(mode).eye(), outside.area())
          .ifPresent(
              spot ->
                  labels.add(
                      Figure.Label.at(spot.x + 10, spot.y - 12, mode.name(), mode.colour())
                          .strong()
                          .plated()));
    }
    outside
        .camera()
        .project(pivot.location(), outside.area())
        .ifPresent(
            spot -> {
              labels.add(new Figure.Dot(spot.x, spot.y, 5, Marker.HOLLOW_CIRCLE, Colour.TEXT));
              labels.add(
                  Figure.Label.at(
                          spot.x - 12, spot.y - 10, BlendLesson.TEXT.get("pivot"), Colour.TEXT)
                      .ending()
                      .plated());
            });
    return labels;
  }
}
