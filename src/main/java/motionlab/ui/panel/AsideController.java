package motionlab.ui.panel;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.app.Derived;
import motionlab.app.Observed;
import motionlab.app.WorkspaceModel;
import motionlab.code.Excerpt;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.SourceView;
import motionlab.ui.common.UiText;
import org.apache.commons.lang3.StringUtils;

/** What the class sees beside the pictures, and the teacher's notes when they are asked for. */
public final class AsideController {
  private final WorkspaceModel workspace;
  private final Derived derived;
  private final Function<Observed<Boolean>, FormulaStrip> formula;
  private final Observed<Boolean> notesShown;

  @FXML private StackPane formulaBand;
  @FXML private VBox questionBand;
  @FXML private Label asked;
  @FXML private Label answered;
  @FXML private Label presenterNotes;

  public AsideController(
      WorkspaceModel workspace,
      Derived derived,
      Function<Observed<Boolean>, FormulaStrip> formula,
      Observed<Boolean> notesShown) {
    this.workspace = workspace;
    this.derived = derived;
    this.formula = formula;
    this.notesShown = notesShown;
  }

  @FXML
  void initialize() {
    Observed<Boolean> showsFormula = showing(Presentation.Aside.FORMULA);
    formulaBand.getChildren().add(formula.apply(showsFormula));
    Nodes.showWhile(showsFormula, formulaBand);
    Nodes.showWhile(showing(Presentation.Aside.QUESTION), questionBand);
    Observed<Presentation> written = workspace.slide().map(Slide::presentation);
    Observed.follow(
        () -> {
          Presentation presentation = written.get();
          asked.setText(presentation.question());
          // Its room is kept, so that the pictures stay where they are when it is revealed.
          answered.setText(presentation.answer());
          answered.setManaged(!presentation.answer().isEmpty());
          answered.setVisible(!workspace.restrictions().get().hidden());
          Nodes.say(
              presenterNotes,
              !notesShown.get() || !workspace.presenting().get()
                  ? ""
                  : StringUtils.defaultIfBlank(
                      presentation.notes(), UiText.TEXT.get("presenter.no-notes")),
              false);
        },
        written,
        workspace.restrictions(),
        workspace.presenting(),
        notesShown);
  }

  /** The code stands at the side, where it has the height. */
  public void showCodeIn(ScrollPane side) {
    SourceView code = Nodes.styled(new SourceView(), "tab-page");
    side.setContent(code);
    Observed<Boolean> showsCode = showing(Presentation.Aside.CODE);
    Nodes.showWhile(showsCode, side);
    derived.follow(
        showsCode,
        moment -> Map.entry(moment.run(), ownCode(moment.slideRun().slide())),
        shown -> shown.getValue().orElseGet(() -> Excerpt.of(shown.getKey().snippet())),
        code::show);
  }

  private static Optional<String> ownCode(Slide slide) {
    return slide
        .lesson()
        .editor()
        .map(
            editor ->
                editor.pages().stream()
                    .map(page -> slide.settings().get(page.code()))
                    .collect(Collectors.joining("\n\n\n")));
  }

  private Observed<Boolean> showing(Presentation.Aside aside) {
    return workspace
        .slide()
        .map(slide -> workspace.presenting().get() && slide.presentation().aside() == aside);
  }
}
