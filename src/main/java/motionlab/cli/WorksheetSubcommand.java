package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import motionlab.exercise.Sheet;
import motionlab.io.export.Paper;
import motionlab.io.export.Worksheets;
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

  @Parameters(arity = "1..*", paramLabel = "LESSON[:CHALLENGE]", descriptionKey = "sheet-lessons")
  List<String> questions = new ArrayList<>();

  @Option(names = "--count", paramLabel = "N", required = true)
  String count = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SHEETS.pdf",
      required = true,
      descriptionKey = "sheets")
  String output = "";

  @Option(names = "--key", paramLabel = "KEY.csv|pdf")
  List<String> keys = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "TEXT")
  @Nullable String seed;

  @Option(names = "--paper", paramLabel = "a4|letter")
  Paper paper = Paper.usualIn(Locale.getDefault());

  @Option(names = "--decimal-comma")
  boolean decimalComma;

  @Override
  public void run() {
    Worksheets sheets =
        new Worksheets(
            Sheet.Question.named(questions),
            SlideOptions.about("--count", () -> Sheet.COUNT.parse(count, Locale.getDefault()))
                .intValue(),
            seed == null ? Sheet.randomSeed() : seed,
            paper);
    ProgressLine.during(
        requireNonNull(spec).commandLine().getErr(),
        output,
        progress ->
            sheets.writeTo(
                Path.of(output), keys.stream().map(Path::of).toList(), decimalComma, progress));
    if (seed == null) {
      spec.commandLine().getOut().println(CommandLineApp.TEXT.get("sheet.seed", sheets.seed()));
    }
  }
}
