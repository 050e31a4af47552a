package motionlab.lessons.swirl;

import static motionlab.lessons.swirl.SwirlLesson.ANGLE;
import static motionlab.lessons.swirl.SwirlLesson.GRID;
import static motionlab.lessons.swirl.SwirlLesson.HALF_SIZE;
import static motionlab.lessons.swirl.SwirlLesson.POINTS;
import static motionlab.lessons.swirl.SwirlLesson.TEXT;
import static motionlab.lessons.swirl.SwirlLesson.TILT;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import motionlab.kit.SceneLabels;
import motionlab.lesson.SceneRequest;
import motionlab.math.Polar;
import motionlab.math.Swirl;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Marker;
import motionlab.picture.Mesh;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.picture.Texture;
import motionlab.picture.Viewport;
import motionlab.settings.Settings;
import org.apache.commons.lang3.ArrayUtils;
import org.joml.Vector3d;

/** The points on the XY plane, over a grid. The tilt lifts them along Z, into a cone. */
final class SwirlScene {
  private static final int RIM_CORNERS = 64;
  private static final int[] FAN =
      IntStream.range(0, RIM_CORNERS)
          .flatMap(i -> IntStream.of(RIM_CORNERS, i, (i + 1) % RIM_CORNERS))
          .toArray();
  private static final int MOST_TEXELS_A_SIDE = 2048;
  private static final int RAY_STEPS = 4000;

  /** Of the probe, at even steps along the timeline. */
  private static final int GHOSTS = 10;

  private final SwirlRun run;
  private final Settings settings;
  private final SceneRequest request;
  private final int frame;
  private final double extent;

  /** The radius of the square's rim or of the probe's circle, whichever is further out. */
  private final double furthest;

  private final double liftPerDegree;
  private final Camera camera;

  SwirlScene(SwirlRun run, SceneRequest request) {
    this.run = run;
    this.request = request;
    settings = run.settings();
    frame = run.clock().frameAt(request.seconds());
    extent = PointSquare.extent(settings.get(HALF_SIZE));
    furthest = Math.max(extent, 1.05 * run.probeAt(0).before().r());
    DoubleSummaryStatistics turns =
        Arrays.stream(ArrayUtils.add(run.extremeTurns(furthest), 0)).summaryStatistics();
    double height = settings.get(TILT) * furthest;
    liftPerDegree = height / Math.max(1, turns.getMax() - turns.getMin());
    Vector3d middle = new Vector3d(0, 0, liftPerDegree * (turns.getMin() + turns.getMax()) / 2);
    camera =
        request
            .viewpoint()
            .framing(middle, 0.95 * Math.hypot(furthest, height / 2), request.area());
  }

  ScenePicture picture() {
    Swirl.Move probe = run.probeAt(frame);
    SwirlGrid grid =
        new SwirlGrid(
            furthest,
            settings.get(TILT) == 0
                ? Math.hypot(request.area().width(), request.area().height())
                    / Math.min(request.area().width(), request.area().height())
                : 1);
    List<Lines> lines = new ArrayList<>(grid.lines(settings.is(GRID, "polar")));
    lines.addAll(probeLines(probe));
    SceneLabels labels = new SceneLabels(request.area());
    double size = labels.size();
    List<Figure> figures = new ArrayList<>();
    for (int ghost = 1; request.wholeMotion() && ghost <= GHOSTS; ghost++) {
      addDot(
          figures,
          run.probeAt(ghost * run.clock().lastFrame() / GHOSTS).after(),
          size / 4,
          Marker.CIRCLE,
          Colour.MUTED);
    }
    addDot(figures, probe.before(), size / 3.2, Marker.CIRCLE, Colour.TEXT);
    addDot(figures, probe.after(), size / 2.2, Marker.DIAMOND, Colour.TEXT);
    camera
        .project(lifted(probe.after()), request.area())
        .ifPresent(
            spot ->
                figures.add(
                    labels
                        .large(
                            spot.x,
                            spot.y - 1.6 * size,
                            TEXT.get("scene.turn", Math.round(probe.turnDegrees())),
                            Colour.TEXT)
                        .centred()));
    figures.add(
        labels.heading(
            request.area(),
            TEXT.get("scene.angle", Math.round(run.angleDegrees(frame))),
            ANGLE.colour()));
    double foot = request.area().bottom() - size;
    figures.add(
        labels
            .small(
                request.area().right() - size / 2,
                foot,
                TEXT.get("scene.grid", grid.cell()),
                Colour.MUTED)
            .ending());
    if (request.wholeMotion()) {
      figures.add(
          new Figure.Hint(labels.small(size / 2, foot, TEXT.get("scene.pick"), Colour.MUTED)));
    }
    return new ScenePicture(
        List.of(new Viewport(request.area(), camera, Colour.BACKGROUND, List.of(points()), lines)),
        figures);
  }

