package motionlab.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import motionlab.app.ChallengeModel;
import motionlab.app.Observed;
import motionlab.exercise.Assignment;
import motionlab.lesson.Challenge;
import motionlab.lesson.Task;
import motionlab.text.Decimal;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** Shows a challenge, and takes the student's answer. */
public final class ChallengeController {
  private final ChallengeModel challenges;
  private final Runnable handIn;
  private final List<TextField> fields = new ArrayList<>();

  @FXML private ComboBox<Challenge> kinds;
  @FXML private TextField seed;
  @FXML private Label progress;
  @FXML private Button leave;
  @FXML private Label prompt;
  @FXML private VBox meterBox;
  @FXML private ProgressBar meter;
  @FXML private Label error;
  @FXML private VBox blanks;
  @FXML private FlowPane actions;
  @FXML private Button check;
  @FXML private Button hint;
  @FXML private Label verdict;
  @FXML private Label help;

  public ChallengeController(ChallengeModel challenges, Runnable handIn) {
    this.challenges = challenges;
    this.handIn = handIn;
  }

  @FXML
  void initialize() {
    seed.setText(ChallengeModel.randomSeed());
    challenges
        .lesson()
        .subscribe(
            lesson -> {
              kinds.getItems().clear();
              Buttons.label(
                  kinds,
                  challenge ->
                      lesson.text().has("challenge." + challenge.id())
                          ? lesson.text().get("challenge." + challenge.id())
                          : "");
              kinds.getItems().setAll(lesson.challenges());
              kinds.getSelectionModel().selectFirst();
              showLatestAttempt();
            });
    kinds.valueProperty().subscribe(kind -> showProgress());
    challenges.assignment().subscribe(this::showTask);
    challenges
        .closeness()
        .subscribe(
            measured -> {
              Nodes.show(meterBox, measured.isPresent());
              measured.ifPresent(
                  closeness -> {
                    meter.setProgress(closeness.fraction());
                    error.setText(closeness.text());
                  });
            });
    challenges
        .verdict()
        .subscribe(said -> Nodes.say(verdict, Decimal.typeset(said.text()), !said.right()));
    Observed.follow(
        this::showHelp, challenges.help(), challenges.solved(), challenges.assignment());
  }

  @FXML
  void shuffle() {
    seed.setText(ChallengeModel.randomSeed());
    start();
  }

  @FXML
  void start() {
    challenges.start(kinds.getValue(), seed.getText());
  }

  @FXML
  void leave() {
    challenges.leave();
  }

  @FXML
  void check() {
    challenges.check(typed());
  }

  @FXML
  void askForHelp() {
    challenges.askForHelp();
  }

  @FXML
  void handIn() {
    handIn.run();
  }

  private void showLatestAttempt() {
    challenges
        .latestAttempt()
        .ifPresent(
            attempt -> {
              seed.setText(attempt.seed());
              kinds.getItems().stream()
                  .filter(kind -> kind.id().equals(attempt.challengeId()))
                  .forEach(kinds::setValue);
            });
  }

  private List<String> typed() {
    return fields.stream().map(TextField::getText).toList();
  }

  private void showTask(Optional<Assignment> dealt) {
    prompt.setText(
        dealt
            .map(one -> Decimal.typeset(one.task().prompt()))
            .orElse(UiText.TEXT.get("challenge.intro")));
    Nodes.show(leave, dealt.isPresent());
    Nodes.show(actions, dealt.isPresent());
    showLatestAttempt();
    fields.clear();
    blanks.getChildren().clear();
    dealt.ifPresent(one -> one.blanks().forEach(this::addBlank));
    Nodes.show(blanks, !fields.isEmpty());
    fields.stream().findFirst().ifPresent(Node::requestFocus);
  }

  private void addBlank(Task.Blank blank) {
    TextField field =
        Nodes.styled(new TextField(challenges.typed().get(fields.size())), "value", "guess");
    field.textProperty().subscribe((was, now) -> challenges.type(typed()));
    field.setId("blank-" + fields.size());
    field.setAccessibleText(blank.label());
    field.setOnAction(event -> check());
    fields.add(field);
    Label unit = new Label(blank.unit());
    unit.setMinWidth(Label.USE_PREF_SIZE);
    blanks
        .getChildren()
        .add(Nodes.styled(new HBox(Nodes.wrapped(blank.label()), field, unit), "bar"));
  }

  private void showHelp() {
    List<String> told = challenges.help().get();
    boolean open = !challenges.solved().get();
    Nodes.say(help, Decimal.typeset(String.join("\n\n", told)), false);
    fields.forEach(field -> field.setEditable(open));
    Nodes.show(check, open && !fields.isEmpty());
    Nodes.show(hint, open && told.size() < 2);
    hint.setText(
        UiText.TEXT.get(
            told.isEmpty() || fields.isEmpty() ? "challenge.hint" : "challenge.example"));
    showProgress();
  }

  private void showProgress() {
    Challenge kind = kinds.getValue();
    progress.setText(
        kind == null ? "" : UiText.TEXT.get("challenge.progress", challenges.timesSolved(kind)));
  }
}
