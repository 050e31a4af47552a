package motionlab.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "16.5|ru|16.5",
        "16.5|de|16.5",
        "16,5|en|16.5",
        "16,5|tr|16.5",
        "1,000|de|1",
        "1.000|en|1",
        "0,125|en|0.125",
        "' −2,5 '|en|-2.5",
        "+.5|en|0.5",
        "1E-2|de|0.01"
      })
  void takesAPointOrACommaInAnyLocale(String typed, String language, double expected) {
    assertThat(Decimal.parse(typed, Locale.forLanguageTag(language))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,000|en|ambiguous. Write 1 or 1000",
        "12.500|de|Write 12,5 or 12500",
        "1,000.5|en|thousands",
        "1 000|ru|thousands",
        "abc|en|not a number",
        "NaN|en|not a number",
        "Infinity|en|not a number",
        "1e999|en|not a number",
        "0x10|en|not a number",
        "1d|en|not a number",
        "''|en|number is missing"
      })
  void refusesWhatItCannotBeSureOf(String typed, String language, String reason) {
    assertThatThrownBy(() -> Decimal.parse(typed, Locale.forLanguageTag(language)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(reason);
  }

  @Test
  void neverWritesMinusZeroOrBinaryDust() {
    assertThat(
            List.of(
                Decimal.fixed(-1e-9, 2),
                Decimal.rounded(-0.0, 2),
                Decimal.exact(Decimal.snap(0.1 + 0.2, 0.05)),
                Decimal.exact(0.016)))
        .containsExactly("0.00", "0", "0.3", "0.016");
  }

  @Property(seed = "2")
  void whatACommandWritesReadsBackEverywhere(
      @ForAll @IntRange(min = -2_000_000, max = 2_000_000) int thousandths) {
    double value = thousandths / 1000.0;
    for (Locale locale : List.of(Locale.ENGLISH, Locale.GERMAN, Locale.FRENCH)) {
      assertThat(Decimal.parse(Decimal.unambiguous(Decimal.exact(value)), locale)).isEqualTo(value);
    }
  }
}
