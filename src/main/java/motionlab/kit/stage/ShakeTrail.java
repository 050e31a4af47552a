package motionlab.kit.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.kit.SceneLabels;
import motionlab.lesson.Clock;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.text.Messages;

/**
 * What a shake has done so far, as a line along the foot of a view.
 *
 * @param values one for each frame
 * @param fullScale the value that reaches the top of the strip
 */
public record ShakeTrail(Rect view, Clock clock, double[] values, double fullScale, Colour colour) {
  private static final double HEIGHT_FRACTION = 0.22;
  private static final double MARGIN = 8;
  private static final int MOST_POINTS = 600;

  /** With the whole motion, what is still to come is drawn too, more faintly. */
  public List<Figure> figures(SceneRequest request) {
    int now = clock.frameAt(request.seconds());
    double size = new SceneLabels(request.area()).size();
    List<Figure> figures = new ArrayList<>(strip());
    if (request.wholeMotion()) {
      figures.add(line(now, clock.lastFrame(), colour.faded(0.55), size / 8));
    }
    figures.add(line(0, now, colour, size / 6));
    figures.add(new Figure.Dot(x(now), y(now), size / 3, Marker.CIRCLE, colour));
    return figures;
  }

  /** The whole motion, and nothing that changes with the time. */
  public List<Figure> still() {
    return Stream.concat(strip().stream(), Stream.of(line(0, clock.lastFrame(), colour, 2)))
        .toList();
  }

  /** Says how to start the shake, in the corner of the strip where it has died away. */
  public Figure invitation(SceneRequest request) {
    SceneLabels labels = new SceneLabels(request.area());
    return new Figure.Hint(
        labels
            .small(
                area().right() - MARGIN,
                area().bottom() - 0.7 * labels.size(),
                Messages.COMMON.get("scene.start-shake"),
                Colour.TEXT)
            .strong()
            .ending());
  }

  private List<Figure> strip() {
    Rect area = area();
    return List.of(
        new Figure.Box(area, Colour.BACKGROUND.faded(0.85), Colour.NONE, MARGIN),
        Figure.line(
            area.x(), area.centreY(), area.right(), area.centreY(), Colour.MUTED, 1, Dash.DASHED));
  }

  private Rect area() {
    double height = HEIGHT_FRACTION * view.height();
    return new Rect(
        view.x() + MARGIN, view.bottom() - MARGIN - height, view.width() - 2 * MARGIN, height);
  }

  private Figure line(int first, int last, Colour lineColour, double width) {
    int stride = 1 + clock.lastFrame() / MOST_POINTS;
    double[] xy =
        IntStream.concat(
                IntStream.concat(
                    IntStream.of(first),
                    IntStream.range(first, last).filter(frame -> frame % stride == 0)),
                IntStream.of(last))
            .boxed()
            .flatMapToDouble(frame -> DoubleStream.of(x(frame), y(frame)))
            .toArray();
    return new Figure.Polyline(xy, lineColour, width, Dash.SOLID);
  }

  private double x(int frame) {
    return area().x()
        + MARGIN
        + (area().width() - 2 * MARGIN) * clock.time(frame) / clock.spanSeconds();
  }

  private double y(int frame) {
    return area().centreY()
        - 0.47 * area().height() * Math.max(-1, Math.min(1, values[frame] / fullScale));
  }
}
