package motionlab.lessons.shake;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.Shapes;
import motionlab.kit.stage.Player;
import motionlab.kit.stage.Scenery;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import motionlab.text.Decimal;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The set on one frame of a shake.
 *
 * @param centimetres how far the chosen method has put things from rest
 * @param reachCentimetres the largest offset that the waves can make
 */
record ShakeScene(
    SceneRequest request, boolean classic, double centimetres, double reachCentimetres) {
  private static final Vector3dc BULB = new Vector3d(-1, 2.3, -0.4);
  private static final double BULB_RADIUS_METRES = 0.17;
  private static final Colour BULB_OFF = Colour.rgb(0x4a4436);
  private static final Colour BULB_ON = Colour.rgb(0xffe94a);
  private static final Solid POST =
      Shapes.solid(
          Shapes.BOX,
          BULB.x(),
          BULB.y() / 2,
          BULB.z() - 0.16,
          0.07,
          BULB.y(),
          0.07,
          Colour.rgb(0x59636e));
  private static final Solid BACKPLATE =
      Shapes.solid(
          Shapes.BOX, BULB.x(), BULB.y(), BULB.z() - 0.08, 0.5, 0.5, 0.06, Colour.rgb(0x24292f));
  private static final List<Solid> FIGURE = Player.solids(0, 0);

  ScenePicture shakenCamera() {
    Camera rest = ShakeSetup.restingCamera(request.viewpoint(), request.area());
    Camera shaken =
        new Camera(
            new Vector3d(rest.eye()).add(0, centimetres / 100, 0),
            rest.forward(),
            rest.up(),
            rest.horizontalFovDegrees(),
            rest.near(),
            rest.far());
    Viewport view = Scenery.seenBy(shaken, request.area(), 0, FIGURE, List.of());
    List<Figure> figures = new ArrayList<>(Scenery.axisLabels(view));
    figures.addAll(Scenery.crosshair(request.area()));
    figures.addAll(gauge());
    figures.add(caption(whereabouts()));
    return new ScenePicture(List.of(view), figures);
  }

  private String whereabouts() {
    double shown = Decimal.snap(centimetres, 0.1);
    return ShakeLesson.TEXT.get(
        shown == 0 ? "scene.at-rest" : shown > 0 ? "scene.above" : "scene.below",
        method(),
        Decimal.fixed(Math.abs(shown), 1));
  }

  ScenePicture flashingLamp() {
    double brightness =
        reachCentimetres == 0 ? 0 : Math.min(1, Math.abs(centimetres) / reachCentimetres);
    // A large flashing area can cause seizures, so zooming in does not enlarge the bulb.
    double radius = BULB_RADIUS_METRES / Math.max(1, request.viewpoint().zoom());
    List<Solid> solids = new ArrayList<>(FIGURE);
    solids.addAll(List.of(POST, BACKPLATE));
    solids.add(Shapes.ball(BULB, radius, BULB_OFF.towards(BULB_ON, Math.sqrt(brightness))).unlit());
    Viewport view =
        Scenery.seenBy(
            ShakeSetup.restingCamera(request.viewpoint(), request.area()),
            request.area(),
            0,
            solids,
            List.of());
    List<Figure> figures = new ArrayList<>(Scenery.axisLabels(view));
    figures.add(
        caption(ShakeLesson.TEXT.get("scene.lamp", method(), Math.round(100 * brightness))));
    return new ScenePicture(List.of(view), figures);
  }

  /**
   * A scale at the right edge: the rest position in the middle, and the waves' reach at each end.
   */
  private List<Figure> gauge() {
    Rect area = request.area();
    double x = area.right() - 18;
    double middle = area.centreY();
    double half = 0.28 * area.height();
    double y =
        middle - half * Math.max(-1, Math.min(1, centimetres / Math.max(1, reachCentimetres)));
    return List.of(
        new Figure.Box(
            new Rect(x - 9, middle - half - 10, 18, 2 * half + 20),
            Colour.BACKGROUND.faded(0.85),
            Colour.NONE,
            9),
        Figure.line(x, middle, x, y, colour(), 3, Dash.SOLID),
        Figure.line(x - 9, middle, x + 9, middle, Colour.TEXT, 1.5, Dash.SOLID),
        new Figure.Dot(x, y, 5.5, Marker.CIRCLE, colour()),
        Figure.Label.at(x - 16, middle, ShakeLesson.TEXT.get("scene.rest"), Colour.TEXT)
            .ending()
            .plated());
  }

  private Figure caption(String text) {
    return Figure.Label.at(12, 18, text, colour()).strong().plated();
  }

  private String method() {
    return ShakeLesson.TEXT.get(classic ? "classic" : "corrected");
  }

  private Colour colour() {
    return classic ? Colour.CLASSIC : Colour.CORRECTED;
  }
}
