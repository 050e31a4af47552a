package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import motionlab.io.export.Marks;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Marks a folder or a zip of hand-ins. */
@Command(name = "mark", sortOptions = false)
final class MarkSubcommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Parameters(paramLabel = "FOLDER|ZIP", descriptionKey = "folder")
  String folder = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MARKS.csv",
      required = true,
      descriptionKey = "marks")
  String output = "";

  @Option(names = "--decimal-comma")
  boolean decimalComma;

  @Override
  public void run() {
    picocli.CommandLine line = requireNonNull(spec).commandLine();
    AtomicReference<String> summary = new AtomicReference<>("");
    ProgressLine.during(
        line.getErr(),
        output,
        progress ->
            summary.set(
                Marks.write(Path.of(folder), Path.of(output), decimalComma, progress).summary()));
    line.getOut().println(summary.get());
  }
}
