package motionlab.lessons.swirl;

import java.util.concurrent.TimeUnit;
import motionlab.math.Swirl;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Painting the default swirl into a texture of the size that the window uses. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SwirlBenchmark {
  private static final int SIDE = 385;

  private final PointSquare usual = new PointSquare(new Swirl(1, 5, 500), 90, 801, 100, SIDE);
  private final PointSquare tenfold = new PointSquare(new Swirl(1, 5, 500), 90, 2533, 100, SIDE);
  private final int[] argb = new int[SIDE * SIDE];

  @Benchmark
  public int[] direct() {
    DirectPainter.paint(usual, argb);
    return argb;
  }

  @Benchmark
  public int[] fast() {
    SwirlPainter.paint(usual, argb);
    return argb;
  }

  @Benchmark
  public int[] fastTenTimesThePoints() {
    SwirlPainter.paint(tenfold, argb);
    return argb;
  }
}
