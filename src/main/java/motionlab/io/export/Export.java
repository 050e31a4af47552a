package motionlab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Graphics2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import motionlab.exercise.Restrictions;
import motionlab.io.EmbeddedSetup;
import motionlab.io.Json;
import motionlab.io.WholeFile;
import motionlab.picture.Table;
import motionlab.render.Fonts;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.jspecify.annotations.Nullable;

/**
 * One export, ready to be written.
 *
 * @param slides more than one only for a PDF, which gives each a page, or if they are numbered
 * @param numbered whether each slide gets a numbered file of its own
 * @param decimalComma whether a table is for spreadsheets that use semicolons and decimal commas
 * @param withAnswers whether a PDF of several slides shows what its questions ask about
 * @param sweep what a GIF or a page steps through; null for a GIF of the timeline
 */
public record Export(
    List<Slide> slides,
    boolean numbered,
    Format format,
    Framing framing,
    boolean decimalComma,
    boolean withAnswers,
    @Nullable Sweep sweep) {
  public static final int MOST_FRAMES = 10_000;

  public Export {
    if (numbered && format == Format.FRAMES) {
      throw BadInput.of("frames-of-all");
    }
    if (sweep == null
        ? format == Format.HTML
        : slides.size() > 1 || (format != Format.HTML && format != Format.GIF)) {
      throw BadInput.of("sweep.format");
    }
    for (Slide slide : slides) {
      if (!slide.hasLesson() && !Set.of(Format.PNG, Format.SVG, Format.PDF).contains(format)) {
        throw BadInput.of("words-only", BadInput.quote(slide.heading()));
      }
      if (format == Format.OBJ && !slide.lesson().hasMesh()) {
        throw BadInput.of("no-mesh", slide.lesson().id());
      }
    }
  }

  public Export(Slide slide, Format format, Framing framing, boolean decimalComma) {
    this(List.of(slide), false, format, framing, decimalComma, false, null);
  }

  public Slide slide() {
    return slides.get(0);
  }

  /** The files that it writes under a name: that one, or numbered ones beside it. */
  public List<Path> files(Path name) {
    if (format == Format.FRAMES) {
      int count = slide().lesson().run(slide().settings()).clock().lastFrame() + 1;
      if (count > MOST_FRAMES) {
        throw BadInput.of("frames", count, MOST_FRAMES);
      }
      return new NumberedFiles(name, 0, count, 4).withoutLeftovers();
    }
    return numbered
        ? new NumberedFiles(name, 1, slides.size(), slides.size() < 100 ? 2 : 3).withoutLeftovers()
        : List.of(name);
  }

  /** Writes it whole, or throws and leaves everything as it was. */
  public void writeTo(Path name, Progress progress) {
    List<Path> files = files(name);
    files.forEach(file -> OwnInputs.refuseAsOutput(file, slides));
    PagePainter framePainter = new PagePainter(framing);
    try (WholeFile.Batch batch = new WholeFile.Batch()) {
      SlideRun slideRun = SlideRun.of(slide());
      for (int i = 0; i < files.size(); i++) {
        double done = i;
        Progress part = fraction -> progress.reached((done + fraction) / files.size());
        SlideRun shown =
            format == Format.FRAMES
                ? slideRun.at(Math.min(slideRun.run().clock().time(i), Slide.AT.max()))
                : slideRun.then(slides.get(i));
        batch.add(files.get(i), out -> write(shown, framePainter, out, part));
        // For a still picture, the only chance to cancel.
        part.reached(1);
      }
      batch.publish();
    } catch (OutOfMemoryError e) {
      throw BadInput.of("memory").about(name);
    }
  }

  private void write(SlideRun shown, PagePainter painter, OutputStream out, Progress progress)
      throws IOException {
    switch (format) {
      case PNG ->
          PngWriter.write(
              new PagePainter(framing).still(shown),
              framing.size(),
              EmbeddedSetup.text(shown.slide()),
              out);
      case FRAMES ->
          PngWriter.write(
              painter.frame(shown, shown.slide().atSeconds()),
              framing.size(),
              EmbeddedSetup.text(shown.slide()),
              out);
      case SVG -> SvgWriter.write(shown, framing, out);
      case PDF ->
          PdfWriter.write(
              numbered ? List.of(shown.slide()) : slides, framing, printsAnswers(), out, progress);
      case GIF, HTML -> {
        Progress later = fraction -> progress.reached(0.5 + fraction / 2);
        if (sweep == null) {
          GifWriter.write(shown, framing, out, progress);
        } else if (format == Format.GIF) {
          GifWriter.write(
              new SweepPictures(slide(), sweep, framing, progress), framing.style(), out, later);
        } else {
          Framing opaque = framing.opaque();
          HtmlWriter.write(
              slide().heading(),
              new SweepPictures(slide(), sweep, opaque, progress),
              opaque,
              out,
              later);
        }
      }
      case CSV -> CsvWriter.write(shown.run().table(), decimalComma, out, progress);
      case OBJ -> ObjWriter.write(shown.run().mesh(shown.seconds()), out, progress);
    }
  }

  /** What draws its first page or picture, for a preview. */
  public PagePainter painterAt(Framing small) {
    return format == Format.PDF
        ? new PagePainter(small, Restrictions.printed(slide().presentation(), printsAnswers()))
        : new PagePainter(small);
  }

  /** A single slide is a figure, which its author wants to see. */
  private boolean printsAnswers() {
    return withAnswers || numbered || slides.size() == 1;
  }

  /** How the CSV file begins. */
  public String firstRows(int count) {
    Table table = slide().lesson().run(slide().settings()).table();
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

  /** Has another core load the fonts, Java2D and the JSON library while a command is being read. */
  public static void loadInBackground() {
    Thread loader =
        new Thread(
            () -> {
              Graphics2D graphics = Pixels.image(1, 1).createGraphics();
              graphics.setFont(Fonts.regular());
              graphics.drawString("0", 0, 0);
              graphics.dispose();
              try {
                Json.write(Json.object().put("", 0), OutputStream.nullOutputStream());
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            },
            "loader");
    loader.setDaemon(true);
    loader.start();
  }
}
