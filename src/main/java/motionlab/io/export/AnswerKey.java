package motionlab.io.export;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import motionlab.exercise.Assignment;
import motionlab.exercise.Sheet;
import motionlab.lesson.Task;
import motionlab.picture.Rect;
import motionlab.render.Prose;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** The answers to a set of worksheets. */
record AnswerKey(List<Sheet> sheets, String seed) {
  private static final double TEXT_SIZE = 8.5;
  private static final double ROW_HEIGHT = 15;
  private static final double FIRST_COLUMN_WIDTH = 34;
  private static final int COLUMNS_A_PAGE = 12;

  /** One blank of one question, each counted from 0. */
  private record Column(int question, int blank) {
    Task.Blank on(Sheet sheet) {
      return sheet.assignments().get(question).blanks().get(blank);
    }
  }

  /** A row for each blank. */
  void write(CsvWriter csv) throws IOException {
    csv.row("sheet", "seed", "lesson", "challenge", "answer", "tolerance", "question");
    for (Sheet sheet : sheets) {
      for (Column column : columns()) {
        Assignment task = sheet.assignments().get(column.question());
        csv.row(
            sheet.number(),
            sheet.seed(),
            task.lesson().id(),
            task.challenge().id(),
            Decimal.snap(column.on(sheet).value(), 1e-6),
            Decimal.snap(column.on(sheet).tolerance(), 1e-6),
            column.question() + 1);
      }
    }
    csv.flush();
  }

  /** One table, with a row for each sheet and a column for each blank. */
  void print(Paper paper, OutputStream out) throws IOException {
    List<Column> columns = columns();
    int rowsAPage = (int) (paper.body().height() / ROW_HEIGHT) - 5;
    try (PdfWriter pdf = new PdfWriter(Messages.COMMON.get("key.title"))) {
      for (int row = 0; row < sheets.size(); row += rowsAPage) {
        List<Sheet> rows = sheets.subList(row, Math.min(sheets.size(), row + rowsAPage));
        for (int first = 0; first < columns.size(); first += COLUMNS_A_PAGE) {
          List<Column> part =
              columns.subList(first, Math.min(columns.size(), first + COLUMNS_A_PAGE));
          paper.addPage(
              pdf,
              Messages.COMMON.get("sheet.seed", seed),
              page -> paint(page, paper.body(), rows, part));
        }
      }
      pdf.save(out);
    }
  }

  private void paint(Graphics2D page, Rect body, List<Sheet> rows, List<Column> columns) {
    double y =
        Prose.wrap(Messages.COMMON.get("key.title"), 15, true, body.width())
                .paint(page, Color.BLACK, body.x(), body.y())
            + 8;
    y = paintRow(page, body, y, Messages.COMMON.get("key.sheet"), columns, this::heading, true);
    for (Sheet sheet : rows) {
      y =
          paintRow(
              page,
              body,
              y,
              Integer.toString(sheet.number()),
              columns,
              column -> rounded(column.on(sheet)),
              false);
    }
    paintRow(page, body, y, "±", columns, column -> tolerance(column, rows), true);
  }

  private static double paintRow(
      Graphics2D page,
      Rect body,
      double y,
      String first,
      List<Column> columns,
      Function<Column, String> cell,
      boolean bold) {
    double width = Math.min(70, (body.width() - FIRST_COLUMN_WIDTH) / columns.size());
    Prose.wrap(first, TEXT_SIZE, true, body.width()).paint(page, Color.BLACK, body.x(), y + 1);
    for (int i = 0; i < columns.size(); i++) {
      Prose text = Prose.wrap(cell.apply(columns.get(i)), TEXT_SIZE, bold, body.width());
      text.paint(
          page, Color.BLACK, body.x() + FIRST_COLUMN_WIDTH + (i + 1) * width - text.width(), y + 1);
    }
    Paper.ruleLine(
        page, body.x(), body.x() + FIRST_COLUMN_WIDTH + columns.size() * width, y + ROW_HEIGHT - 1);
    return y + ROW_HEIGHT;
  }

  /** Such as 3, or 3b for the second of several blanks. */
  private String heading(Column column) {
    boolean several = sheets.get(0).assignments().get(column.question()).blanks().size() > 1;
    return (column.question() + 1) + (several ? Character.toString('a' + column.blank()) : "");
  }

  /** Some tolerances are a share of the answer. */
  private static String tolerance(Column column, List<Sheet> rows) {
    Task.Blank blank = column.on(rows.get(0));
    return rows.stream().allMatch(sheet -> column.on(sheet).tolerance() == blank.tolerance())
        ? Decimal.significant(blank.tolerance(), 2)
        : Decimal.significant(100 * blank.tolerance() / Math.abs(blank.value()), 2) + "%";
  }

  private static String rounded(Task.Blank blank) {
    return Decimal.typeset(Decimal.rounded(blank.value(), blank.tolerance() < 0.05 ? 3 : 2));
  }

  private List<Column> columns() {
    List<Assignment> tasks = sheets.get(0).assignments();
    return IntStream.range(0, tasks.size())
        .boxed()
        .flatMap(
            question ->
                IntStream.range(0, tasks.get(question).blanks().size())
                    .mapToObj(blank -> new Column(question, blank)))
        .toList();
  }
}
