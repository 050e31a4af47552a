package motionlab.picture;

import java.util.List;
import java.util.function.IntFunction;

/** Rows of numbers that are worked out on request. NaN is an empty cell. */
public record Table(List<String> columns, int rowCount, IntFunction<double[]> rows) {
  public double[] row(int index) {
    return rows.apply(index);
  }
}
