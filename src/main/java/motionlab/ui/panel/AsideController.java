package motionlab.ui.panel;

import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.View;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.apache.commons.lang3.StringUtils;

/**
 * The formula and the question below the pictures, and the teacher's notes when they are asked for.
 */
public final class AsideController {
  private final WorkspaceModel workspace;
  private final Markdown markdown;
  private final Function<Observed<Boolean>, FormulaStrip> formula;
  private final Observed<Boolean> notesShown;

  @FXML private StackPane symbols;
  @FXML private StackPane formulaBand;
  @FXML private VBox questionBand;
  @FXML private Label asked;
  @FXML private Label answered;
  @FXML private Label presenterNotes;

  public AsideController(
      WorkspaceModel workspace,
      Markdown markdown,
      Function<Observed<Boolean>, FormulaStrip> formula,
      Observed<Boolean> notesShown) {
    this.workspace = workspace;
    this.markdown = markdown;
    this.formula = formula;
    this.notesShown = notesShown;
  }

  @FXML
  void initialize() {
    Observed<Presentation> written = workspace.slide().map(Slide::presentation);
    Observed<Boolean> showsFormula =
        written.map(words -> words.aside() == Presentation.Aside.FORMULA);
    formulaBand.getChildren().add(formula.apply(showsFormula));
    Nodes.showWhile(showsFormula, symbols, formulaBand);
    Observed.follow(
        () -> {
          Lesson lesson = workspace.current().lesson();
          if (showsFormula.get()) {
            symbols
                .getChildren()
                .setAll(markdown.formula(lesson.formulaSymbols(), lesson.defaults()));
          }
        },
        showsFormula,
        workspace.lesson(),
        markdown.appearance().theme(),
        markdown.appearance().textScale());
    Nodes.showWhile(written.map(Presentation::asks), questionBand);
    Observed.follow(
        () -> {
          Presentation presentation = written.get();
          boolean hidden = workspace.restrictions().get().hidden();
          asked.setText(presentation.question());
          // While it is hidden, the question stands in the scene's place.
          asked.setVisible(!hidden || workspace.current().view().layout() == View.Layout.CHART);
          // Its room is kept, so that the pictures stay where they are when it is revealed.
          answered.setText(presentation.answer());
          answered.setManaged(!presentation.answer().isEmpty());
          answered.setVisible(!hidden);
          Nodes.say(
              presenterNotes,
              !notesShown.get() || !workspace.presenting().get()
                  ? ""
                  : StringUtils.defaultIfBlank(
                      presentation.notes(), UiText.TEXT.get("presenter.no-notes")),
              false);
        },
        written,
        workspace.slide().map(slide -> slide.view().layout()),
        workspace.restrictions(),
        workspace.presenting(),
        notesShown);
  }
}
