package motionlab.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.dist.Packager;
import motionlab.text.Decimal;

/**
 * Measures each figure beside its baseline, and prints the tables of docs/performance.md. Each part
 * runs in a JVM of its own, one after another.
 */
public final class Benchmarks {
  private Benchmarks() {}

  /** The one argument lists the parts to run, separated by commas. */
  public static void main(String[] arguments) throws Exception {
    for (String part : arguments[0].split(",", -1)) {
      switch (part) {
        case "kernels" -> Kernels.report();
        case "frames" -> run(java(FrameRate.class, "auto"));
        case "subscene" -> run(java(FrameRate.class, "subscene"));
        case "chart" -> run(java(ChartUpdate.class));
        case "launch" -> LaunchTime.report();
        default -> throw new IllegalArgumentException("No such part: " + part);
      }
    }
  }

  /**
   * With the options that the packaged application runs with, and the heap that it promises to fit.
   */
  static List<String> java(Class<?> main, String... arguments) {
    return Stream.of(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()),
            Packager.JVM_OPTIONS,
            List.of("-Xmx256m", "-cp", System.getProperty("java.class.path"), main.getName()),
            List.of(arguments))
        .flatMap(List::stream)
        .toList();
  }

  private static void run(List<String> command) throws Exception {
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("The benchmark failed");
    }
  }

  static void header(String... titles) {
    System.out.println();
    row((Object[]) titles);
    System.out.println("|---".repeat(titles.length) + "|");
  }

  static void row(Object... cells) {
    System.out.println(
        Arrays.stream(cells)
            .map(
                cell ->
                    cell instanceof Double number
                        ? Decimal.significant(number, 3)
                        : cell.toString())
            .collect(Collectors.joining(" | ", "| ", " |")));
  }

  static double percentile(List<Double> values, double fraction) {
    return values.stream().sorted().toList().get((int) Math.ceil(fraction * values.size()) - 1);
  }
}
