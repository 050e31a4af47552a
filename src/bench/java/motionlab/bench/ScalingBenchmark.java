package motionlab.bench;

import java.util.List;
import motionlab.Fixtures;
import motionlab.slide.Slide;
import org.apache.commons.lang3.StringUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Everything that one new setting costs, with nothing kept: the run, the chart and the CPU's scene.
 */
@State(Scope.Benchmark)
public class ScalingBenchmark {
  /** Each usual size, then ten times its points, vertices or frames. */
  @Param({
    "swirl points=801",
    "swirl points=2533",
    "morph divisions=25",
    "morph divisions=81",
    "divide span=3",
    "divide span=30",
    "shake span=1.5",
    "shake span=15",
    "blend span=4",
    "blend span=40"
  })
  public String work;

  private Slide slide;

  @org.openjdk.jmh.annotations.Setup
  public void prepare() {
    slide =
        Fixtures.slide(
                StringUtils.substringBefore(work, " "), StringUtils.substringAfter(work, " "))
            .at(1);
  }

  @Benchmark
  public List<Object> picture() {
    return List.of(Fixtures.scene(slide), Fixtures.chart(slide));
  }
}
