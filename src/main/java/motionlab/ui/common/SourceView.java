package motionlab.ui.common;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import motionlab.text.CodeText;

/** Source code, with its comments, keywords and numbers coloured. */
public final class SourceView extends TextFlow {
  private String shown = "";

  public SourceView() {
    getStyleClass().add("source");
  }

  public String source() {
    return shown;
  }

  public void show(String source) {
    if (source.equals(shown)) {
      return;
    }
    shown = source;
    List<Text> pieces = new ArrayList<>();
    CodeText.split(source, (piece, kind) -> pieces.add(Nodes.styled(new Text(piece), kind)));
    getChildren().setAll(pieces);
  }
}
