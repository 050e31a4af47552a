package motionlab.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import motionlab.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyPressesTest {
  private static final EventsParameter KEYS = EventsParameter.keys("");

  private static KeyPresses atTenFps(String entries) {
    return new KeyPresses(KEYS.parse(entries, Locale.ENGLISH), frame -> frame / 10.0);
  }

  private static List<Integer> frames(IntPredicate test) {
    return IntStream.rangeClosed(0, 20).filter(test).boxed().toList();
  }

  @Test
  void aKeyIsDownInTheFramesThatStartWhileItIsHeld() {
    KeyPresses keys = atTenFps("jump:0.2@0.1");
    assertThat(frames(frame -> keys.pressed(Key.JUMP, frame))).containsExactly(2);
    assertThat(frames(frame -> keys.down(Key.JUMP, frame))).containsExactly(2, 3);
    assertThat(frames(frame -> keys.released(Key.JUMP, frame))).containsExactly(4);
    assertThat(frames(frame -> keys.down(Key.LEFT, frame))).isEmpty();
  }

  @Test
  void aTapBetweenTwoFramesIsNotLost() {
    KeyPresses keys = atTenFps("jump:0@0 jump:0.001@0.51");
    assertThat(frames(frame -> keys.pressed(Key.JUMP, frame))).containsExactly(1, 7);
    assertThat(frames(frame -> keys.down(Key.JUMP, frame))).containsExactly(1, 7);
  }

  @Test
  void overlappingEntriesAreOneKeyDownAndOppositeKeysCancel() {
    KeyPresses keys = atTenFps("right:0.1@0.1 right:0.5@0 left:0.3@0.4");
    assertThat(IntStream.rangeClosed(0, 8).map(frame -> keys.axis(Key.LEFT, Key.RIGHT, frame)))
        .containsExactly(0, 1, 1, 1, 1, 0, -1, -1, 0);
  }

  @Test
  void readsWhatItWritesUpToItsLimit() {
    List<Event> entries = KEYS.parse("Right : 1,5 @ 0; jump:400 ms@0.6", Locale.GERMAN);
    assertThat(KEYS.format(entries)).isEqualTo("right:1.5@0 jump:0.4@0.6");
    assertThat(KEYS.parse("up:1@1 ".repeat(4000), Locale.ENGLISH)).hasSize(4000);
    assertThatThrownBy(() -> KEYS.parse("up:1@1 ".repeat(4001), Locale.ENGLISH))
        .isInstanceOf(BadInput.class);
  }

  @ParameterizedTest
  @CsvSource({"jump@1,KEY:SECONDS@TIME", "jumb:1@0,“jump”", "left:-1@0,0 to 60", "up:1@61,0 to 60"})
  void namesTheEntryThatIsWrong(String typed, String reason) {
    assertThatThrownBy(() -> KEYS.parse(typed, Locale.ENGLISH))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(typed, reason);
  }
}
