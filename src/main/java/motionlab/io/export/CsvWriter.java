package motionlab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.stream.Collectors;
import motionlab.picture.Table;
import motionlab.text.Decimal;
import motionlab.text.Progress;

/** A table as CSV. It holds column names and numbers only, so nothing in it needs quoting. */
final class CsvWriter {
  private static final int SIGNIFICANT_DIGITS = 12;

  private CsvWriter() {}

  static void write(Table table, boolean decimalComma, OutputStream out, Progress progress)
      throws IOException {
    String separator = decimalComma ? ";" : ",";
    Writer writer = new OutputStreamWriter(out, UTF_8);
    writer.write(String.join(separator, table.columns()) + "\n");
    for (int row = 0; row < table.rowCount(); row++) {
      String line =
          Arrays.stream(table.row(row))
              .mapToObj(
                  cell -> Double.isNaN(cell) ? "" : Decimal.significant(cell, SIGNIFICANT_DIGITS))
              .collect(Collectors.joining(separator));
      writer.write((decimalComma ? line.replace('.', ',') : line) + "\n");
      progress.reached((row + 1.0) / table.rowCount());
    }
    writer.flush();
  }
}
