package motionlab.lessons.trauma;

import static motionlab.lessons.trauma.TraumaLesson.MAX_ANGLE;
import static motionlab.lessons.trauma.TraumaLesson.TEXT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import motionlab.kit.SceneLabels;
import motionlab.kit.stage.Scenery;
import motionlab.kit.stage.ShakeSetup;
import motionlab.kit.stage.ShakeTrail;
import motionlab.lesson.Clock;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Viewport;
import motionlab.text.Decimal;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * The scenery twice, side by side: through the camera that noise shakes, and through the one that
 * sines do.
 */
record TraumaScene(TraumaRun run, SceneRequest request, double seconds) {
  private static final double GAP = 4;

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
    SceneLabels labels = new SceneLabels(all);
    ShakeTrail sineTrail = trail(sine, run::sineAt, Colour.CLASSIC);
    figures.addAll(
        trail(noise, t -> run.degreesAt(CameraAngle.PITCH, t), Colour.CORRECTED).figures(request));
    figures.addAll(sineTrail.figures(request));
    figures.add(labels.heading(noise.area(), TEXT.get("noise"), Colour.CORRECTED));
    figures.add(labels.heading(sine.area(), TEXT.get("sine"), Colour.CLASSIC));
    double size = labels.size();
    figures.addAll(meter(new Rect(0.6 * size, 2.2 * size, width - 1.2 * size, 1.5 * size), size));
    if (request.wholeMotion()) {
      figures.add(sineTrail.invitation(request));
    }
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
    return Scenery.seenBy(shaken, area, 0, ShakeSetup.FIGURE);
  }

  /** The scale grows more slowly than the largest angle, so that a wider shake looks wider. */
  private ShakeTrail trail(Viewport view, DoubleUnaryOperator degreesAt, Colour colour) {
    Clock clock = run.clock();
    double fullScale =
        0.6 * Math.sqrt(MAX_ANGLE.initial() * Math.max(1, run.settings().get(MAX_ANGLE)));
    double peak =
        Arrays.stream(clock.times())
            .map(
                t ->
                    Math.max(
                        Math.abs(run.sineAt(t)), Math.abs(run.degreesAt(CameraAngle.PITCH, t))))
            .max()
            .orElse(0);
    return new ShakeTrail(
        view.area(),
        clock,
        Arrays.stream(clock.times()).map(degreesAt).toArray(),
        Math.max(fullScale, peak),
        colour);
  }

  private List<Figure> meter(Rect area, double textSize) {
    double trauma = run.traumaAt(seconds);
    return List.of(
        new Figure.Box(area, Colour.BACKGROUND.faded(0.9), Colour.NONE, 5),
        new Figure.Box(
            new Rect(area.x(), area.y(), trauma * area.width(), area.height()),
            TraumaLesson.STRENGTH.colour().faded(0.45),
            Colour.NONE,
            5),
        Figure.Label.at(
                area.x() + 4,
                area.centreY(),
                TraumaLesson.TEXT.get("meter", Decimal.fixed(trauma, 2)),
                Colour.TEXT)
            .sized(textSize)
            .strong());
  }
}
