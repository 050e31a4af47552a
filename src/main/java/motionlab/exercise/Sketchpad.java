package motionlab.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Series;
import org.jspecify.annotations.Nullable;

/** The curve that someone draws on a chart. Drawing over a part replaces it. */
public final class Sketchpad {
  private static final int COLUMNS = 80;
  private static final int COLUMNS_PER_KEY = 4;
  private static final double HEIGHT_PER_KEY = 0.04;
  private static final List<Colour> COLOURS =
      List.of(Colour.PURPLE, Colour.ORANGE, Colour.SKY, Colour.YELLOW, Colour.MUTED);
  private static final int MOST_DRAWINGS = 20;

  private final TreeMap<Integer, Double> heights = new TreeMap<>();
  private final List<Series> earlier = new ArrayList<>();
  private @Nullable Series present;
  private int penColumn = -1;

  public void clear() {
    heights.clear();
    earlier.clear();
    present = null;
    liftPen();
  }

  public void liftPen() {
    penColumn = -1;
  }

  /** Keeps what is drawn, and takes the next colour for another person's prediction. */
  public void beginAnother() {
    if (present != null && earlier.size() < MOST_DRAWINGS) {
      earlier.add(present);
    }
    present = null;
    heights.clear();
    liftPen();
  }

  /** Returns all the drawings. */
  public List<Series> drawTo(Chart chart, double x, double y) {
    return drawTo(
        chart,
        (int) Math.round((x - chart.x().min()) / chart.x().length() * COLUMNS),
        y,
        penColumn);
  }

  /** By keyboard, the pen starts at the left, as near to zero as the axis goes. */
  public List<Series> nudge(Chart chart, int sideways, int upwards) {
    int from = Math.max(0, penColumn);
    double y = heights.getOrDefault(from, 0.0) + upwards * HEIGHT_PER_KEY * chart.y().length();
    return drawTo(
        chart,
        Math.max(0, Math.min(COLUMNS, from + sideways * COLUMNS_PER_KEY)),
        Math.max(chart.y().min(), Math.min(chart.y().max(), y)),
        from);
  }

  private List<Series> drawTo(Chart chart, int column, double y, int fromColumn) {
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
    // No name yet: it would run along with the pen.
    present =
        Series.of(
                "sketch",
                "",
                xs,
                heights.values().stream().mapToDouble(height -> height).toArray(),
                COLOURS.get(earlier.size() % COLOURS.size()).faded(0.55))
            .as(Series.Role.GUIDE);
    return Stream.concat(earlier.stream(), Stream.of(present)).toList();
  }
}
