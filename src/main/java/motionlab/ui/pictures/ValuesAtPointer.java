package motionlab.ui.pictures;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import motionlab.picture.Chart;
import motionlab.picture.Series;
import motionlab.render.ChartFrames;
import motionlab.render.Plot;
import motionlab.render.Surface;
import motionlab.text.Decimal;
import motionlab.ui.common.FxColours;
import motionlab.ui.common.Nodes;

/** A box beside the pointer, with each curve's value there. */
final class ValuesAtPointer extends VBox {
  private static final int MOST_VALUES = 12;

  ValuesAtPointer() {
    setId("values");
    getStyleClass().add("values");
    setManaged(false);
    setMouseTransparent(true);
    setVisible(false);
  }

  void show(ChartFrames.Frame frame, Optional<Point2D> pointer) {
    Plot plot = frame.plot();
    setVisible(pointer.filter(at -> plot.area().contains(at.getX(), at.getY())).isPresent());
    if (!isVisible()) {
      return;
    }
    Point2D at = pointer.orElseThrow();
    Chart chart = plot.chart();
    double x = plot.valueX(at.getX());
    getChildren()
        .setAll(
            Nodes.styled(
                new Label(
                    chart.x().label() + " " + Decimal.withUnit(Decimal.brief(x), chart.x().unit())),
                "strong"));
    Set<String> lines = new HashSet<>();
    for (Series series :
        chart.series().stream()
            .filter(one -> !one.label().isEmpty() && one.xs().length > 0)
            .limit(MOST_VALUES)
            .toList()) {
      int index = chart.overTime() ? series.indexAt(x) : nearest(series, x);
      Label line =
          Nodes.styled(
              new Label(
                  series.label()
                      + ": "
                      + Decimal.withUnit(Decimal.brief(series.value(index)), chart.y().unit())),
              "tinted");
      FxColours.tint(line, series.colour(), frame.request().style().theme());
      // A spike of a spectrum has a value only where it stands.
      if ((chart.overTime() || Math.abs(plot.pointX(series.xs()[index]) - at.getX()) < 20)
          && lines.add(series.label())) {
        getChildren().add(line);
      }
    }
    applyCss();
    autosize();
    Surface room = frame.request().surface();
    double right = at.getX() * room.zoom() + 14;
    relocate(
        right + getWidth() < room.width() ? right : Math.max(0, right - 28 - getWidth()),
        Math.max(0, Math.min(at.getY() * room.zoom() + 14, room.height() - getHeight())));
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
