package motionlab.ui.pictures;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import motionlab.picture.Chart;
import motionlab.picture.Figure;
import motionlab.picture.Series;
import motionlab.render.Plot;
import motionlab.text.Decimal;
import motionlab.ui.Ui;
import motionlab.ui.model.PaintRequest;
import motionlab.ui.model.PaintedFrame;

/**
 * The playhead and the values under the pointer. They move without the chart being painted again.
 */
final class ChartOverlay extends Group {
  private static final int MOST_VALUES = 12;

  private final Group playhead = new Group();
  private final Group dots = new Group();
  private final VBox values = Ui.styled(new VBox(), "values");

  ChartOverlay() {
    setManaged(false);
    setMouseTransparent(true);
    values.setId("values");
    values.setVisible(false);
    getChildren().addAll(playhead, dots, values);
  }

  void showPlayhead(PaintedFrame print) {
    Plot plot = print.plot();
    double zoom = print.order().chart().zoom();
    double seconds = print.slideRun().seconds();
    playhead.setVisible(plot.chart().overTime() && seconds <= plot.chart().x().max());
    List<double[]> pieces = plot.playheadPieces(seconds);
    Ui.fit(playhead.getChildren(), pieces.size(), () -> Ui.styled(new Line(), "playhead"));
    for (int i = 0; i < pieces.size(); i++) {
      Line line = (Line) playhead.getChildren().get(i);
      line.setStartY(pieces.get(i)[0] * zoom);
      line.setEndY(pieces.get(i)[1] * zoom);
    }
    playhead.setTranslateX(plot.pointX(seconds) * zoom);
    List<Figure.Dot> wanted = playhead.isVisible() ? plot.dotsAt(seconds) : List.of();
    Ui.fit(dots.getChildren(), wanted.size(), () -> Ui.styled(new Circle(), "playhead-dot"));
    for (int i = 0; i < wanted.size(); i++) {
      Circle circle = (Circle) dots.getChildren().get(i);
      circle.setRadius(wanted.get(i).radius() * zoom);
      circle.setFill(Ui.colour(wanted.get(i).colour(), print.order().style().theme()));
      circle.setTranslateX(wanted.get(i).x() * zoom);
      circle.setTranslateY(wanted.get(i).y() * zoom);
    }
  }

  void showValues(PaintedFrame print, Optional<Point2D> pointer) {
    Plot plot = print.plot();
    Optional<Point2D> inside = pointer.filter(at -> plot.area().contains(at.getX(), at.getY()));
    values.setVisible(inside.isPresent());
    inside.ifPresent(
        at -> {
          Chart chart = plot.chart();
          double x = plot.valueX(at.getX());
          values
              .getChildren()
              .setAll(
                  Ui.styled(
                      new Label(
                          chart.x().label()
                              + " "
                              + Decimal.withUnit(Decimal.rounded(x, 2), chart.x().unit())),
                      "strong"));
          chart.series().stream()
              .filter(series -> !series.label().isEmpty() && series.xs().length > 0)
              .limit(MOST_VALUES)
              .forEach(
                  series -> {
                    int index = chart.overTime() ? series.indexAt(x) : nearest(series, x);
                    Label line =
                        Ui.styled(
                            new Label(
                                series.label()
                                    + ": "
                                    + Decimal.withUnit(
                                        Decimal.rounded(series.value(index), 2), chart.y().unit())),
                            "inked");
                    Ui.colour(line, series.colour(), print.order().style().theme());
                    // A spike of a spectrum has a value only where it stands.
                    if (chart.overTime()
                        || Math.abs(plot.pointX(series.xs()[index]) - at.getX()) < 20) {
                      values.getChildren().add(line);
                    }
                  });
          values.applyCss();
          values.autosize();
          PaintRequest.Surface room = print.order().chart();
          double right = at.getX() * room.zoom() + 14;
          values.relocate(
              right + values.getWidth() < room.width()
                  ? right
                  : Math.max(0, right - 28 - values.getWidth()),
              Math.max(
                  0, Math.min(at.getY() * room.zoom() + 14, room.height() - values.getHeight())));
        });
  }

  /** Of points equally near, as on an upright line, the one furthest from zero. */
  private static int nearest(Series series, double x) {
    return IntStream.range(0, series.xs().length)
        .filter(i -> !Double.isNaN(series.ys()[i]))
        .boxed()
        .min(
            Comparator.<Integer>comparingDouble(i -> Math.abs(series.xs()[i] - x))
                .thenComparingDouble(i -> -Math.abs(series.ys()[i])))
        .orElse(0);
  }
}
