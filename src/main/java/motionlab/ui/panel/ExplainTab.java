package motionlab.ui.panel;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.lesson.Lesson;
import motionlab.slide.Slide;
import motionlab.text.Languages;
import motionlab.ui.common.Appearance;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** The slide's notes, and the lesson's explanation. */
public final class ExplainTab extends ScrollPane {
  private List<Object> shown = List.of();

  public ExplainTab(Observed<Slide> slide, Markdown markdown, Observed<Boolean> showing) {
    setFitToWidth(true);
    setFocusTraversable(true);
    setAccessibleText(UiText.TEXT.get("tab.explain"));
    Label notes = Nodes.wrapped("", "notes");
    notes.setMaxWidth(Double.MAX_VALUE);
    slide.map(Slide::notes).subscribe(text -> Nodes.say(notes, text, false));
    Appearance appearance = markdown.appearance();
    Observed.follow(
        () -> {
          Lesson lesson = slide.get().lesson();
          List<Object> wanted =
              List.of(lesson, appearance.theme().get(), appearance.textScale().get());
          if (showing.get() && slide.get().hasLesson() && !wanted.equals(shown)) {
            shown = wanted;
            setContent(
                Nodes.styled(
                    new VBox(
                        notes,
                        markdown.render(lesson, Languages.read(lesson.getClass(), "explain.md"))),
                    "tab-page"));
            setVvalue(0);
          }
        },
        slide.map(Slide::lesson),
        appearance.theme(),
        appearance.textScale(),
        showing);
  }
}
