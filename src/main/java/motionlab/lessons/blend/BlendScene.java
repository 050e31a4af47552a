package motionlab.lessons.blend;

import static motionlab.lessons.blend.BlendLesson.TEXT;
import static motionlab.lessons.blend.BlendLesson.WALK;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.kit.SceneLabels;
import motionlab.kit.Shapes;
import motionlab.kit.stage.Player;
import motionlab.kit.stage.Scenery;
import motionlab.lesson.Clock;
import motionlab.lesson.SceneRequest;
import motionlab.math.CameraModes;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import motionlab.settings.Settings;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The scenery through the blended camera or from outside, and the stack. */
final class BlendScene {

  private static final double GHOST_SECONDS = 0.1;
  private static final int MOST_GHOSTS = 60;

  /** The field of view is horizontal, so a wider view would cut the player off at its foot. */
  private static final double WIDEST_ASPECT = 1.4;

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
    figure =
        settings.get(WALK) == 0
            ? Player.standing(pivot.yaw())
            : Player.walking(-pivot.location().z(), pivot.yaw());
  }

  ScenePicture picture() {
    boolean outside = settings.get(BlendLesson.OUTSIDE);
    Rect all = request.area();
    Rect area =
        Rect.around(
            all.centreX(),
            all.centreY(),
            Math.rint(Math.min(all.width(), WIDEST_ASPECT * all.height())),
            all.height());
    Viewport view = outside ? fromOutside(area) : throughCamera(area);
    SceneLabels labels = new SceneLabels(area);
    double size = labels.size();
    Rect corner = new Rect(area.right() - 12.5 * size, 0.5 * size, 12 * size, 6 * size);
    List<Figure> figures = new ArrayList<>(new StackDiagram(replay.stack(frame), corner).figures());
    figures.add(
        labels.large(
            area.x() + 0.8 * size,
            area.bottom() - 1.2 * size,
            TEXT.get("scene.fov", Math.round(replay.view(frame).fov())),
            Colour.TEXT));
    if (outside) {
      figures.addAll(names(view, labels));
    }
    if (request.wholeMotion()) {
      figures.add(
          new Figure.Hint(
              labels
                  .small(
                      area.right() - 0.8 * size,
                      area.bottom() - 2.8 * size,
                      TEXT.get(outside ? "scene.look-through" : "scene.look-outside"),
                      Colour.MUTED)
                  .ending()));
    }
    return new ScenePicture(List.of(view), figures);
  }

  private Viewport throughCamera(Rect area) {
    return Scenery.seenBy(pivot.camera(replay.view(frame)), area, pivot.location().z(), figure);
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
    double radius = 0.47 * low.distance(high) + 0.45;
    Camera framed = request.viewpoint().framing(new Vector3d(low).lerp(high, 0.5), radius, area);
    Camera camera =
        new Camera(
            framed.eye(),
            framed.forward(),
            framed.up(),
            framed.horizontalFovDegrees(),
            framed.near(),
            Scenery.FAR_METRES);
    double size = 0.36 * radius;
    double width = new SceneLabels(area).size() / 9;
    List<Lines> lines =
        new ArrayList<>(request.wholeMotion() ? ghosts(0.8 * size, 0.7 * width) : List.of());
    ModeControls.ALL.stream()
        .filter(this::isShown)
        .forEach(mode -> lines.add(frustum(ownView(mode), size, mode.colour(), width)));
    Camera view = pivot.camera(replay.view(frame));
    lines.add(frustum(view, size, Colour.TEXT, 1.5 * width));
    List<Solid> solids = new ArrayList<>(figure);
    solids.add(Shapes.ball(view.eye(), 0.05 * radius, Colour.TEXT));
    return Scenery.diagram(camera, area, pivot.location().z(), solids, lines);
  }

  private boolean isShown(ModeControls mode) {
    return isUsed(mode) && request.shows(mode.shareId());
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

  /** The camera at even steps of time while it blends, as if the player stood still. */
  private List<Lines> ghosts(double edgeMetres, double width) {
    Clock clock = replay.clock();
    int stride = (int) Math.max(1, Math.round(GHOST_SECONDS * clock.fps()));
    return IntStream.iterate(0, ghost -> ghost <= clock.lastFrame(), ghost -> ghost + stride)
        .mapToObj(replay::stack)
        .filter(stack -> stack.depth() > 1)
        .limit(MOST_GHOSTS)
        .map(
            stack ->
                frustum(
                    pivot.camera(stack.view(pivot.pitch(), pivot.yaw())),
                    edgeMetres,
                    ModeControls.of(stack.top().mode()).colour().towards(Colour.BACKGROUND, 0.3),
                    width))
        .toList();
  }

  private List<Figure> names(Viewport outside, SceneLabels labels) {
    double size = labels.size();
    Rect room = outside.area().inset(size);
    List<Figure> names = new ArrayList<>();
    for (ModeControls mode : ModeControls.ALL) {
      // Aim's name goes below, since it often lies close to follow.
      double drop = (mode.equals(ModeControls.AIM) ? 1.3 : -1.3) * size;
      outside
          .camera()
          .project(ownView(mode).eye(), outside.area())
          .filter(spot -> isShown(mode))
          .ifPresent(
              spot ->
                  names.add(
                      labels
                          .small(
                              Math.max(room.x() + size, Math.min(room.right() - size, spot.x)),
                              Math.max(room.y(), spot.y + drop),
                              mode.label(),
                              mode.colour())
                          .strong()
                          .centred()));
    }
    return names;
  }
}
