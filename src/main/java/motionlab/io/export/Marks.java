package motionlab.io.export;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.HandInJson;
import motionlab.io.SetupFiles;
import motionlab.io.WholeFile;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Progress;

/** Marks a folder of hand-ins into one table. */
public record Marks(int files, int passed, int unmarked) {
  public static final int MOST_FILES = 10_000;

  /** A course system gives each student a folder. */
  private static final int DEEPEST_FOLDER = 4;

  /** Every file gets a row, with the reason if it cannot be marked. */
  public static Marks write(Path folder, Path table, boolean decimalComma, Progress progress) {
    Format.CSV.require(table);
    List<Path> files = filesIn(folder, table);
    List<Boolean> results = new ArrayList<>();
    WholeFile.write(
        table,
        out -> {
          CsvWriter csv = new CsvWriter(out, decimalComma);
          csv.row("file", "seed", "lesson", "challenge", "answer", "error", "result");
          for (int i = 0; i < files.size(); i++) {
            String name =
                folder.relativize(files.get(i)).toString().replace(File.separatorChar, '/');
            try {
              HandIn handIn = SetupFiles.readPicture(files.get(i), HandInJson::read);
              HandIn.Result result = handIn.mark();
              Assignment task = handIn.assignment();
              csv.row(
                  name,
                  task.seed(),
                  task.lesson().id(),
                  task.challenge().id(),
                  handIn.numbers().size() == 1 ? handIn.numbers().get(0) : handIn.answer(),
                  Double.isFinite(result.error())
                      ? Decimal.snap(Math.min(result.error(), 1e12), 1e-6)
                      : Double.NaN,
                  result.passes() ? "pass" : "fail");
              results.add(result.passes());
            } catch (BadInput e) {
              csv.row(name, "", "", "", "", "", "not marked: " + e.getMessage());
            }
            progress.reached((i + 1.0) / files.size());
          }
          csv.flush();
        });
    return new Marks(
        files.size(), Collections.frequency(results, true), files.size() - results.size());
  }

  public String summary() {
    return Messages.COMMON.get("marks.summary", files, passed, files - passed - unmarked, unmarked);
  }

  /** Not the hidden files that systems leave, nor an earlier table of the same name. */
  private static List<Path> filesIn(Path folder, Path table) {
    if (!Files.isDirectory(folder)) {
      throw BadInput.of(
          "read",
          folder,
          Messages.COMMON.get(Files.exists(folder) ? "io.not-a-folder" : "io.missing"));
    }
    Path own = table.toAbsolutePath().normalize();
    try (Stream<Path> all =
        Files.find(
            folder.resolve("."), DEEPEST_FOLDER, (file, attributes) -> !attributes.isDirectory())) {
      List<Path> files =
          all.map(file -> folder.resolve(folder.resolve(".").relativize(file)))
              .filter(
                  file ->
                      !String.valueOf(file.getFileName()).startsWith(".")
                          && !file.toAbsolutePath().normalize().equals(own))
              .limit(MOST_FILES + 1)
              .sorted()
              .toList();
      if (files.isEmpty() || files.size() > MOST_FILES) {
        throw BadInput.of(
            files.isEmpty() ? "hand-in.no-files" : "hand-in.too-many", folder, MOST_FILES);
      }
      return files;
    } catch (IOException e) {
      throw BadInput.file("read", folder, e);
    } catch (UncheckedIOException e) {
      throw BadInput.file("read", folder, requireNonNull(e.getCause()));
    }
  }
}
