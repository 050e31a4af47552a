package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import motionlab.exercise.Sheet;
import motionlab.io.export.Paper;
import motionlab.io.export.Worksheets;
import motionlab.lessons.Catalogue;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a class's worksheets and their key. */
@Command(name = "worksheet", sortOptions = false)
final class WorksheetSubcommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "LESSON", descriptionKey = "sheet-lessons")
  List<String> lessonIds = new ArrayList<>();

  @Option(names = "--count", paramLabel = "N", required = true)
  String count = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SHEETS.pdf",
      required = true,
      descriptionKey = "sheets")
  String output = "";

  @Option(names = "--key", paramLabel = "KEY.csv")
  @Nullable String key;

  @Option(names = "--seed", paramLabel = "TEXT")
  String seed = "";

  @Option(names = "--paper", paramLabel = "a4|letter")
  Paper paper = Paper.usualIn(Locale.getDefault());

  @Option(names = "--decimal-comma")
  boolean decimalComma;

  @Override
  public void run() {
    Worksheets sheets =
        new Worksheets(
            lessonIds.stream().map(Catalogue::lesson).toList(),
            SlideOptions.about("--count", () -> Sheet.COUNT.parse(count, Locale.getDefault()))
                .intValue(),
            seed,
            paper);
    ProgressLine.during(
        requireNonNull(spec).commandLine().getErr(),
        output,
        progress ->
            sheets.writeTo(
                Path.of(output), key == null ? null : Path.of(key), decimalComma, progress));
  }
}
