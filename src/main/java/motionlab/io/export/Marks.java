package motionlab.io.export;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.SetupFiles;
import motionlab.io.WholeFile;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Progress;
import org.jspecify.annotations.Nullable;

/** The marks of a folder or a zip of hand-ins. Every file gets a row. */
public record Marks(List<Row> rows) {

  public static final List<String> COLUMNS =
      List.of(
          "file", "seed", "lesson", "challenge", "answer", "error", "result", "student", "same-as");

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
        return List.of(file, "", "", "", "", "", result, "", sameAs);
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
          handIn.student(),
          sameAs);
    }
  }

  /** Marks the files, and writes the table. */
  public static Marks write(Path source, Path table, boolean decimalComma, Progress progress) {
    Format.CSV.require(table);
    Marks marks;
    try (HandInFiles files = new HandInFiles(source, table)) {
      marks = of(files.sorted(source), progress);
    } catch (ZipException e) {
      throw BadInput.of("read", source, Messages.COMMON.get("io.not-a-folder"));
    } catch (IOException e) {
      throw BadInput.file("read", source, e);
    }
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

  private static Marks of(List<HandInFiles.Entry> files, Progress progress) {
    List<Row> rows = new ArrayList<>();
    Map<UUID, Integer> firstByDigest = new HashMap<>();
    for (HandInFiles.Entry file : files) {
      String name = file.name();
      try {
        byte[] bytes = bytesOf(file);
        HandIn handIn = SetupFiles.readHandIn(new ByteArrayInputStream(bytes));
        HandIn.Result result = handIn.mark();
        int first =
            firstByDigest.computeIfAbsent(UUID.nameUUIDFromBytes(bytes), digest -> rows.size());
        String sameAs = "";
        if (first < rows.size()) {
          Row twin = rows.get(first);
          sameAs = twin.file();
          rows.set(first, new Row(twin.file(), twin.handIn(), twin.error(), twin.result(), name));
        }
        rows.add(new Row(name, handIn, result.error(), result.passes() ? "pass" : "fail", sameAs));
      } catch (BadInput | IOException e) {
        rows.add(new Row(name, null, Double.NaN, "not marked: " + e.getMessage(), ""));
      }
      progress.reached((double) rows.size() / files.size());
    }
    return new Marks(rows);
  }

  /** No more than it claims to hold, whatever a zip would inflate it to. */
  private static byte[] bytesOf(HandInFiles.Entry file) throws IOException {
    if (file.bytes() < 0 || file.bytes() > HandInFiles.LARGEST_MEGABYTES * 1_000_000L) {
      throw BadInput.of("setup.size", HandInFiles.LARGEST_MEGABYTES);
    }
    try (InputStream in = file.content().get()) {
      return in.readNBytes((int) file.bytes());
    }
  }
}
