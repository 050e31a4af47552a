package motionlab.ui.panel;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import motionlab.slide.Slide;
import motionlab.text.Resources;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;

/** The slide's notes, the lesson's explanation, and the chart in one sentence. */
final class ExplainTab extends ScrollPane {
  private List<Object> shown = List.of();

  ExplainTab(Lab lab, ObservableValue<Boolean> showing) {
    setFitToWidth(true);
    setFocusTraversable(true);
    setAccessibleText(Ui.TEXT.get("tab.explain"));
    Label notes = Ui.wrapped("", "notes");
    notes.setMaxWidth(Double.MAX_VALUE);
    Runnable update =
        () ->
            lab.studio()
                .latest()
                .filter(print -> showing.getValue())
                .ifPresent(
                    print -> {
                      Slide slide = print.order().slide();
                      notes.setText(slide.notes());
                      Ui.show(notes, !slide.notes().isEmpty());
                      List<Object> wanted =
                          List.of(slide.lesson(), lab.theme(), lab.appearance().textScale().get());
                      if (!wanted.equals(shown)) {
                        shown = wanted;
                        setContent(
                            Ui.styled(
                                new VBox(
                                    notes,
                                    Markdown.render(
                                        lab,
                                        Resources.read(slide.lesson().getClass(), "explain.md"))),
                                "tab-page"));
                        setVvalue(0);
                      }
                    });
    // After the pictures, so that the text does not hold up the first of them.
    lab.studio().onPrint(print -> Platform.runLater(update));
    showing.subscribe(now -> update.run());
  }
}
