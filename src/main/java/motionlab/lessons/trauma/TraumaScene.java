package motionlab.lessons.trauma;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.stage.Player;
import motionlab.kit.stage.Scenery;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import motionlab.text.Decimal;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * The set twice, side by side: through the camera that noise shakes, and through the one that sines
 * do.
 */
record TraumaScene(TraumaRun run, SceneRequest request, double seconds) {
  private static final double GAP = 4;
  private static final double METER_HEIGHT = 22;
  private static final List<Solid> FIGURE = Player.solids(0, 0);

  ScenePicture picture() {
    Rect all = request.area();
    double width = (all.width() - GAP) / 2;
    Viewport noise =
        turned(
            new Rect(0, 0, width, all.height()),
            run.degreesAt(CameraAngle.YAW, seconds),
            run.degreesAt(CameraAngle.PITCH, seconds),
            run.degreesAt(CameraAngle.ROLL, seconds));
    Viewport sine =
        turned(new Rect(width + GAP, 0, width, all.height()), 0, run.sineAt(seconds), 0);
    List<Figure> figures = new ArrayList<>();
    figures.addAll(overlay(noise, "noise", Colour.CORRECTED));
    figures.addAll(overlay(sine, "sine", Colour.CLASSIC));
    figures.addAll(meter(new Rect(8, all.bottom() - METER_HEIGHT - 8, width - 16, METER_HEIGHT)));
    return new ScenePicture(List.of(noise, sine), figures);
  }

  /** Yaw to the right, then pitch up, then roll clockwise, each about the camera's own axes. */
  private Viewport turned(Rect area, double yawDegrees, double pitchDegrees, double rollDegrees) {
    Camera rest = ShakeSetup.restingCamera(request.viewpoint(), area);
    Matrix3d axes =
        new Matrix3d(rest.right(), rest.up(), new Vector3d(rest.forward()).negate())
            .rotateYXZ(
                -Math.toRadians(yawDegrees),
                Math.toRadians(pitchDegrees),
                -Math.toRadians(rollDegrees));
    Camera shaken =
        new Camera(
            rest.eye(),
            axes.transform(new Vector3d(0, 0, -1)),
            axes.transform(new Vector3d(0, 1, 0)),
            rest.horizontalFovDegrees(),
            rest.near(),
            rest.far());
    return Scenery.seenBy(shaken, area, 0, FIGURE, List.of());
  }

  private static List<Figure> overlay(Viewport view, String titleKey, Colour colour) {
    List<Figure> figures = new ArrayList<>(Scenery.axisLabels(view));
    figures.addAll(Scenery.crosshair(view.area()));
    figures.add(
        Figure.Label.at(view.area().x() + 12, 18, TraumaLesson.TEXT.get(titleKey), colour)
            .strong()
            .plated());
    return figures;
  }

  private List<Figure> meter(Rect area) {
    double trauma = run.traumaAt(seconds);
    return List.of(
        new Figure.Box(area, Colour.BACKGROUND.faded(0.9), Colour.MUTED, 5),
        new Figure.Box(
            new Rect(area.x(), area.y(), trauma * area.width(), area.height()),
            TraumaLesson.STRENGTH.colour().faded(0.45),
            Colour.NONE,
            5),
        Figure.Label.at(
                area.x() + 8,
                area.centreY(),
                TraumaLesson.TEXT.get("meter", Decimal.fixed(trauma, 2)),
                Colour.TEXT)
            .strong());
  }
}
