package motionlab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import motionlab.io.WholeFile;
import motionlab.picture.Table;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.apache.commons.io.FilenameUtils;

/**
 * One export, ready to be written.
 *
 * @param decimalComma whether a table is for spreadsheets that use semicolons and decimal commas
 */
public record Export(Slide slide, Format format, Framing framing, boolean decimalComma) {
  public static final int MOST_FRAMES = 10_000;

  public Export {
    if (format.isVector() && framing.view() == Framing.View.SCENE) {
      throw BadInput.of("scene-vector");
    }
    if (format == Format.OBJ && !slide.lesson().hasMesh()) {
      throw BadInput.of("no-mesh", slide.lesson().id());
    }
  }

  /** Writes it whole, or throws and leaves everything as it was. */
  public void writeTo(Path file, Progress progress) {
    try {
      SlideRun slideRun = SlideRun.of(slide);
      Illustrator illustrator = new Illustrator(framing);
      if (format == Format.FRAMES) {
        writeFrames(slideRun, illustrator, file, progress);
        return;
      }
      WholeFile.write(
          file,
          out -> {
            switch (format) {
              case SVG -> SvgWriter.write(slideRun, framing, out);
              case PDF -> PdfWriter.write(slideRun, framing, out);
              case GIF -> GifWriter.write(slideRun, framing, out, progress);
              case CSV -> CsvWriter.write(slideRun.run().table(), decimalComma, out, progress);
              case OBJ -> ObjWriter.write(slideRun.run().mesh(slideRun.seconds()), out, progress);
              case PNG, FRAMES -> PngWriter.write(illustrator.still(slideRun), slide, out);
            }
            // The last chance to cancel, and for a still picture the only one.
            progress.reached(1);
          });
    } catch (OutOfMemoryError e) {
      throw BadInput.of("memory").about(file);
    }
  }

  /** How the CSV file begins. */
  public String firstRows(int count) {
    Table table = slide.lesson().run(slide.settings()).table();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      CsvWriter.write(
          new Table(table.columns(), Math.min(count, table.rowCount()), table.rows()),
          decimalComma,
          out,
          Progress.IGNORED);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }

  /** Frame 12 of shake.png is shake-0012.png. */
  public static Path frameFile(Path file, int frame) {
    return file.resolveSibling(
        String.format(
            Locale.ROOT,
            "%s-%04d.png",
            FilenameUtils.removeExtension(String.valueOf(file.getFileName())),
            frame));
  }

  /** No frame takes its place until all are drawn. */
  private void writeFrames(
      SlideRun slideRun, Illustrator illustrator, Path file, Progress progress) {
    double[] times = slideRun.run().clock().times();
    if (times.length > MOST_FRAMES) {
      throw BadInput.of("frames", times.length, MOST_FRAMES);
    }
    List<WholeFile.Draft> drafts = new ArrayList<>();
    try {
      for (double seconds : times) {
        WholeFile.Draft draft = new WholeFile.Draft(frameFile(file, drafts.size()));
        drafts.add(draft);
        draft.write(
            out ->
                PngWriter.write(
                    illustrator.frame(slideRun, seconds),
                    slide.at(Math.min(seconds, Slide.AT.max())),
                    out));
        progress.reached((double) drafts.size() / times.length);
      }
      drafts.forEach(WholeFile.Draft::publish);
    } finally {
      drafts.forEach(WholeFile.Draft::close);
    }
  }
}
