package motionlab.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import motionlab.Damage;
import motionlab.text.BadInput;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventsParameterTest {
  private static final EventsParameter PUSHES =
      EventsParameter.words("pushes", List.of("follow", "aim"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "aim@0.5 follow@2",
        "AIM@0,5  Follow@2",
        " aim@.5, follow@2.0,",
        "aim@0.5;\tfollow@2\r\n",
        "aim @ 0.5 follow @2"
      })
  void readsAListAsPeopleTypeIt(String typed) {
    assertThat(PUSHES.parse(typed, Locale.ENGLISH))
        .containsExactly(Event.word("aim", 0.5), Event.word("follow", 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "aim|NAME@TIME",
        "aim@|number is missing",
        "aym@1|Did you mean “aim”",
        "aim@61|0 to 60 s",
        "aim@1@2|NAME@TIME",
        "aim@1,follow@2|spaces between"
      })
  void namesTheEntryThatIsWrong(String typed, String reason) {
    assertThatThrownBy(() -> PUSHES.parse("follow@0 " + typed, Locale.ENGLISH))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("“" + typed + "”", reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0, 0.3, 0.9|en|0 0.3 0.9",
        "0,0.3,0.9|en|0 0.3 0.9",
        "0 0,3|en|0 0.3",
        "0;0,3|en|0 0.3",
        "0,05|en|0.05",
        "1,2|de|1.2",
        "0,5, 1,5|ru|0.5 1.5",
        "500 ms 1s|en|0.5 1"
      })
  void readsCommasByWhatStandsAroundThem(String typed, String language, String expected) {
    EventsParameter hits = EventsParameter.times("hits");
    assertThat(hits.format(hits.parse(typed, Locale.forLanguageTag(language)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,2", "0, 1,2", " 1,2 "})
  void aCommaThatCouldBeEitherIsRefusedWithBothSpellings(String typed) {
    assertThatThrownBy(() -> EventsParameter.times("hits").parse(typed, Locale.ENGLISH))
        .hasMessageContainingAll("ambiguous", "1.2", "1 2");
  }

  @Test
  void refusesMoreThanItsLimit() {
    assertThatThrownBy(() -> PUSHES.parse("aim@1 ".repeat(201), Locale.ENGLISH))
        .hasMessageContainingAll("201", "200");
  }

  @Property(seed = "3", tries = 1000)
  void damagedListsLoadOrGetAMessage(@ForAll long seed) {
    String damaged =
        new String(
            Damage.to("aim@0.5 follow@2 aim@2,25 follow@60".getBytes(UTF_8), new Random(seed)),
            UTF_8);
    try {
      List<Event> events = PUSHES.parse(damaged, Locale.ENGLISH);
      assertThat(PUSHES.parse(PUSHES.format(events), Locale.ENGLISH)).isEqualTo(events);
    } catch (BadInput e) {
      assertThat(e.getMessage()).contains("entry");
    }
  }
}
