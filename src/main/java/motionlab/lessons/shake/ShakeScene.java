package motionlab.lessons.shake;

import static motionlab.lessons.shake.ShakeLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.SceneLabels;
import motionlab.kit.Shapes;
import motionlab.kit.stage.Scenery;
import motionlab.kit.stage.ShakeSetup;
import motionlab.kit.stage.Stomper;
import motionlab.lesson.Clock;
import motionlab.lesson.SceneRequest;
import motionlab.math.Hits;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.text.Decimal;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The scenery on one frame of a shake.
 *
 * @param centimetres for each frame, how far the chosen method has put things from rest
 * @param reachCentimetres the largest offset that the waves can make
 */
record ShakeScene(
    SceneRequest request,
    Clock clock,
    Hits hits,
    boolean classic,
    double[] centimetres,
    double reachCentimetres) {
  private static final Vector3dc BULB = new Vector3d(-1.1, 1.6, -0.4);
  private static final double BULB_RADIUS_METRES = 0.17;
  private static final Colour BULB_OFF = Colour.rgb(0x4a4436);
  private static final Colour BULB_ON = Colour.rgb(0xffe94a);
  private static final List<Solid> LAMP_POST =
      List.of(
          Solid.of(
              Shapes.capsule(0.04, BULB.y()),
              new Matrix4d().translation(BULB).translate(0, 0, -0.2),
              Colour.rgb(0x59636e)),
          Shapes.solid(
              Shapes.BALL,
              BULB.x(),
              BULB.y(),
              BULB.z() - 0.1,
              0.56,
              0.56,
              0.16,
              Colour.rgb(0x24292f)));

  ScenePicture shakenCamera() {
    Camera rest = ShakeSetup.restingCamera(request.viewpoint(), request.area());
    Camera shaken =
        new Camera(
            new Vector3d(rest.eye()).add(0, now() / 100, 0),
            rest.forward(),
            rest.up(),
            rest.horizontalFovDegrees(),
            rest.near(),
            rest.far());
    double shown = Decimal.snap(now(), 0.1);
    String height =
        TEXT.get(
            shown == 0 ? "scene.at-rest" : shown > 0 ? "scene.above" : "scene.below",
            method(),
            Decimal.fixed(Math.abs(shown), 1));
    return picture(
        shaken, Stomper.besideFigure(hits, clock.time(clock.frameAt(request.seconds()))), height);
  }

  ScenePicture flashingLamp() {
    double brightness = reachCentimetres == 0 ? 0 : Math.min(1, Math.abs(now()) / reachCentimetres);
    // A large flashing area can cause seizures, so zooming in does not enlarge the bulb.
    double radius = BULB_RADIUS_METRES / Math.max(1, request.viewpoint().zoom());
    List<Solid> solids = new ArrayList<>(ShakeSetup.FIGURE);
    solids.addAll(LAMP_POST);
    solids.add(Shapes.ball(BULB, radius, BULB_OFF.towards(BULB_ON, Math.sqrt(brightness))).unlit());
    return picture(
        ShakeSetup.restingCamera(request.viewpoint(), request.area()),
        solids,
        TEXT.get("scene.lamp", method(), Math.round(100 * brightness)));
  }

  private ScenePicture picture(Camera camera, List<Solid> solids, String heading) {
    List<Figure> figures = new ArrayList<>();
    figures.add(new SceneLabels(request.area()).heading(request.area(), heading, colour()));
    if (request.wholeMotion()) {
      figures.add(ShakeSetup.invitation(request.area()));
    }
    return new ScenePicture(List.of(Scenery.seenBy(camera, request.area(), 0, solids)), figures);
  }

  private double now() {
    return centimetres[clock.frameAt(request.seconds())];
  }

  private String method() {
    return TEXT.get(classic ? "classic" : "corrected");
  }

  private Colour colour() {
    return classic ? Colour.CLASSIC : Colour.CORRECTED;
  }
}
