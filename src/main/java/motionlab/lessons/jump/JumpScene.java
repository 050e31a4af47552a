package motionlab.lessons.jump;

import static motionlab.kit.level.Controller.HEIGHT;
import static motionlab.kit.level.Controller.LEDGE;
import static motionlab.kit.level.Controller.RISE;
import static motionlab.lessons.jump.JumpLesson.TEXT;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import motionlab.kit.level.Actor;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Controller;
import motionlab.kit.level.Level;
import motionlab.kit.level.LevelScene;
import motionlab.kit.level.LevelView;
import motionlab.kit.level.Track;
import motionlab.lesson.SceneRequest;
import motionlab.math.Follow;
import motionlab.math.Jump;
import motionlab.math.SineShake;
import motionlab.math.Spring;
import motionlab.math.Tolerance;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.ScenePicture;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** The player and its ghosts in the level, each with its peak, and any ledge that one missed. */
record JumpScene(JumpRun run, SceneRequest request) {
  private static final double FIRST_CAMERA_X = 5;
  private static final double HEADROOM_TILES = 1.5 * Actor.TILES_HIGH;

  /** A jump that falls short by more than this was not meant for that ledge. */
  private static final double NEAR_MISS_TILES = 1;

  private static final int ARC_PIECES = 48;

  private static final SineShake THUD =
      new SineShake(List.of(new SineShake.Wave(9, 0.16, 1)), 0.35, 2);

  /** It stands still for the first ledge, and then keeps the player in view. */
  static double[] cameraXs(Track track) {
    double[] xs = track.perFrame(Track.Pose::x);
    double focus = FIRST_CAMERA_X;
    xs[0] = focus;
    for (int frame = 1; frame < xs.length; frame++) {
      // The dead zone narrows as the player leaves the first ledge behind.
      double zone = Math.max(3, 2 * FIRST_CAMERA_X - Math.max(0, Math.abs(xs[frame] - 5) - 5));
      double next = Follow.dragged(focus, xs[frame], zone);
      xs[frame] = Follow.trailing(xs[frame - 1], focus, next, 10, track.clock().dt(frame));
      focus = next;
    }
    return xs;
  }

  ScenePicture picture(double cameraX) {
    Settings settings = run.settings();
    Contender watched =
        run.contenders().stream().filter(who -> who.watched(settings)).findFirst().orElseThrow();
    LevelView view =
        LevelView.of(
            request.area(),
            Math.max(settings.get(HEIGHT), settings.get(LEDGE)) + HEADROOM_TILES,
            0.14);
    double climbed = run.track(watched).at(request.seconds()).y() + HEADROOM_TILES;
    view = view.from(cameraX, Math.max(0, climbed - view.tilesAbove()) + thud(run.track(watched)));
    LevelScene scene = new LevelScene(run.level(), view, request);
    if (request.wholeMotion()) {
      addDesign(scene, view, run.track(watched));
    }
    Set<String> misses = new HashSet<>();
    for (Contender who : run.contenders().stream().filter(one -> one.shownIn(request)).toList()) {
      Track track = run.track(who);
      Track.Pose pose = track.at(request.seconds());
      int told = toldFrame(track);
      Optional<Level.Ledge> missed = missed(track, told);
      Actor actor =
          who.actor(pose.x(), pose.y(), pose.facing(), settings)
              .stretched(stretch(track))
              .saddened(missed.isPresent() && pose.tookOffFrame() > 0);
      scene.add(actor);
      scene.addTrail(
          who.clock(),
          frame -> track.pose(frame).x(),
          frame -> track.pose(frame).airborne() ? track.pose(frame).y() : Double.NaN,
          who.marker(),
          who.colour());
      double peakY = track.pose(told).peakY();
      scene.addLegend(
          actor,
          track.pose(told).tookOffFrame() == 0 || track.pose(told).speed() > Tolerance.ROUNDING
              ? who.label()
              : TEXT.get("scene.peak", who.label(), Decimal.rounded(peakY, 3)));
      if (missed.isPresent() && misses.add(missText(who, missed.get(), peakY))) {
        addMiss(scene, view, who, missed.get(), peakY, misses.size() - 1);
      }
    }
    return scene.picture();
  }

  /** The frame on screen. Before the first jump, a still picture tells how its trail will end. */
  private int toldFrame(Track track) {
    boolean ahead = request.wholeMotion() && track.at(request.seconds()).tookOffFrame() == 0;
    return track.clock().frameAt(request.seconds() + (ahead ? LevelScene.TRAIL_SECONDS : 0));
  }

