package motionlab.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import motionlab.dist.Packager;
import motionlab.text.Decimal;

/** Measures each figure beside its baseline, and prints the table of docs/performance.md. */
public final class Benchmarks {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final double REFRESH_MILLIS = 1000.0 / 60;
  static final String PACKAGED = "target/dist/motionlab/bin/motionlab";

  private Benchmarks() {}

  /** The one argument lists the parts to run, separated by commas. */
  public static void main(String[] arguments) throws Exception {
    System.out.println("| Work | Measured | Baseline | Ratio |\n|---|---|---|---|");
    for (String part : arguments[0].split(",", -1)) {
      switch (part) {
        case "projector" -> {
          PictureRate.report(1920, 1080, 1, "auto", true);
          PlayTime.report();
        }
        case "4k" -> PictureRate.report(3840, 2160, 2, "auto", true);
        case "window" -> PictureRate.report(1366, 768, 1, "auto", false);
        case "subscene" -> PictureRate.report(1366, 768, 1, "subscene", false);

        case "launch" -> onScreen(LaunchTime.class);
        case "waits" -> onScreen(Waits.class);
        case "export" -> ExportTime.report();
        case "kernels" -> Kernels.report();
        case "typing" -> onScreen(Typing.class);
        default -> throw new IllegalArgumentException("No such part: " + part);
      }
    }
  }

  private static void onScreen(Class<?> main) throws Exception {
    try (VirtualScreen screen = new VirtualScreen(1366, 768)) {
      succeed(screen.process(java(List.of(), main)).inheritIO());
    }
  }

  /**
   * With the options that the packaged application runs with, and the heap that it promises to fit.
   */
  static List<String> java(List<String> options, Class<?> main, String... arguments) {
    return Stream.of(
            List.of(JAVA),
            Packager.JVM_OPTIONS,
            List.of("-Xmx256m"),
            options,
            List.of("-cp", System.getProperty("java.class.path"), main.getName()),
            List.of(arguments))
        .flatMap(List::stream)
        .toList();
  }

  static void succeed(ProcessBuilder process) throws IOException, InterruptedException {
    if (process.start().waitFor() != 0) {
      throw new IllegalStateException(process.command() + " failed");
    }
  }

  static void row(String work, double measured, double baseline, String unit) {
    System.out.println(
        "| "
            + work
            + " | "
            + Decimal.significant(measured, 3)
            + " "
            + unit
            + " | "
            + Decimal.significant(baseline, 3)
            + " "
            + unit
            + " | "
            + Decimal.fixed(measured / baseline, 2)
            + " |");
  }

  static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }

  static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }
}
