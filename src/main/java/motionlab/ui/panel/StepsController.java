package motionlab.ui.panel;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.app.StepsModel;
import motionlab.exercise.Step;
import motionlab.text.Decimal;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** Shows the present step, takes the student's prediction, and ends with the recap. */
public final class StepsController {
  private final StepsModel steps;
  private final Markdown markdown;
  private final ToggleGroup options = new ToggleGroup();
  private final TextField guess = Nodes.styled(new TextField(), "value", "guess");
  private List<Object> shown = List.of();

  @FXML private VBox intro;
  @FXML private VBox walk;
  @FXML private Label heading;
  @FXML private Button back;
  @FXML private Button next;
  @FXML private Button reveal;
  @FXML private VBox question;
  @FXML private VBox answer;
  @FXML private Label verdict;

  public StepsController(StepsModel steps, Markdown markdown) {
    this.steps = steps;
    this.markdown = markdown;
  }

  @FXML
  void initialize() {
    guess.setId("guess");
    guess.setAccessibleText(UiText.TEXT.get("steps.guess"));
    guess.setOnAction(event -> reveal());
    steps
        .place()
        .subscribe(
            place -> {
              intro.setVisible(place.isEmpty());
              walk.setVisible(place.isPresent());
              place.ifPresentOrElse(this::show, () -> shown = List.of());
            });
  }

  @FXML
  void start() {
    steps.start();
  }

  @FXML
  void back() {
    steps.move(-1);
  }

  @FXML
  void next() {
    steps.move(1);
  }

  @FXML
  void leave() {
    steps.leave();
  }

  @FXML
  void reveal() {
    steps.reveal(options.getToggles().indexOf(options.getSelectedToggle()), guess.getText());
  }

  private void show(StepsModel.Place place) {
    Nodes.say(verdict, Decimal.typeset(place.verdict().text()), !place.verdict().right());
    List<Object> wanted = List.of(place.steps(), place.index(), place.revealed());
    if (wanted.equals(shown)) {
      return;
    }
    shown = wanted;
    back.setDisable(place.index() == 0);
    Nodes.show(reveal, place.step().isPresent() && !place.revealed());
    Nodes.show(next, place.revealed());
    next.setText(
        UiText.TEXT.get(place.index() + 1 < place.steps().size() ? "steps.next" : "steps.finish"));
    place.step().ifPresentOrElse(step -> showStep(place, step), () -> showRecap(place));
  }

  private void showStep(StepsModel.Place place, Step step) {
    heading.setText(
        UiText.TEXT.get("steps.heading", place.index() + 1, place.steps().size(), step.title()));
    question.getChildren().setAll(markdown.render(place.lesson(), step.question()));
    answer
        .getChildren()
        .setAll(
            place.revealed()
                ? List.of(markdown.render(place.lesson(), step.explanation()))
                : input(step.prediction()));
    (place.revealed()
            ? next
            : step.prediction() instanceof Step.Guess
                ? guess
                : step.prediction() instanceof Step.Choice ? answer.getChildren().get(0) : reveal)
        .requestFocus();
  }

  private void showRecap(StepsModel.Place place) {
    heading.setText(UiText.TEXT.get("steps.recap"));
    question
        .getChildren()
        .setAll(markdown.render(place.lesson(), place.lesson().text().get("recap")));
    answer
        .getChildren()
        .setAll(
            Nodes.wrapped(
                place
                    .nextLesson()
                    .map(lesson -> lesson.text().get("question"))
                    .orElse(UiText.TEXT.get("steps.last")),
                "prompt"));
    place
        .nextLesson()
        .ifPresent(
            lesson -> {
              Button onward =
                  Nodes.styled(
                      new Button(UiText.TEXT.get("steps.next-lesson", lesson.title())), "accent");
              onward.setId("next-lesson");
              onward.setOnAction(event -> steps.goToNextLesson());
              answer.getChildren().add(onward);
              onward.requestFocus();
            });
  }

  private List<Node> input(Step.Prediction prediction) {
    options.getToggles().clear();
    guess.clear();
    if (prediction instanceof Step.Choice choice) {
      return choice.options().stream()
          .<Node>map(
              text -> {
                RadioButton option = new RadioButton(Decimal.typeset(text));
                option.setWrapText(true);
                option.setMnemonicParsing(false);
                option.setMinHeight(Region.USE_PREF_SIZE);
                option.setToggleGroup(options);
                return option;
              })
          .toList();
    }
    return prediction instanceof Step.Guess number
        ? List.of(
            new Label(UiText.TEXT.get("steps.guess")),
            Nodes.styled(new HBox(guess, new Label(number.unit())), "bar"))
        : List.of(Nodes.wrapped(UiText.TEXT.get("steps.sketch")));
  }
}
