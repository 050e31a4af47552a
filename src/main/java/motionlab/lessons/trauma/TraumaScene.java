package motionlab.lessons.trauma;

import static motionlab.lessons.trauma.TraumaLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.SceneLabels;
import motionlab.kit.stage.Scenery;
import motionlab.kit.stage.ShakeSetup;
import motionlab.kit.stage.Stomper;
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
    List<Viewport> views = new ArrayList<>();
    SceneLabels labels = new SceneLabels(all);
    // Among the angles, pitch is one curve of three. Beside the sine, it stands for the noise.
    if (request.shows(TraumaLesson.PITCH) || request.chartId().equals(TraumaLesson.ANGLES)) {
      views.add(noise);
      figures.add(labels.heading(noise.area(), TEXT.get("noise"), Colour.CORRECTED));
      double size = labels.size();
      figures.addAll(meter(new Rect(0.6 * size, 2.2 * size, width - 1.2 * size, 1.5 * size), size));
    }
    if (request.shows(TraumaLesson.SINE)) {
      views.add(sine);
      figures.add(labels.heading(sine.area(), TEXT.get("sine"), Colour.CLASSIC));
    }
    if (request.wholeMotion()) {
      figures.add(ShakeSetup.invitation(all));
    }
    return new ScenePicture(views, figures);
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
    return Scenery.seenBy(shaken, area, 0, Stomper.besideFigure(run.hits(), seconds));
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
