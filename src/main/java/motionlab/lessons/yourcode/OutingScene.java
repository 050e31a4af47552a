package motionlab.lessons.yourcode;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import motionlab.kit.level.Actor;
import motionlab.kit.level.LevelScene;
import motionlab.kit.level.LevelView;
import motionlab.kit.race.Race;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/**
 * The script in the level. The first run is solid and the others are ghosts. Another camera's ghost
 * stands where on the screen that camera would show the player.
 *
 * @param outings for each entry, one for each clock
 */
record OutingScene(
    Casting casting,
    List<Race.Entry> entries,
    List<List<Outing>> outings,
    Rect area,
    SceneRequest request) {
  private static final double FIRST_CAMERA_X = 5;
  private static final double FREE_TILES = 5;
  private static final double HEADROOM_TILES = 1.5 * Actor.TILES_HIGH;

  List<Figure> figures() {
    boolean isCamera = casting.part() == Casting.Part.CAMERA;
    LevelView view = view(outings.get(0).get(0), isCamera);
    LevelScene scene = new LevelScene(casting.level(), view, request);
    for (int rule = 0; rule < outings.size(); rule++) {
      Race.Entry entry = entries.get(rule);
      for (int rate = 0; rate < outings.get(rule).size(); rate++) {
        Outing run = outings.get(rule).get(rate);
        IntToDoubleFunction x =
            n -> isCamera ? view.cameraX() + run.player().pose(n).x() - run.xs()[n] : run.xs()[n];
        IntToDoubleFunction y =
            n -> isCamera ? view.cameraY() + run.player().pose(n).y() - run.ys()[n] : run.ys()[n];
        int frame = run.clock().frameAt(request.seconds());
        Colour colour = entry.colour().towards(Colour.TEXT, 0.5 * rate);
        Actor actor =
            Actor.at(
                x.applyAsDouble(frame),
                y.applyAsDouble(frame),
                isCamera ? run.player().pose(frame).facing() : run.facing(frame),
                colour);
        if (rule + rate > 0) {
          actor = actor.ghost(rate == 0 ? Dash.SOLID : Dash.DASHED, 1 + 0.14 * rule * (1 + rate));
        }
        scene.add(actor);
        scene.addLegend(
            actor, Messages.COMMON.get("at-rate", entry.label(), Decimal.brief(run.clock().fps())));
        if (!isCamera) {
          scene.addTrail(
              run.clock(), x, y, rate == 0 ? Marker.CIRCLE : Marker.HOLLOW_CIRCLE, colour);
        }
      }
    }
    return scene.picture().figures();
  }

  private LevelView view(Outing run, boolean isCamera) {
    int frame = run.clock().frameAt(request.seconds());
    // Where it was last seen, if it has diverged.
    while (frame > 0 && Double.isNaN(run.xs()[frame])) {
      frame--;
    }
    double x = Double.isNaN(run.xs()[frame]) ? 0 : run.xs()[frame];
    double y = Double.isNaN(run.ys()[frame]) ? 0 : run.ys()[frame];
    if (isCamera) {
      return LevelView.of(area, 4.2, 0.4).from(x, y);
    }
    LevelView view = LevelView.of(area, casting.level().ledges().get(0).y() + HEADROOM_TILES, 0.14);
    return view.from(
        Math.max(x - FREE_TILES, Math.min(x + FREE_TILES, FIRST_CAMERA_X)),
        Math.min(y, 0) + Math.max(0, y + HEADROOM_TILES - view.tilesAbove()));
  }
}
