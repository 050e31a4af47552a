package motionlab.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Source code, with its comments, keywords and numbers coloured. */
public final class SourceView extends TextFlow {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>/\\*[\\s\\S]*?\\*/|//.*|#.*)|(?<keyword>\\b(?:public|private|static|final|const|class|record|struct|func|var|return|new|if|else|for|while|double|float|int|long|bool|boolean|void|true|false)\\b)|(?<number>\\b\\d[\\d._]*(?:[eE]-?\\d+)?[fL]?\\b)");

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
    Matcher token = TOKEN.matcher(source);
    int end = 0;
    while (token.find()) {
      pieces.add(Nodes.styled(new Text(source.substring(end, token.start())), "prose"));
      pieces.add(
          Nodes.styled(
              new Text(token.group()),
              Stream.of("comment", "keyword", "number")
                  .filter(kind -> token.group(kind) != null)
                  .findFirst()
                  .orElseThrow()));
      end = token.end();
    }
    pieces.add(Nodes.styled(new Text(source.substring(end)), "prose"));
    getChildren().setAll(pieces);
  }
}