  /** With a rim, so that it shows on any colour. */
  private void addDot(
      List<Figure> figures, Polar point, double radius, Marker marker, Colour colour) {
    camera
        .project(lifted(point), request.area())
        .ifPresent(
            spot -> {
              figures.add(new Figure.Dot(spot.x, spot.y, 1.45 * radius, marker, Colour.BACKGROUND));
              figures.add(new Figure.Dot(spot.x, spot.y, radius, marker, colour));
            });
  }

  /** Where the ray through a point of the picture first meets the plane or the cone. */
  Optional<Vector3d> pointUnder(double x, double y) {
    Vector3d stride =
        camera
            .rayThrough(x, y, request.area())
            .mul(2 * (camera.eye().length() + furthest) / RAY_STEPS);
    Vector3d point = new Vector3d(camera.eye());
    for (int step = 0; step < RAY_STEPS; step++) {
      double before = clearance(point);
      double after = clearance(point.add(stride));
      if ((before > 0) != (after > 0) && Math.hypot(point.x, point.y) <= furthest) {
        return Optional.of(point.fma(-after / (after - before), stride));
      }
    }
    return Optional.empty();
  }

  private double clearance(Vector3d point) {
    return point.z - lift(Math.hypot(point.x, point.y));
  }

  private double lift(double r) {
    return liftPerDegree * run.swirl().turnDegrees(r, run.angleDegrees(frame));
  }

  private Vector3d lifted(Polar point) {
    return new Vector3d(point.x(), point.y(), lift(point.r()));
  }

  /** The turn is linear in r, so one fan of triangles carries the texture at any tilt. */
  private Solid points() {
    FloatBuffer positions = FloatBuffer.allocate(3 * (RIM_CORNERS + 1));
    FloatBuffer normals = FloatBuffer.allocate(3 * (RIM_CORNERS + 1));
    FloatBuffer uvs = FloatBuffer.allocate(2 * (RIM_CORNERS + 1));
    for (int i = 0; i <= RIM_CORNERS; i++) {
      Vector3d corner = lifted(new Polar(i < RIM_CORNERS ? extent : 0, 360.0 * i / RIM_CORNERS));
      positions.put((float) corner.x).put((float) corner.y).put((float) corner.z);
      normals.put(0).put(0).put(1);
      uvs.put((float) (0.5 + corner.x / extent / 2)).put((float) (0.5 - corner.y / extent / 2));
    }
    // Unlit, since a point's colour is data: it tells where the point came from.
    return Solid.of(new Mesh(positions.array(), normals.array(), FAN, uvs.array()), Colour.TEXT)
        .textured(texture())
        .bothSides();
  }

  private Texture texture() {
    int points = settings.whole(POINTS);
    double pixelsAcross =
        Math.min(request.area().width(), request.area().height())
            * request.pixelsPerPoint()
            * request.viewpoint().zoom()
            * extent
            / furthest;

    // Sizes come in steps, so that a zoom seldom reallocates.
    double wanted = Math.min(MOST_TEXELS_A_SIDE, pixelsAcross);
    int side = 64 * (int) Math.ceil(wanted / 64) + 1;
    int[] argb = request.buffers().ints("points", side * side);
    SwirlPainter.paint(
        new PointSquare(
            run.swirl(), run.angleDegrees(frame), points, settings.get(HALF_SIZE), side),
        argb);
    return new Texture(side, side, argb);
  }

  /** The radius before and after, the path between them, and the turn as an arc at the centre. */
  private List<Lines> probeLines(Swirl.Move probe) {
    Vector3d centre = lifted(new Polar(0, 0));
    double r = probe.before().r();
    double turn = probe.turnDegrees();
    // Past three laps the spiral could not be read, so whole laps are left out.
    double shown = Math.abs(turn) <= 1080 ? turn : turn % 360 + Math.copySign(720, turn);
    double arcRadius = Math.min(0.5 * r, 0.2 * extent);
    return List.of(
        Lines.through(List.of(centre, lifted(probe.before())), Colour.TEXT, 1),
        Lines.through(List.of(centre, lifted(probe.after())), Colour.TEXT, 2.5),
        Lines.through(arc(probe.before(), shown, 0), Colour.TEXT, 2.5),
        Lines.through(
            arc(new Polar(arcRadius, probe.before().thetaDegrees()), shown, 0.25 * arcRadius),
            Colour.TEXT,
            1.5));
  }

  private List<Vector3d> arc(Polar start, double degrees, double growthPerLap) {
    int segments = 1 + (int) (Math.abs(degrees) / 5);
    return IntStream.rangeClosed(0, segments)
        .mapToDouble(i -> degrees * i / segments)
        .mapToObj(
            swept ->
                lifted(
                    new Polar(
                        start.r() + growthPerLap * Math.abs(swept) / 360,
                        start.thetaDegrees() + swept)))
        .toList();
  }
}
