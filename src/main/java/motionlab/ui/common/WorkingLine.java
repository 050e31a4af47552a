package motionlab.ui.common;

import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import motionlab.app.Highlight;
import motionlab.app.Value;
import motionlab.picture.Theme;
import motionlab.picture.Working;
import motionlab.text.Decimal;

/** One line of a frame's arithmetic. Pointing at a term lights up its slider and its curve. */
public final class WorkingLine extends TextFlow {
  private final Value<Highlight> highlight;

  public WorkingLine(Value<Highlight> highlight) {
    this.highlight = highlight;
    focusedProperty().subscribe((was, focused) -> light(this, focused));
  }

  public void show(Working line, Theme theme) {
    Nodes.fit(
        getChildren(),
        line.terms().size(),
        () -> {
          Text text = new Text();
          text.hoverProperty().subscribe((was, over) -> light(text, over));
          return text;
        });
    for (int i = 0; i < line.terms().size(); i++) {
      Working.Term term = line.terms().get(i);
      Text text = (Text) getChildren().get(i);
      text.setText(Decimal.typeset(term.text()));
      text.setFill(FxColours.colour(term.colour(), theme));
      text.setUnderline(!term.parameter().isEmpty());
      text.setUserData(new Highlight(term.parameter(), line.seriesId()));
    }
    setAccessibleText(line.label() + ": " + line.text());
    setUserData(
        new Highlight(
            line.terms().stream()
                .map(Working.Term::parameter)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(""),
            line.seriesId()));
  }

  private void light(Node node, boolean on) {
    highlight.set(on && node.getUserData() instanceof Highlight lit ? lit : Highlight.NONE);
  }
}
