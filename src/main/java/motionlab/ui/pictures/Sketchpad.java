package motionlab.ui.pictures;

import java.util.List;
import java.util.TreeMap;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Series;
import motionlab.ui.model.Desk;

/** The curve that a student draws on the chart. Drawing over a part replaces it. */
final class Sketchpad {
  private static final int COLUMNS = 80;
  private static final int COLUMNS_PER_KEY = 4;
  private static final double HEIGHT_PER_KEY = 0.04;

  private final Desk desk;
  private final TreeMap<Integer, Double> heights = new TreeMap<>();
  private int penColumn = -1;

  Sketchpad(Desk desk) {
    this.desk = desk;
    desk.guide()
        .subscribe(
            guide -> {
              if (guide.overlay().isEmpty()) {
                heights.clear();
                liftPen();
              }
            });
  }

  void liftPen() {
    penColumn = -1;
  }

  void drawTo(Chart chart, double x, double y) {
    drawTo(
        chart,
        (int) Math.round((x - chart.x().min()) / chart.x().length() * COLUMNS),
        y,
        penColumn);
  }

  /** By keyboard, the pen starts at the left, as near to zero as the axis goes. */
  void nudge(Chart chart, int sideways, int upwards) {
    int from = Math.max(0, penColumn);
    double y = heights.getOrDefault(from, 0.0) + upwards * HEIGHT_PER_KEY * chart.y().length();
    drawTo(
        chart,
        Math.max(0, Math.min(COLUMNS, from + sideways * COLUMNS_PER_KEY)),
        Math.max(chart.y().min(), Math.min(chart.y().max(), y)),
        from);
  }

  private void drawTo(Chart chart, int column, double y, int fromColumn) {
    double fromY = heights.getOrDefault(fromColumn, y);
    for (int between = Math.min(fromColumn, column);
        fromColumn >= 0 && fromColumn != column && between <= Math.max(fromColumn, column);
        between++) {
      heights.put(between, fromY + (y - fromY) * (between - fromColumn) / (column - fromColumn));
    }
    heights.put(column, y);
    penColumn = column;
    double[] xs =
        heights.keySet().stream()
            .mapToDouble(at -> chart.x().min() + chart.x().length() * at / COLUMNS)
            .toArray();
    // No legend entry yet: the chart would shrink under the pen to make room for it.
    Series sketch =
        Series.of(
                "sketch",
                "",
                xs,
                heights.values().stream().mapToDouble(height -> height).toArray(),
                Colour.PURPLE.faded(0.55))
            .as(Series.Role.GUIDE);
    desk.guide().set(desk.guide().get().overlaid(List.of(sketch)));
  }
}
