package motionlab.bench;

import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import motionlab.dist.Packager;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs every JMH benchmark. */
final class Kernels {
  private Kernels() {}

  static void report() throws RunnerException {
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.MILLISECONDS)
                    .forks(1)
                    .jvmArgs("-Xmx1g", "-Djava.awt.headless=true")
                    .jvmArgsAppend(Packager.JVM_OPTIONS.toArray(String[]::new))
                    .warmupIterations(3)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(5)
                    .measurementTime(TimeValue.seconds(1))
                    .addProfiler(GCProfiler.class)
                    .verbosity(VerboseMode.SILENT)
                    .shouldFailOnError(true)
                    .build())
            .run();
    Benchmarks.header("Kernel", "ms", "± ms", "MB allocated");
    for (RunResult result : results) {
      String parameters =
          result.getParams().getParamsKeys().stream()
              .map(key -> " " + result.getParams().getParam(key))
              .collect(Collectors.joining());
      Benchmarks.row(
          result.getParams().getBenchmark().replaceFirst(".*\\.(\\w+\\.\\w+)", "$1") + parameters,
          result.getPrimaryResult().getScore(),
          result.getPrimaryResult().getScoreError(),
          result.getSecondaryResults().get("gc.alloc.rate.norm").getScore() / 1e6);
    }
  }
}
