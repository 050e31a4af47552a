package motionlab.ui.common;

import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import motionlab.app.Notices;

/** Puts text on the clipboard, and says so. */
public record TextCopier(Notices notices) implements Consumer<String> {
  @Override
  public void accept(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    notices.tell(UiText.TEXT.get("notice.copied"));
  }
}
