package motionlab.bench;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import motionlab.dist.Packager;
import org.apache.commons.lang3.StringUtils;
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
    Map<String, RunResult> byName = new LinkedHashMap<>();
    results.forEach(
        result ->
            byName.put(
                result.getParams().getParamsKeys().stream()
                    .map(result.getParams()::getParam)
                    .findFirst()
                    .orElse(StringUtils.substringAfterLast(result.getParams().getBenchmark(), '.')),
                result));
    Benchmarks.row(
        "The swirl's direct loop, beside our painter",
        millis(byName.get("direct")),
        millis(byName.get("fast")),
        "ms");
    List<String> sizes = byName.keySet().stream().filter(name -> name.contains("=")).toList();
    for (int i = 0; i < sizes.size(); i += 2) {
      RunResult small = byName.get(sizes.get(i));
      RunResult large = byName.get(sizes.get(i + 1));
      String what = "A picture of `" + sizes.get(i + 1) + "`, beside a tenth";
      Benchmarks.row(what, millis(large), millis(small), "ms");
      Benchmarks.row(what, megabytes(large), megabytes(small), "MB");
    }
  }

  private static double millis(RunResult result) {
    return result.getPrimaryResult().getScore();
  }

  private static double megabytes(RunResult result) {
    return result.getSecondaryResults().get("gc.alloc.rate.norm").getScore() / 1e6;
  }
}
