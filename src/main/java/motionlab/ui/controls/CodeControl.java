package motionlab.ui.controls;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import motionlab.app.Background;
import motionlab.app.Observed;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.CodeEditor.Remedy;
import motionlab.lesson.CodeEditor.Review;
import motionlab.lesson.CodeEditor.Sheet;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.script.Verdict;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.jspecify.annotations.Nullable;

/** The verdict, the user's code, its cure and its sliders, and under them the other code. */
final class CodeControl {
  private static final int MOST_ROWS = 22;
  private static final int MOST_OTHER_ROWS = 10;

  private final ParameterViews parameters;
  private final WorkspaceModel workspace;
  private final Lesson lesson;
  private final CodeEditor editor;
  private final Background background;
  private final Consumer<String> copier;
  private final Sheet first;
  private final Sheet other;
  private final CodeSheet code;
  private final CodeSheet otherCode;

  /** Each piece of work gives what is then to be done in the window. */
  private final Background.Latest<Runnable> judging;

  private final Background.Latest<Runnable> curing;
  private final Button verdict = Nodes.styled(new Button(), "ruling");
  private final Label otherProblem = Nodes.wrapped("", "complaint");
  private final Label report = Nodes.wrapped("", "hint");
  private final TitledPane details = new TitledPane();
  private final FlowPane picks = Nodes.styled(new FlowPane(), "picks");
  private final MenuButton tries = Nodes.styled(new MenuButton(), "small");
  private List<CodeEditor.Try> offeredTries = List.of();
  private final Button cure =
      Nodes.styled(new Button(UiText.TEXT.get("code.cure")), "accent", "small");
  private final Button copy = Nodes.styled(new Button(UiText.TEXT.get("code.copy")), "small");
  private final Label note = Nodes.wrapped("", "hint");
  private final VBox difference = Nodes.styled(new VBox(), "difference");
  private List<CodeEditor.Pick> shownPicks = List.of();
  private @Nullable ControlState state;
  private String judgedCode = "";
  private String cured = "";
  private int namedPlace;
  private boolean showsWorstNext;

  CodeControl(
      ParameterViews parameters,
      Background background,
      Consumer<String> copier,
      Observed<Boolean> windowClosed) {
    this.parameters = parameters;
    this.background = background;
    this.copier = copier;
    workspace = parameters.workspace();
    lesson = parameters.lesson();
    editor = lesson.editor().orElseThrow();
    first = editor.sheets().get(0);
    other = editor.sheets().get(1);
    code = new CodeSheet(workspace, lesson, first, MOST_ROWS);
    otherCode = new CodeSheet(workspace, lesson, other, MOST_OTHER_ROWS);
    windowClosed.onChange(code::dispose);
    windowClosed.onChange(otherCode::dispose);
    judging = background.latest("verdict", Runnable::run);
    curing = background.latest("cure", Runnable::run);
  }

  ControlView view(Widget.Code widget) {
    verdict.setId("verdict");
    verdict.setWrapText(true);
    verdict.setMnemonicParsing(false);
    verdict.setMaxWidth(Double.MAX_VALUE);
    verdict.setOnAction(
        event -> {
          code.goTo(namedPlace);
          code.focus();
        });
    code.onNewScript = () -> showsWorstNext = true;
    cure.setId("cure");
    HelpLine.attach(cure, UiText.TEXT.get("code.cure.help"));
    cure.setOnAction(
        event -> workspace.tryEdit(Edit.of(other.code(), cured).and(other.draft(), "")));
    copy.setId("copy-cure");
    copy.setOnAction(event -> copier.accept(cured));
    picks.setId("picks");
    tries.setId("tries");
    Buttons.fillOnOpening(
        tries, () -> offeredTries.stream().map(one -> item(one.label(), one.edit())).toList());
    tries.setText(lesson.text().get("param.trial"));
    HelpLine.attach(tries, lesson.text().get("param.trial.help"));
    otherProblem.setId("problem-" + other.code().name());
    report.setId("report");
    details.setId("details");
    details.setText(lesson.text().get("details"));
    details.setContent(report);
    details.setAnimated(false);
    details.setExpanded(false);
    details
        .expandedProperty()
        .subscribe((was, now) -> Optional.ofNullable(state).ifPresent(this::judge));
    List<ControlView> parts =
        List.of(
            new ControlView(verdict, now -> {}),
            parameters.describe(code.view(), first.code()),
            new ControlView(picks, this::showPicks),
            new ControlView(
                Nodes.styled(
                    new VBox(
                        ParameterViews.heading(lesson.text().get("cure"), copy, cure),
                        note,
                        difference),
                    "parameter"),
                now -> {}),
            new ValueSliders(parameters, new VBox()).view(widget.values()),
            new ControlView(details, this::follow),
            new ControlView(
                Nodes.styled(ParameterViews.heading(lesson.label(other.code())), "parameter"),
                now -> {}),
            parameters.describe(otherCode.view(), other.code()),
            new ControlView(
                otherProblem,
                now ->
                    Nodes.say(
                        otherProblem,
                        editor
                            .problem(now.settings(), other)
                            .map(CodeEditor.Problem::message)
                            .orElse(""),
                        true)));
    VBox column = new VBox();
    parts.forEach(part -> column.getChildren().add(part.node()));
    return ControlView.of(column, parts);
  }

