package motionlab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import motionlab.picture.Table;
import motionlab.text.Decimal;
import motionlab.text.Progress;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.text.StringEscapeUtils;

/** Writes CSV. No text in it can become a spreadsheet's formula. */
public final class CsvWriter {
  private static final int SIGNIFICANT_DIGITS = 12;

  /** Also after a separator, since a spreadsheet set up for another one splits the cell there. */
  private static final Pattern FORMULA_START =
      Pattern.compile("(^|[;,\\t\\r\\n])(?=[\\s\"]*[=+\\-@＝＋－＠])");

  private final Writer writer;
  private final boolean decimalComma;

  private CsvWriter(OutputStream out, boolean decimalComma) {
    this.writer = new OutputStreamWriter(out, UTF_8);
    this.decimalComma = decimalComma;
  }

  /** For a table with names in it: without a byte-order mark, Excel on Windows garbles them. */
  public static CsvWriter forNames(OutputStream out, boolean decimalComma) throws IOException {
    out.write(ByteOrderMark.UTF_8.getBytes());
    return new CsvWriter(out, decimalComma);
  }

  static void write(Table table, boolean decimalComma, OutputStream out, Progress progress)
      throws IOException {
    CsvWriter csv = new CsvWriter(out, decimalComma);
    csv.row(table.columns().toArray());
    for (int row = 0; row < table.rowCount(); row++) {
      csv.row(Arrays.stream(table.row(row)).boxed().toArray());
      progress.reached((row + 1.0) / table.rowCount());
    }
    csv.flush();
  }

  /** Each cell is a number or text. A number that is not finite is an empty cell. */
  public void row(Object... cells) throws IOException {
    writer.write(
        Arrays.stream(cells)
            .map(this::cell)
            .collect(Collectors.joining(decimalComma ? ";" : ",", "", "\n")));
  }

  public void flush() throws IOException {
    writer.flush();
  }

  private String cell(Object value) {
    if (value instanceof Number number) {
      String digits =
          Double.isFinite(number.doubleValue())
              ? Decimal.significant(number.doubleValue(), SIGNIFICANT_DIGITS)
              : "";
      return decimalComma ? digits.replace('.', ',') : digits;
    }
    String text =
        StringEscapeUtils.escapeCsv(FORMULA_START.matcher(value.toString()).replaceAll("$1'"));
    return text.contains(";") && !text.startsWith("\"") ? '"' + text + '"' : text;
  }
}
