package motionlab.lessons.follow;

import static motionlab.lessons.follow.FollowLesson.LOOK_AHEAD;
import static motionlab.lessons.follow.FollowLesson.TEXT;
import static motionlab.lessons.follow.FollowLesson.ZONE_X;
import static motionlab.lessons.follow.FollowLesson.ZONE_Y;

import motionlab.kit.level.Actor;
import motionlab.kit.level.Contender;
import motionlab.kit.level.LevelScene;
import motionlab.kit.level.LevelView;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.text.Decimal;

/**
 * The level through one camera, with its zone and aim. Each other camera is a ghost, at the place
 * on the screen where that camera would show the player.
 */
record FollowScene(FollowRun run, SceneRequest request) {
  /** The aim and the zone are drawn at the player's middle, not at its feet. */
  private static final double WAIST_TILES = Actor.TILES_HIGH / 2;

  ScenePicture picture() {
    Contender watched =
        run.contenders().stream()
            .filter(who -> who.watched(run.settings()))
            .findFirst()
            .orElseThrow();
    Chase chase = run.chase(watched);
    int frame = run.clock().frameAt(request.seconds());
    LevelView view =
        LevelView.of(request.area(), 4.2, 0.3)
            .from(
                chase.x().camera(watched.classic())[frame],
                chase.y().camera(watched.classic())[frame]);
    LevelScene scene = new LevelScene(run.level(), view, request);
    addZone(scene, view, chase.x().focus()[frame], chase.y().focus()[frame] + WAIST_TILES);
    for (Contender who : run.contenders().stream().filter(one -> one.shownIn(request)).toList()) {
      int own = who.clock().frameAt(request.seconds());
      Actor actor =
          who.actor(
              view.cameraX() + run.screenX(who, own),
              view.cameraY() + run.screenY(who, own),
              run.chase(who).track().at(who.clock().time(own)).facing(),
              run.settings());
      scene.add(actor);
      scene.addLegend(
          actor,
          TEXT.get(
              "caption.named",
              who.label(),
              Decimal.typeset(Decimal.fixed(run.screenX(who, own), 2))));
      if (request.wholeMotion()) {
        scene.addTrail(
            who.clock(),
            n -> view.cameraX() + run.screenX(who, n),
            n -> view.cameraY() + run.screenY(who, n),
            who.marker(),
            who.colour());
      }
    }
    addAim(scene, view, chase, frame);
    addRuler(scene, view, run.screenX(watched, frame), watched.colour());
    return scene.picture();
  }

  /**
   * A zone with no width or no height is drawn as a slot, and a flat one has a post at each end.
   */
  private void addZone(LevelScene scene, LevelView view, double focusX, double focusY) {
    double width = run.settings().get(ZONE_X);
    double height = run.settings().get(ZONE_Y);
    if (width == 0 && height == 0) {
      return;
    }
    Rect zone =
        new Rect(
                view.x(focusX - width / 2),
                view.y(focusY + height / 2),
                view.points(width),
                view.points(height))
            .inset(-view.points(0.08));
    Colour colour = ZONE_X.colour();
    scene.add(new Figure.Box(zone, colour.faded(0.14), Colour.NONE, 0));
    double[] corners = {
      zone.x(),
      zone.y(),
      zone.right(),
      zone.y(),
      zone.right(),
      zone.bottom(),
      zone.x(),
      zone.bottom(),
      zone.x(),
      zone.y()
    };
    scene.add(new Figure.Polyline(corners, colour, view.points(0.05), Dash.SOLID));
    if (height == 0) {
      for (double x : new double[] {zone.x(), zone.right()}) {
        scene.add(
            Figure.line(
                x,
                view.y(focusY - 0.5),
                x,
                view.y(focusY + 1.5),
                colour,
                view.points(0.05),
                Dash.SOLID));
      }
    }
    scene.add(
        scene
            .labels()
            .large(zone.x() - 4, view.y(focusY), TEXT.get("scene.zone"), colour)
            .ending());
  }

  /** Where it is not the player itself. */
  private void addAim(LevelScene scene, LevelView view, Chase chase, int frame) {
    double x = view.x(chase.x().aim()[frame]);
    double y = view.y(chase.y().aim()[frame] + WAIST_TILES);
    double playerX = view.x(chase.x().player()[frame]);
    double playerY = view.y(chase.y().player()[frame] + WAIST_TILES);
    if (Math.hypot(x - playerX, y - playerY) > view.points(0.2)) {
      Colour colour = LOOK_AHEAD.colour();
      scene.add(Figure.line(playerX, playerY, x, y, colour, view.points(0.04), Dash.DOTTED));
      scene.add(new Figure.Dot(x, y, view.points(0.26), Marker.HOLLOW_CIRCLE, colour));
      scene.add(new Figure.Dot(x, y, view.points(0.12), Marker.CIRCLE, colour));
      scene.add(scene.labels().large(x, y - view.points(0.6), TEXT.get("aim"), colour).centred());
    }
  }

  /** The middle of the screen, and the player's distance from it. */
  private static void addRuler(LevelScene scene, LevelView view, double tiles, Colour colour) {
    Rect area = view.area();
    double middle = area.centreX();
    double end = middle + view.points(tiles);
    double y = area.bottom() - 2.3 * scene.labels().size();
    double tick = view.points(0.15);
    scene.add(Figure.line(middle, area.y(), middle, area.bottom(), Colour.MUTED, 1.5, Dash.DASHED));
    scene.add(
        new Figure.Polyline(
            new double[] {middle, y - tick, middle, y, end, y, end, y - tick},
            colour,
            view.points(0.07),
            Dash.SOLID));
    scene.add(
        scene
            .labels()
            .large(
                (middle + end) / 2,
                y + 1.2 * scene.labels().size(),
                TEXT.get("scene.off-middle", Decimal.fixed(Math.abs(tiles), 2)),
                colour)
            .centred());
  }
}
