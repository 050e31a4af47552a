package motionlab.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.picture.Table;
import motionlab.text.Resources;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Cells of each lesson's table against those of an independent implementation. */
class ReferenceValuesTest {
  @TestFactory
  Stream<DynamicTest> everyCellAgrees() {

    return Stream.of("/values.tsv", "/level.tsv")
        .flatMap(
            file ->
                Resources.read(getClass(), file)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .skip(1))
        .map(line -> line.split("\t", -1))
        .map(row -> DynamicTest.dynamicTest(String.join(" ", row), () -> check(row)));
  }

  private static void check(String[] row) {
    Table table = Fixtures.run(row[0], row[1]).table();
    double[] cells =
        IntStream.range(0, table.rowCount())
            .mapToObj(table::row)
            .filter(
                candidate ->
                    candidate[0] == Double.parseDouble(row[2])
                        && candidate[1] == Double.parseDouble(row[3]))
            .findFirst()
            .orElseThrow();
    double expected = Double.parseDouble(row[5]);
    assertThat(cells[table.columns().indexOf(row[4])])
        .as(String.join(" ", row))
        .isCloseTo(expected, within(1e-6 * Math.max(1, Math.abs(expected))));
  }
}
