package motionlab.ui.panel;

import java.util.List;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.exercise.Restrictions;
import motionlab.exercise.Step;
import motionlab.exercise.Steps;
import motionlab.lesson.Lesson;
import motionlab.picture.Series;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.ui.Ui;
import motionlab.ui.model.Desk;
import motionlab.ui.model.Lab;
import motionlab.ui.model.Threads;

/** Walks a student through a lesson's steps: set up, predict, reveal. */
final class StepsController {
  private final Lab lab;
  private final Desk desk;
  private final ToggleGroup options = new ToggleGroup();
  private final TextField guess = Ui.styled(new TextField(), "value", "guess");
  private List<Step> steps = List.of();
  private int index;

  @FXML private VBox intro;
  @FXML private VBox walk;
  @FXML private Label heading;
  @FXML private Button back;
  @FXML private Button next;
  @FXML private Button reveal;
  @FXML private VBox question;
  @FXML private VBox answer;
  @FXML private Label verdict;

  StepsController(Lab lab) {
    this.lab = lab;
    this.desk = lab.desk();
  }

  @FXML
  void initialize() {
    guess.setId("guess");
    guess.setAccessibleText(Ui.TEXT.get("steps.guess"));
    guess.setOnAction(event -> reveal());
    desk.exerciseOwner()
        .subscribe(
            owner -> {
              intro.setVisible(owner != this);
              walk.setVisible(owner == this);
            });
  }

  @FXML
  void start() {
    Lesson lesson = desk.current().lesson();
    Threads.errand(
        () -> Steps.of(lesson),
        read -> {
          if (desk.current().lesson() == lesson) {
            steps = read;
            show(0);
          }
        },
        lab.notices()::fail);
  }

  @FXML
  void back() {
    show(index - 1);
  }

  @FXML
  void next() {
    if (index + 1 < steps.size()) {
      show(index + 1);
    } else {
      leave();
    }
  }

  @FXML
  void leave() {
    desk.endExercise();
  }

  private void show(int stepIndex) {
    index = stepIndex;
    Step step = steps.get(index);
    lab.playback().pause();
    desk.beginExercise(
        this,
        Slide.fresh(desk.current().lesson())
            .with(step.settings())
            .charting(step.chartId())
            .at(step.atSeconds())
            .withPins(
                step.comparison().map(settings -> new Pin(settings, step.atSeconds())).stream()
                    .toList()),
        Restrictions.predicting(step.prediction() instanceof Step.Sketch));
    heading.setText(Ui.TEXT.get("steps.heading", index + 1, steps.size(), step.title()));
    question.getChildren().setAll(Markdown.render(lab, step.question()));
    answer.getChildren().setAll(input(step.prediction()));
    say("", false);
    back.setDisable(index == 0);
    next.setText(Ui.TEXT.get(index + 1 < steps.size() ? "steps.next" : "steps.finish"));
    Ui.show(reveal, true);
    Ui.show(next, false);
    (step.prediction() instanceof Step.Guess
            ? guess
            : step.prediction() instanceof Step.Choice ? answer.getChildren().get(0) : reveal)
        .requestFocus();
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
    return prediction instanceof Step.Guess
        ? List.of(new Label(Ui.TEXT.get("steps.guess")), guess)
        : List.of(Ui.wrapped(Ui.TEXT.get("steps.sketch")));
  }

  @FXML
  void reveal() {
    Step step = steps.get(index);
    try {
      judge(step);
    } catch (BadInput e) {
      say(e.getMessage(), true);
      return;
    }
    desk.guide()
        .set(
            Restrictions.NONE.overlaid(
                desk.guide().get().overlay().stream()
                    .map(sketch -> sketch.labelled(Ui.TEXT.get("sketch")))
                    .toList()));
    answer.getChildren().setAll(Markdown.render(lab, step.explanation()));
    Ui.show(reveal, false);
    Ui.show(next, true);
    next.requestFocus();
  }

  /** A student who makes no prediction still gets the answer. */
  private void judge(Step step) {
    List<Series> sketches = desk.guide().get().overlay();
    if (step.prediction() instanceof Step.Choice choice) {
      int chosen = options.getToggles().indexOf(options.getSelectedToggle());
      grade(chosen >= 0, chosen == choice.rightIndex(), choice.options().get(choice.rightIndex()));
    } else if (step.prediction() instanceof Step.Guess number) {
      boolean tried = !guess.getText().isBlank();
      grade(
          tried,
          tried
              && Math.abs(Decimal.parse(guess.getText(), Locale.getDefault()) - number.value())
                  <= number.tolerance(),
          Decimal.exact(number.value()));
    } else if (step.prediction() instanceof Step.Sketch sketch) {
      boolean close =
          !sketches.isEmpty()
              && sketch.resembles(sketches.get(0), SlideRun.of(desk.current()).chart());
      say(
          sketches.isEmpty() ? "" : Ui.TEXT.get(close ? "steps.sketch-close" : "steps.sketch-far"),
          !close);
    }
  }

  private void grade(boolean tried, boolean right, String rightAnswer) {
    say(
        Ui.TEXT.get(right ? "steps.right" : tried ? "steps.wrong" : "steps.skipped", rightAnswer),
        tried && !right);
  }

  private void say(String text, boolean problem) {
    Ui.say(verdict, Decimal.typeset(text), problem);
  }
}
