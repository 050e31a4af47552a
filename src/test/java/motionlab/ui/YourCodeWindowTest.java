package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import motionlab.lessons.Catalogue;
import motionlab.ui.common.SourceView;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class YourCodeWindowTest extends WindowTest {
  private CodeArea editor() {
    CodeArea area = node("#editor-code", CodeArea.class);
    onUi(area::requestFocus);
    return area;
  }

  @Test
  void singleKeysTypeAndAMistakeIsMarkedWhereItIs() {
    show("your-code", "code=x = 1");
    CodeArea area = editor();
    onUi(() -> area.moveTo(area.getLength()));
    keys(KeyCode.SPACE);
    keys(KeyCode.B);
    assertThat(read(() -> area.getText())).isEqualTo("x = 1 b");
    assertThat(read(() -> app.playback().playing().get())).isFalse();
    assertThat(moment().hidden()).isFalse();
    assertThat(setting("code")).isEqualTo("x = 1 ");
    assertThat(node("#verdict", Button.class).getText()).startsWith("Line 1, column 1");
    assertThat(read(() -> area.getStyleOfChar(6))).contains("mistake");
  }

  @Test
  void aPastedScriptGetsItsSlidersItsChoicesAndItsCure() {
    show("your-code", "");
    CodeArea area = editor();
    onUi(
        () -> {
          Clipboard.getSystemClipboard()
              .setContent(Map.of(DataFormat.PLAIN_TEXT, "age += dt\r\np = lerp(p, goal, share)"));
          area.selectAll();
          area.paste();
        });
    settle();
    assertThat(setting("other-code")).isEmpty();
    typeInto("#field-share", "0.2");
    keys(KeyCode.ENTER);
    assertThat(setting("values")).isEqualTo("share:0.2");
    assertThat(node("#verdict", Button.class).getText()).startsWith("Line 2 runs once a frame");
    assertThat(read(() -> area.getStyleOfChar(12))).contains("blamed");
    click("#cure");
    assertThat(setting("other-code")).contains("pow(1.0 - share, dt * 60.0)");
    click("#tab-code");
    assertThat(node("#code", SourceView.class).source()).isEqualTo(setting("other-code"));
    onUi(node("#pick-follow", MenuButton.class).getItems().get(0)::fire);
    assertThat(moment().run().cell("code", 0, 1)).isCloseTo(1, within(1e-9));
  }

  @Test
  void aPasteThatIsTooLongIsRefusedInWords() {
    show("your-code", "code=x = 1");
    CodeArea area = editor();
    onUi(
        () -> {
          Clipboard.getSystemClipboard()
              .setContent(Map.of(DataFormat.PLAIN_TEXT, "x += dt;\n".repeat(12_223)));
          area.selectAll();
          area.paste();
        });
    settle();
    assertThat(notice()).containsPattern("100,?000");
    assertThat(setting("code")).isEqualTo("x = 1");
    assertThat(read(() -> area.getText())).isEqualTo("x = 1");
  }

  @Test
  void theCodeStandsBesideThePicturesOnlyWhilePresenting() {
    onUi(() -> workspace.go(work -> work.visiting(Catalogue.lesson("your-code"))));
    settle();
    Node card = read(() -> stage.getScene().lookup("#words").getParent());
    assertThat(read(card::isVisible)).isFalse();
    onUi(() -> workspace.present(true));
    settle();
    assertThat(read(card::isVisible)).isTrue();
  }

  @Test
  void aLessonsMethodsOpenInYourCode() {
    show("divide", "weight=5");
    click("#tab-code");
    click("#yourCode");
    assertThat(editor().getText()).contains("weight = 5");
    assertThat(moment().run().cells(0, 1)).containsExactly(new double[] {20, 20}, within(1e-9));
  }
}
