package motionlab.io.export;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.SetupFiles;
import motionlab.io.WholeFile;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Progress;
import org.jspecify.annotations.Nullable;

/** The marks of a folder of hand-ins. Every file gets a row. */
public record Marks(List<Row> rows) {
  public static final int MOST_FILES = 10_000;
  public static final List<String> COLUMNS =
      List.of("file", "seed", "lesson", "challenge", "answer", "error", "result", "same-as");

  /** What operating systems leave in folders by themselves. */
  private static final Pattern LITTER =
      Pattern.compile("(?i)\\.DS_Store|\\._.*|Thumbs\\.db|desktop\\.ini");

  /**
   * One file.
   *
   * @param handIn null if the file is none, for which the result gives the reason
   * @param sameAs another file that has the same bytes; empty for none
   */
  public record Row(
      String file, @Nullable HandIn handIn, double error, String result, String sameAs) {
    /** One number or text for each of {@link #COLUMNS}. */
    public List<Object> cells() {
      if (handIn == null) {
        return List.of(file, "", "", "", "", "", result, sameAs);
      }
      Assignment task = handIn.assignment();
      return List.of(
          file,
          task.seed(),
          task.lesson().id(),
          task.challenge().id(),
          handIn.numbers().size() == 1 ? handIn.numbers().get(0) : handIn.answer(),
          Double.isFinite(error) ? Decimal.snap(Math.min(error, 1e12), 1e-6) : Double.NaN,
          result,
          sameAs);
    }
  }

  /** Marks the files, and writes the table. */
  public static Marks write(Path folder, Path table, boolean decimalComma, Progress progress) {
    Format.CSV.require(table);
    Marks marks = of(folder, filesIn(folder, table), progress);
    WholeFile.write(
        table,
        out -> {
          CsvWriter csv = CsvWriter.forNames(out, decimalComma);
          csv.row(COLUMNS.toArray());
          for (Row row : marks.rows) {
            csv.row(row.cells().toArray());
          }
          csv.flush();
        });
    return marks;
  }

  public String summary() {
    String counts =
        Messages.COMMON.get(
            "marks.summary",
            rows.size(),
            count(row -> row.result().equals("pass")),
            count(row -> row.result().equals("fail")),
            count(row -> row.handIn() == null));
    long copies = count(row -> !row.sameAs().isEmpty());
    return copies == 0 ? counts : Messages.COMMON.get("marks.copies", counts, copies);
  }

  private long count(Predicate<Row> kind) {
    return rows.stream().filter(kind).count();
  }

  private static Marks of(Path folder, List<Path> files, Progress progress) {
    List<Row> rows = new ArrayList<>();
    Map<String, Integer> firstByDigest = new HashMap<>();
    for (Path file : files) {
      String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
      try {
        HandIn handIn = SetupFiles.readHandIn(file);
        HandIn.Result result = handIn.mark();
        int first = firstByDigest.computeIfAbsent(digest(file), digest -> rows.size());
        String sameAs = "";
        if (first < rows.size()) {
          Row twin = rows.get(first);
          sameAs = twin.file();
          rows.set(first, new Row(twin.file(), twin.handIn(), twin.error(), twin.result(), name));
        }
        rows.add(new Row(name, handIn, result.error(), result.passes() ? "pass" : "fail", sameAs));
      } catch (BadInput e) {
        rows.add(new Row(name, null, Double.NaN, "not marked: " + e.getMessage(), ""));
      }
      progress.reached((double) rows.size() / files.size());
    }
    return new Marks(rows);
  }

  private static String digest(Path file) {
    try {
      return UUID.nameUUIDFromBytes(Files.readAllBytes(file)).toString();
    } catch (IOException e) {
      throw BadInput.file("read", file, e);
    }
  }

  /** Not an earlier table of the same name. A folder that cannot be read counts as a file. */
  private static List<Path> filesIn(Path folder, Path table) {
    if (!Files.isDirectory(folder)) {
      throw BadInput.of(
          "read",
          folder,
          Messages.COMMON.get(Files.exists(folder) ? "io.not-a-folder" : "io.missing"));
    }
    Path own = table.toAbsolutePath().normalize();
    List<Path> files = new ArrayList<>();
    Deque<Path> waiting = new ArrayDeque<>(List.of(folder));
    while (!waiting.isEmpty() && files.size() <= MOST_FILES) {
      Path next = waiting.pop();
      try (Stream<Path> inside = Files.list(next)) {
        inside
            .filter(file -> !LITTER.matcher(String.valueOf(file.getFileName())).matches())
            .filter(file -> !file.toAbsolutePath().normalize().equals(own))
            .forEach(
                file ->
                    (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) ? waiting : files)
                        .add(file));
      } catch (IOException | UncheckedIOException e) {
        files.add(next);
      }
    }
    if (files.isEmpty() || files.size() > MOST_FILES) {
      throw BadInput.of(
          files.isEmpty() ? "hand-in.no-files" : "hand-in.too-many", folder, MOST_FILES);
    }
    return files.stream().sorted().toList();
  }
}
