package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class PlayWindowTest extends WindowTest {
  /** Not through the robot, which neither repeats a key nor has another layout. */
  private void send(EventType<KeyEvent> type, KeyCode code, String text) {
    Node target = node("#scene", Node.class);
    onUi(
        () ->
            Event.fireEvent(
                target, new KeyEvent(type, "", text, code, false, false, false, false)));
  }

  private boolean underWay() {
    return read(() -> app.play().underWay().get());
  }

  @Test
  void enterPlaysEvenAfterAClickInTheSidebarAndAClickThereKeepsThePlay() {
    click("#lesson-jump");
    send(KeyEvent.KEY_PRESSED, KeyCode.RIGHT, "");
    assertThat(underWay()).isFalse();
    keys(KeyCode.ENTER);
    assertThat(underWay()).isTrue();
    assertThat(read(() -> showing(stage.getScene().lookup("#chart")))).isFalse();
    keys(KeyCode.SPACE);
    send(KeyEvent.KEY_PRESSED, KeyCode.UNDEFINED, "ф");
    click("#lesson-follow");
    assertThat(underWay()).isFalse();
    click("#lesson-jump");
    assertThat(setting("keys")).matches("jump:\\S+ left:\\S+");
  }

  @Test
  void twoKeysForOneWayAreOneKeyDown() {
    show("follow", "");
    click("#takeControls");
    send(KeyEvent.KEY_PRESSED, KeyCode.RIGHT, "");
    send(KeyEvent.KEY_PRESSED, KeyCode.D, "d");
    send(KeyEvent.KEY_RELEASED, KeyCode.RIGHT, "");
    send(KeyEvent.KEY_PRESSED, KeyCode.D, "d");
    click("#giveControls");
    assertThat(setting("keys")).matches("right:\\S+");
  }

  @Test
  void whilePresentingEscEndsOnlyThePlayAndKeysStillHeldDoNothing() {
    show("jump", "");
    keys(KeyCode.F5);
    keys(KeyCode.ENTER);
    for (int repeat = 0; repeat < 3; repeat++) {
      send(KeyEvent.KEY_PRESSED, KeyCode.RIGHT, "");
      send(KeyEvent.KEY_PRESSED, KeyCode.ESCAPE, "");
    }
    assertThat(underWay()).isFalse();
    assertThat(read(() -> app.workspace().presenting().get())).isTrue();
    assertThat(slide().lesson().id()).isEqualTo("jump");
    send(KeyEvent.KEY_RELEASED, KeyCode.ESCAPE, "");
    keys(KeyCode.ESCAPE);
    assertThat(read(() -> app.workspace().presenting().get())).isFalse();
  }
}
