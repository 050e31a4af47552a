package motionlab.io.export;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import motionlab.exercise.Assignment;
import motionlab.exercise.Sheet;
import motionlab.io.SetupFiles;
import motionlab.io.WholeFile;
import motionlab.lesson.Task;
import motionlab.picture.Rect;
import motionlab.render.Prose;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Progress;

/**
 * Numbered sheets for a class, and their key. A sheet does not show its seed, from which a student
 * could deal the answers. Every question can be answered from its words, so none has a chart.
 */
public record Worksheets(List<Sheet.Question> questions, int count, String seed, Paper paper) {
  private static final double HEADER_HEIGHT = 34;
  private static final double TEXT_SIZE = 10;
  private static final double NUMBER_WIDTH = 20;
  private static final double BLANK_WIDTH = 62;

  /** Below a question's words: room to work, and the line of its answers. */
  private static final double LEAST_ROOM = 48;

  private static final double MOST_ROOM = 190;

  /** All the files or none. Each key is a CSV table, or a PDF to print. */
  public void writeTo(Path file, List<Path> keys, boolean decimalComma, Progress progress) {
    Format.PDF.require(file);
    for (Path key : keys) {
      if (!SetupFiles.extension(key).equals(Format.PDF.extension())) {
        Format.CSV.require(key);
      }
      if (key.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize())) {
        throw BadInput.of("key-over-sheets", key);
      }
    }
    List<Sheet> sheets =
        Sheet.deal(questions, count, seed, fraction -> progress.reached(0.1 * fraction));
    try (WholeFile.Batch batch = new WholeFile.Batch()) {
      AnswerKey answers = new AnswerKey(sheets, seed);
      for (Path key : keys) {
        batch.add(
            key,
            out -> {
              if (Format.of(key) == Format.PDF) {
                answers.print(paper, out);
              } else {
                answers.write(CsvWriter.forNames(out, decimalComma));
              }
            });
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

  private void addSheet(PdfWriter pdf, Sheet sheet) throws IOException {
    Rect body = paper.body();
    List<Prose> prompts = sheet.assignments().stream().map(this::prompt).toList();
    List<List<Integer>> pages = new ArrayList<>();
    double left = 0;
    for (int i = 0; i < prompts.size(); i++) {
      double height = prompts.get(i).height() + LEAST_ROOM;
      if (height > left) {
        pages.add(new ArrayList<>());
        left = body.height() - HEADER_HEIGHT;
      }
      pages.get(pages.size() - 1).add(i);
      left -= height;
    }
    for (List<Integer> indices : pages) {
      double words = indices.stream().mapToDouble(i -> prompts.get(i).height()).sum();
      double room = Math.min(MOST_ROOM, (body.height() - HEADER_HEIGHT - words) / indices.size());
      paper.addPage(
          pdf,
          Messages.COMMON.get(
              "sheet.footer", sheet.number(), pages.indexOf(indices) + 1, pages.size()),
          page -> {
            paintHeader(page, sheet, body);
            double y = body.y() + HEADER_HEIGHT;
            for (int i : indices) {
              Prose.wrap((i + 1) + ".", TEXT_SIZE, true, 2 * NUMBER_WIDTH)
                  .paint(page, Color.BLACK, body.x(), y);
              y = prompts.get(i).paint(page, Color.BLACK, body.x() + NUMBER_WIDTH, y) + room;
              paintBlanks(page, sheet.assignments().get(i).blanks(), y - 10);
            }
          });
    }
  }

  private static void paintHeader(Graphics2D page, Sheet sheet, Rect body) {
    Prose.wrap(Messages.COMMON.get("sheet.title", sheet.number()), 15, true, body.width())
        .paint(page, Color.BLACK, body.x(), body.y() - 4);
    Prose.wrap(Messages.COMMON.get("sheet.name"), TEXT_SIZE, false, body.width())
        .paint(page, Color.BLACK, body.centreX() - 20, body.y());
    Paper.ruleLine(page, body.centreX() + 20, body.right(), body.y() + 13);
  }

  /** On one line, which ends at the right margin. */
  private void paintBlanks(Graphics2D page, List<Task.Blank> blanks, double lineY) {
    Function<String, Prose> words = text -> Prose.wrap(text, 9, false, paper.body().width());
    double x =
        paper.body().right()
            - blanks.stream()
                .mapToDouble(
                    blank ->
                        words.apply(blank.label()).width()
                            + BLANK_WIDTH
                            + words.apply(blank.unit()).width()
                            + 16)
                .sum();
    for (Task.Blank blank : blanks) {
      Prose label = words.apply(blank.label());
      label.paint(page, Color.BLACK, x + 10, lineY - 11);
      x += label.width() + 13;
      Paper.ruleLine(page, x, x + BLANK_WIDTH, lineY);
      Prose unit = words.apply(blank.unit());
      unit.paint(page, Color.BLACK, x + BLANK_WIDTH + 3, lineY - 11);
      x += BLANK_WIDTH + 3 + unit.width();
    }
  }

  private Prose prompt(Assignment task) {
    return Prose.wrap(
        Messages.COMMON.get(
            "caption.named", task.lesson().title(), Decimal.typeset(task.task().prompt())),
        TEXT_SIZE,
        false,
        paper.body().width() - NUMBER_WIDTH);
  }
}