  private void follow(ControlState now) {
    ControlState before = state;
    state = now;
    if (before == null
        || !before.settings().equals(now.settings())
        || !before.restrictions().equals(now.restrictions())
        || before.dragging() != now.dragging()) {
      judge(now);
    }
  }

  private void judge(ControlState now) {
    Settings settings = now.settings();
    Optional<CodeEditor.Problem> problem = editor.problem(settings, first);
    // A verdict would give a hidden answer away.
    boolean isSilent = problem.isPresent() || now.restrictions().hidden();
    Nodes.show(details, !isSilent);
    if (isSilent || !judgedCode.equals(first.text(settings))) {
      judgedCode = "";
      namedPlace = problem.map(CodeEditor.Problem::start).orElse(0);
      say(
          problem
              .map(CodeEditor.Problem::message)
              .orElse(lesson.text().get(isSilent ? "verdict.hidden" : "verdict.waiting")),
          problem.isPresent() ? "mistake" : "");
      showRemedy(new Remedy("", "", List.of()));
      code.mark(List.of(), List.of());
    }
    if (!isSilent) {
      judging.submit(() -> ifStill(settings, editor.review(settings), this::showReview));
    }
  }

  /** A result counts only while the settings are those that it was worked out for. */
  private <T> Runnable ifStill(Settings settings, T result, Consumer<T> show) {
    return () -> {
      if (state != null && state.settings().equals(settings) && !state.restrictions().hidden()) {
        show.accept(result);
      }
    };
  }

  private void say(String sentence, String kind) {
    verdict.setText(sentence);
    Stream.concat(Stream.of(Verdict.Kind.values()).map(Verdict.Kind::word), Stream.of("mistake"))
        .forEach(
            one ->
                verdict.pseudoClassStateChanged(PseudoClass.getPseudoClass(one), one.equals(kind)));
  }

  private void showReview(Review review) {
    ControlState now = Objects.requireNonNull(state);
    Settings settings = now.settings();
    boolean isNewHere = showsWorstNext || (judgedCode.isEmpty() && !code.isBeingTypedIn());
    judgedCode = review.code();
    namedPlace = review.verdict().blamed().stream().findFirst().map(span -> span.start()).orElse(0);
    say(review.sentence(), review.verdict().kind().word());
    code.mark(review.verdict().blamed(), review.skipped());
    if (isNewHere) {
      code.goTo(namedPlace);
    }
    offeredTries = review.tries();
    Nodes.show(tries, review.tries().size() > 1 && !now.restrictions().fixesSetup());
    if (showsWorstNext) {
      showsWorstNext = false;
      workspace.edit(review.showing(), code.gesture());
    }
    if (!now.dragging() && now.restrictions().allows(other.code().name())) {
      curing.submit(() -> ifStill(settings, editor.cure(settings), this::showRemedy));
    }
    if (!now.dragging() && details.isExpanded()) {
      background.run(
          () ->
              ifStill(
                  settings,
                  String.join("\n", editor.report(settings, first).stream().skip(1).toList()),
                  report::setText),
          Runnable::run);
    }
  }

  private void showRemedy(Remedy remedy) {
    cured = remedy.code();
    cure.setDisable(cured.isEmpty());
    copy.setDisable(cured.isEmpty());
    Nodes.say(note, remedy.note(), false);
    difference
        .getChildren()
        .setAll(
            remedy.difference().stream()
                .map(
                    line ->
                        Nodes.wrapped(
                            line,
                            line.startsWith("+")
                                ? "comes"
                                : line.startsWith("−") ? "goes" : "stays"))
                .toList());
  }

  private void showPicks(ControlState now) {
    List<CodeEditor.Pick> wanted = editor.picks(now.settings());
    if (!wanted.equals(shownPicks) || picks.getChildren().isEmpty()) {
      shownPicks = wanted;
      picks.getChildren().setAll(wanted.stream().map(this::menu).toList());
      picks.getChildren().add(tries);
    }
    for (int i = 0; i < wanted.size(); i++) {
      picks
          .getChildren()
          .get(i)
          .setDisable(!now.restrictions().allows(wanted.get(i).parameter().name()));
    }
  }

  private MenuButton menu(CodeEditor.Pick pick) {
    String chosen = pick.chosen().isEmpty() ? lesson.text().get("none") : pick.chosen();
    MenuButton menu =
        Nodes.styled(
            new MenuButton(
                lesson.text().get("caption.named", lesson.label(pick.parameter()), chosen)),
            "small");
    menu.setId("pick-" + pick.parameter().name());
    menu.setAccessibleText(menu.getText());
    menu.setMnemonicParsing(false);
    menu.maxWidthProperty().bind(picks.widthProperty().subtract(8));
    HelpLine.attach(menu, lesson.help(pick.parameter()));
    pick.options()
        .forEach(option -> menu.getItems().add(item(option, Edit.of(pick.parameter(), option))));
    return menu;
  }

  private MenuItem item(String label, Edit edit) {
    MenuItem item = new MenuItem(label);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> workspace.tryEdit(edit));
    return item;
  }
}
