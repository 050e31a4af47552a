package motionlab.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "60fps|fps|60",
        "60 FPS|fps|60",
        "2 s|s|2",
        "500ms|s|0.5",
        "350 мс|s|0.35",
        "1/60|s|0.016666666666666666",
        "1/4 s|s|0.25",
        "0.3f|s|0.3",
        "1f/4f|s|0.25",
        "90°|°|90",
        "90°|rad|1.5707963267948966",
        "360 deg|rad|6.283185307179586",
        "50%|fraction|0.5",
        "２．５|s|2.5",
        "−2|px|-2",
        "–2,5|px|-2.5",
        "218 cm|cm|218",
        "0.07 m|cm|7",
        "218cm|m|2.18",
        "90 °/s|°/s|90",
        "150 cm/s|m/s|1.5",
        "1e3 ms|s|1",
        "3 bits|bits|3",
        "2x|×|2",
        "5 px/s²|px/s²|5"
      })
  void readsANumberAsPeopleWriteIt(String typed, String unit, double expected) {
    assertThat(Quantity.parse(typed, unit, Locale.ENGLISH)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 s|fps|wrong unit",
        "60fps|s|wrong unit",
        "50%|s|wrong unit",
        "50%|''|no unit",
        "5 m|m/s|wrong unit",
        "8 px|''|no unit",
        "1/0|s|not a number",
        "1,000 ms|s|ambiguous",
        "10²|''|not a number",
        "1½|''|not a number",
        "1 1/2|s|not a number",
        "5k|px|wrong unit",
        "1 000|px|thousands"
      })
  void refusesWhatItCouldMisread(String typed, String unit, String reason) {
    assertThatThrownBy(() -> Quantity.parse(typed, unit, Locale.ENGLISH))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aSmallNumberKeepsItsDigitsInALabel() {
    assertThat(Messages.COMMON.get("target", 0.0001)).isEqualTo("target 0.0001");
    assertThat(Messages.COMMON.get("target", 1e-15)).isEqualTo("target 0");
  }
}