  /** The jump that the sliders ask for, from the latest take-off, with its height measured. */
  private void addDesign(LevelScene scene, LevelView view, Track track) {
    int tookOff = track.pose(toldFrame(track)).tookOffFrame();
    if (tookOff == 0) {
      return;
    }
    Controller controller = run.controller();
    Track.Pose from = track.pose(tookOff - 1);
    double runSpeed = (track.pose(tookOff).x() - from.x()) / track.clock().dt(tookOff);
    double rise = run.settings().get(RISE);
    double seconds = rise + rise / Math.sqrt(controller.fallFactor());
    Jump.State start = new Jump.State(from.y(), controller.launchSpeed(), Jump.NEVER, Jump.NEVER);
    double[] arc = new double[2 * ARC_PIECES + 2];
    for (int i = 0; i <= ARC_PIECES; i++) {
      double t = seconds * i / ARC_PIECES;
      arc[2 * i] = view.x(from.x() + runSpeed * t);
      arc[2 * i + 1] =
          view.y(Jump.exact(start, controller.gravity(), controller.fallingGravity(), t).y());
    }
    Colour colour = HEIGHT.colour();
    double height = run.settings().get(HEIGHT);
    double x = view.x(from.x() + runSpeed * rise);
    double top = view.y(from.y() + height);
    scene.add(new Figure.Polyline(arc, colour.faded(0.3), view.points(0.16), Dash.SOLID));
    scene.add(Figure.line(x, view.y(from.y()), x, top, colour, view.points(0.03), Dash.DASHED));
    scene.add(
        scene
            .labels()
            .large(x, view.y(from.y() + height / 4), TEXT.get("scene.height", height), colour)
            .centred());
  }

  /** The ledge that the latest jump came down under, having peaked just below it. */
  private Optional<Level.Ledge> missed(Track track, int frame) {
    Track.Pose now = track.pose(frame);
    int last = now.landedFrame() >= now.tookOffFrame() ? now.landedFrame() : frame;
    if (now.tookOffFrame() == 0
        || track.clock().time(frame) - track.clock().time(last) > LevelScene.TRAIL_SECONDS) {
      return Optional.empty();
    }
    for (int flown = now.tookOffFrame(); flown <= last; flown++) {
      Track.Pose pose = track.pose(flown);
      for (Level.Ledge ledge : run.level().ledges()) {
        double gap = ledge.y() - now.peakY();
        if (pose.speed() <= Tolerance.ROUNDING
            && ledge.spans(pose.x())
            && gap > Tolerance.ROUNDING
            && gap <= NEAR_MISS_TILES) {
          return Optional.of(ledge);
        }
      }
      if (pose.landedFrame() == flown) {
        break;
      }
    }
    return Optional.empty();
  }

  /** The corrected falls short alike at every rate, and so is told of once. */
  private static String missText(Contender who, Level.Ledge ledge, double peakY) {
    String gap = Decimal.significant(ledge.y() - peakY, 3);
    return TEXT.get("scene.missed." + who.method(), who.clock().fps(), gap);
  }

  /** A line at the height that it reached, and under the ledge how much it lacked. */
  private static void addMiss(
      LevelScene scene, LevelView view, Contender who, Level.Ledge ledge, double peakY, int row) {
    double y = view.y(peakY);
    double x = view.x(ledge.fromX());
    scene.add(Figure.line(x - view.points(1.5), y, x, y, who.colour(), 2, Dash.SOLID));
    double size = scene.labels().size();
    if (Math.abs(ledge.fromX() - view.cameraX()) < view.tilesAside()) {
      scene.add(
          new Figure.Label(
              view.x(ledge.toX() - 1),
              view.y(ledge.y() - 0.45) + size * (0.8 + 1.6 * row),
              missText(who, ledge, peakY),
              size,
              Colour.BACKGROUND,
              0,
              true,
              who.classic() ? Colour.CLASSIC : Colour.CORRECTED));
    }
  }

  /** A spring, let go from tall at take-off and from squat on landing. */
  private double stretch(Track track) {
    Track.Pose pose = track.at(request.seconds());
    int kicked = Math.max(pose.tookOffFrame(), pose.landedFrame());
    if (!run.settings().get(JumpLesson.SQUASH) || request.reducedMotion() || kicked == 0) {
      return 1;
    }
    Spring.State kick = new Spring.State(kicked == pose.landedFrame() ? 0.62 : 1.4, 0);
    return Spring.corrected(kick, 1, Spring.angularFrequency(3), 0.4, secondsSince(track, kicked))
        .position();
  }

  private double thud(Track track) {
    int landed = track.at(request.seconds()).landedFrame();
    return run.settings().get(JumpLesson.SHAKE) && !request.reducedMotion() && landed > 0
        ? THUD.at(secondsSince(track, landed)).offset()
        : 0;
  }

  private double secondsSince(Track track, int frame) {
    return track.clock().time(track.clock().frameAt(request.seconds())) - track.clock().time(frame);
  }
}
