package motionlab.io.export;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import motionlab.exercise.Assignment;
import motionlab.exercise.Sheet;
import motionlab.io.WholeFile;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.picture.Rect;
import motionlab.picture.Theme;
import motionlab.render.PaintTarget;
import motionlab.render.Prose;
import motionlab.render.SlidePainter;
import motionlab.render.raster.PaintStyle;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Progress;
import org.jspecify.annotations.Nullable;

/** Numbered sheets for a class, and their key. */
public record Worksheets(List<Lesson> lessons, int count, String seed, Paper paper) {
  private static final double HEADER_HEIGHT = 44;
  private static final double CHART_WIDTH = 300;
  private static final double CHART_HEIGHT = 160;
  private static final double CHART_SCALE = 0.62;
  private static final double TEXT_SIZE = 10.5;
  private static final double TITLE_HEIGHT = 20;
  private static final double GAP = 14;

  /** Both files or neither. With no key's file, the sheets alone. */
  public void writeTo(Path file, @Nullable Path key, boolean decimalComma, Progress progress) {
    Format.PDF.require(file);
    if (key != null) {
      Format.CSV.require(key);
    }
    List<Sheet> sheets =
        Sheet.deal(lessons, count, seed, fraction -> progress.reached(0.1 * fraction));
    try (WholeFile.Batch batch = new WholeFile.Batch()) {
      if (key != null) {
        batch.add(key, out -> writeKey(sheets, CsvWriter.forNames(out, decimalComma)));
      }
      batch.add(
          file,
          out -> {
            try (PdfWriter pdf = new PdfWriter(Messages.COMMON.get("sheet.document"))) {
              for (Sheet sheet : sheets) {
                addSheet(pdf, sheet);
                progress.reached(0.1 + 0.9 * sheet.number() / count);
              }
              pdf.save(out);
            }
          });
      batch.publish();
    }
  }

  private static void writeKey(List<Sheet> sheets, CsvWriter csv) throws IOException {
    csv.row("sheet", "seed", "lesson", "challenge", "answer", "tolerance");
    for (Sheet sheet : sheets) {
      for (Assignment task : sheet.assignments()) {
        for (Task.Blank blank : task.blanks()) {
          csv.row(
              sheet.number(),
              sheet.seed(),
              task.lesson().id(),
              task.challenge().id(),
              Decimal.snap(blank.value(), 1e-6),
              Decimal.snap(blank.tolerance(), 1e-6));
        }
      }
    }
    csv.flush();
  }

  private void addSheet(PdfWriter pdf, Sheet sheet) throws IOException {
    Rect body = paper.body();
    List<List<Assignment>> pages = new ArrayList<>();
    double room = 0;
    for (Assignment task : sheet.assignments()) {
      double height = TITLE_HEIGHT + prompt(task).height() + CHART_HEIGHT + GAP;
      if (height > room) {
        pages.add(new ArrayList<>());
        room = body.height() - HEADER_HEIGHT + GAP;
      }
      pages.get(pages.size() - 1).add(task);
      room -= height;
    }
    for (int i = 0; i < pages.size(); i++) {
      List<Assignment> tasks = pages.get(i);
      paper.addPage(
          pdf,
          Messages.COMMON.get("sheet.footer", sheet.number(), i + 1, pages.size()),
          page -> {
            paintHeader(page, sheet, body);
            double y = body.y() + HEADER_HEIGHT;
            for (Assignment task : tasks) {
              y = paintTask(page, sheet.assignments().indexOf(task) + 1, task, y) + GAP;
            }
          });
    }
  }

  private static void paintHeader(Graphics2D page, Sheet sheet, Rect body) {
    double y =
        Prose.wrap(Messages.COMMON.get("sheet.title", sheet.number()), 15, true, body.width())
            .paint(page, Color.BLACK, body.x(), body.y() - 4);
    Prose.wrap(Messages.COMMON.get("sheet.seed", sheet.seed()), 9, false, body.width())
        .paint(page, Color.BLACK, body.x(), y + 1);
    Prose.wrap(Messages.COMMON.get("sheet.name"), TEXT_SIZE, false, body.width())
        .paint(page, Color.BLACK, body.centreX() - 20, body.y());
    Paper.ruleLine(page, body.centreX() + 20, body.right(), body.y() + 13);
  }

  /** Returns where it ends. */
  private double paintTask(Graphics2D page, int number, Assignment task, double top) {
    Rect body = paper.body();
    Prose.wrap(number + ". " + task.title(), 11.5, true, body.width())
        .paint(page, Color.BLACK, body.x(), top);
    double y = prompt(task).paint(page, Color.BLACK, body.x(), top + TITLE_HEIGHT - 2) + 2;
    try (PaintTarget target = Paper.part(page, new Rect(body.x(), y, 0, 0), CHART_SCALE)) {
      SlidePainter.paintChart(
          target,
          task.unnumberedChart(),
          new Rect(0, 0, CHART_WIDTH / CHART_SCALE, CHART_HEIGHT / CHART_SCALE),
          PaintStyle.of(Theme.PRINT));
    }
    double left = body.x() + CHART_WIDTH + GAP;
    double lineY = y + 8;
    for (Task.Blank blank : task.blanks()) {
      lineY =
          Prose.wrap(blank.label(), TEXT_SIZE, false, body.right() - left)
                  .paint(page, Color.BLACK, left, lineY)
              + 20;
      Paper.ruleLine(page, left, body.right() - 40, lineY);
      Prose.wrap(blank.unit(), TEXT_SIZE, false, 40)
          .paint(page, Color.BLACK, body.right() - 35, lineY - 12);
      lineY += 6;
    }
    return y + CHART_HEIGHT;
  }

  private Prose prompt(Assignment task) {
    return Prose.wrap(
        Decimal.typeset(task.task().prompt()), TEXT_SIZE, false, paper.body().width());
  }
}
