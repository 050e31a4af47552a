package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import motionlab.io.WholeFile;
import motionlab.io.export.CsvWriter;
import motionlab.io.export.Format;
import motionlab.script.Checkup;
import motionlab.script.Engine;
import motionlab.script.Script;
import motionlab.script.ScriptFiles;
import motionlab.settings.ChoiceParameter;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Says of each script whether the frame rate matters to it. */
@Command(name = "check", sortOptions = false)
final class CheckSubcommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Parameters(paramLabel = "FILE|FOLDER", arity = "1..*", descriptionKey = "scripts")
  List<String> sources = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "REPORT.csv",
      descriptionKey = "report")
  @Nullable String output;

  @Option(names = "--cure", paramLabel = "FOLDER")
  @Nullable String cureFolder;

  @Option(names = "--engine", paramLabel = "ID")
  String engine = Script.AUTO;

  @Option(names = "--decimal-comma")
  boolean decimalComma;

  /**
   * One file.
   *
   * @param below its path from the folder that was named, or else its name
   */
  private record Source(Path file, Path below, boolean wasNamed) {}

  private record Result(Source source, Checkup checkup) {}

  @Override
  public void run() {
    String engineId =
        SlideOptions.about(
            "--engine",
            () -> new ChoiceParameter("", "", Engine.CHOICES).parse(engine, Locale.ROOT));
    if (output != null) {
      Format.CSV.require(Path.of(output));
    }
    List<Source> all =
        sources.stream().map(Path::of).flatMap(path -> sourcesIn(path).stream()).toList();
    List<Result> results =
        all.parallelStream().flatMap(source -> check(source, engineId).stream()).toList();
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    for (Result result : results) {
      Checkup found = result.checkup();
      out.println(
          result.source().file()
              + (found.line() > 0 ? ":" + found.line() : "")
              + ": "
              + found.verdict().kind().word()
              + ": "
              + found.why());
    }
    if (results.isEmpty()) {
      requireNonNull(spec).commandLine().getErr().println(CommandLineApp.TEXT.get("no-scripts"));
    }
    if (output != null) {
      writeReport(Path.of(output), results);
    }
    if (cureFolder != null) {
      writeCures(Path.of(cureFolder), results, all);
    }
  }

  private static List<Source> sourcesIn(Path path) {
    return Files.isDirectory(path)
        ? ScriptFiles.in(path).stream()
            .map(
                file ->
                    new Source(
                        file,
                        path.toAbsolutePath()
                            .normalize()
                            .relativize(file.toAbsolutePath().normalize()),
                        false))
            .toList()
        : List.of(new Source(path, Path.of(String.valueOf(path.getFileName())), true));
  }

  private Optional<Result> check(Source source, String engineId) {
    return Checkup.of(
            ScriptFiles.read(source.file()), engineId, source.wasNamed(), cureFolder != null)
        .map(found -> new Result(source, found));
  }

  private void writeReport(Path table, List<Result> results) {
    WholeFile.write(
        table,
        stream -> {
          CsvWriter csv = CsvWriter.forNames(stream, decimalComma);
          csv.row("file", "engine", "verdict", "line", "name", "spread", "why");
          for (Result result : results) {
            Checkup found = result.checkup();
            double spread = found.verdict().spread();
            csv.row(
                result.source().file().toString(),
                found.engineId(),
                found.verdict().kind().word(),
                found.line() > 0 ? found.line() : Double.NaN,
                found.verdict().path(),
                Double.isFinite(spread) ? Decimal.snap(spread, 0.1) : Double.NaN,
                found.why());
          }
          csv.flush();
        });
  }

  /** All or none, and never over a script that was checked. */
  private static void writeCures(Path folder, List<Result> results, List<Source> originals) {
    try (WholeFile.Batch batch = new WholeFile.Batch()) {
      Set<Path> taken = new HashSet<>();
      for (Source original : originals) {
        taken.add(original.file().toRealPath());
      }
      for (Result result :
          results.stream().filter(one -> !one.checkup().cured().isEmpty()).toList()) {
        Path copy = folder.resolve(result.source().below());
        Path place = Files.createDirectories(copy.toAbsolutePath().resolveSibling("")).toRealPath();
        if (!taken.add(
            Files.exists(copy) ? copy.toRealPath() : place.resolve(copy.getFileName()))) {
          throw new BadInput(CommandLineApp.TEXT.get("cure-in-the-way", copy));
        }
        batch.add(
            copy,
            stream ->
                stream.write(
                    ScriptFiles.savedLike(result.source().file(), result.checkup().cured())));
      }
      batch.publish();
    } catch (IOException e) {
      throw BadInput.file("write", folder, e);
    }
  }
}
