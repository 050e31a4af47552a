package motionlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import motionlab.io.SetupFiles;
import motionlab.io.SetupJson;
import motionlab.io.export.Size;
import motionlab.settings.EventsParameter;
import motionlab.slide.Deck;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Quantity;
import org.junit.jupiter.api.Assertions;

/**
 * Replays the seeds in ParserFuzzTestInputs. With JAZZER_FUZZ=1, one of these is fuzzed for five
 * minutes.
 */
class ParserFuzzTest {
  private static final List<Locale> LOCALES = List.of(Locale.ENGLISH, Locale.GERMAN);
  private static final List<EventsParameter> LISTS =
      List.of(
          EventsParameter.times("hits"),
          EventsParameter.words("pushes", List.of("aim", "follow")),
          EventsParameter.points("targets"),
          EventsParameter.keys(""));

  @FuzzTest
  void numbers(byte[] input) {
    for (Locale locale : LOCALES) {
      for (String unit : List.of("", "s", "°/s", Quantity.FRACTION)) {
        unlessRefused(
            () -> Quantity.parse(new String(input, UTF_8), unit, locale),
            value ->
                assertThat(Decimal.parse(Decimal.unambiguous(Decimal.exact(value)), locale))
                    .isEqualTo(value));
      }
      unlessRefused(
          () -> Size.parse(new String(input, UTF_8), "", locale),
          size -> assertThat(size.pixelsPerPoint()).isPositive().isFinite());
    }
  }

  @FuzzTest
  void eventLists(byte[] input) {
    for (Locale locale : LOCALES) {
      for (EventsParameter list : LISTS) {
        unlessRefused(
            () -> list.parse(new String(input, UTF_8), locale),
            events ->
                assertThat(list.parse(Decimal.unambiguous(list.format(events)), locale))
                    .isEqualTo(events));
      }
    }
  }

  @FuzzTest
  void setups(byte[] input) {
    unlessRefused(
        () -> Assertions.assertDoesNotThrow(() -> read(input)),
        deck ->
            deck.ifPresent(
                opened ->
                    assertThat(
                            Assertions.assertDoesNotThrow(
                                () -> read(SetupJson.write(opened).toString().getBytes(UTF_8))))
                        .contains(opened)));
  }

  private static Optional<Deck> read(byte[] json) throws IOException {
    try {
      return Optional.of(SetupFiles.read(new ByteArrayInputStream(json)));
    } catch (BadInput | CharConversionException e) {
      return Optional.empty();
    }
  }

  /** Anything thrown but a refusal fails the test. */
  private static <T> void unlessRefused(Supplier<T> reading, Consumer<T> check) {
    T value;
    try {
      value = reading.get();
    } catch (BadInput e) {
      assertThat(e.getMessage()).isNotBlank();
      return;
    }
    check.accept(value);
  }
}
