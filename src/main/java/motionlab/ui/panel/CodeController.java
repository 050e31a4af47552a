package motionlab.ui.panel;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import motionlab.app.Derived;
import motionlab.app.Mode;
import motionlab.app.Moment;
import motionlab.app.Observed;
import motionlab.app.Start;
import motionlab.app.Value;
import motionlab.app.WorkspaceModel;
import motionlab.code.Language;
import motionlab.lesson.Lesson;
import motionlab.lesson.Snippet;
import motionlab.lessons.Catalogue;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.SourceView;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Shows the lesson's method with the present constants, exactly as Copy gives it. */
public final class CodeController {
  private final WorkspaceModel workspace;
  private final Derived derived;
  private final Consumer<String> copier;
  private final Observed<Boolean> showing;
  private final Value<Language> chosen = new Value<>(Language.JAVA);
  private @Nullable Snippet snippet;

  @FXML private ComboBox<Language> languages;
  @FXML private SourceView code;
  @FXML private Button yourCode;

  public CodeController(
      WorkspaceModel workspace,
      Derived derived,
      Consumer<String> copier,
      Observed<Boolean> showing) {
    this.workspace = workspace;
    this.derived = derived;
    this.copier = copier;
    this.showing = showing;
  }

  @FXML
  void initialize() {
    Buttons.label(languages, Language::label);
    languages.setOnAction(
        event -> {
          if (languages.getValue() != null) {
            chosen.set(languages.getValue());
          }
        });
    chosen.onChange(this::translate);
    Nodes.showWhile(
        workspace
            .slide()
            .map(
                slide ->
                    workspace.mode().get().allows(Mode.Right.COPY)
                        && slide.lesson().asYourCode(slide.settings()).isPresent()),
        yourCode);
    Observed<Boolean> isOwn = workspace.lesson().map(lesson -> lesson.editor().isPresent());
    Nodes.showWhile(isOwn.map(own -> !own), languages);
    derived.follow(
        showing,
        moment ->
            Map.entry(moment.slideRun().slide().lesson(), moment.slideRun().slide().settings()),
        shown -> ownCode(shown.getKey(), shown.getValue()),
        own -> own.ifPresent(code::show));
    derived.follow(
        showing,
        Moment::run,
        run -> {
          Snippet next = run.snippet();
          return Map.entry(
              next,
              Arrays.stream(Language.values()).filter(language -> language.suits(next)).toList());
        },
        result -> {
          snippet = result.getKey();
          Language wanted = chosen.get();
          if (!languages.getItems().equals(result.getValue())) {
            languages.getItems().setAll(result.getValue());
          }
          languages.setValue(
              result.getValue().contains(wanted) ? wanted : result.getValue().get(0));
          chosen.set(languages.getValue());
          translate();
        });
  }

  @FXML
  void copy() {
    copier.accept(code.source());
  }

  @FXML
  void openInYourCode() {
    Slide slide = workspace.current();
    Lesson editing = Catalogue.lesson("your-code");
    slide
        .lesson()
        .asYourCode(slide.settings())
        .ifPresent(
            words ->
                workspace.explore(
                    Slide.fresh(editing).with(editing.settings(words)), Start.PLAYING));
  }

  /** In a lesson that runs the user's code: its cure, or else the code itself. */
  private Optional<String> ownCode(Lesson lesson, Settings settings) {
    return lesson
        .editor()
        .map(
            editor ->
                StringUtils.defaultIfEmpty(
                    editor.cure(settings).code(), settings.get(editor.sheets().get(0).code())));
  }

  private void translate() {
    Snippet present = snippet;
    Language language = chosen.get();
    if (present != null
        && workspace.current().lesson().editor().isEmpty()
        && languages.getItems().contains(language)) {
      derived.background().run(() -> language.translate(present), code::show);
    }
  }
}
