package motionlab.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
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
import motionlab.exercise.Restrictions;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Series;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.ui.Ui;
import motionlab.ui.model.Desk;
import motionlab.ui.model.Lab;
import motionlab.ui.model.PaintedFrame;
import motionlab.ui.model.Threads;
import org.jspecify.annotations.Nullable;

/** Deals a challenge from a seed, and marks it. */
final class ChallengeController {
  private static final NumberParameter SEED = NumberParameter.whole("seed", 1, 0, 999_999_999, "");

  /** The meter is empty at this many times the tolerance, and full at the tolerance. */
  private static final double METER_RANGE = 100;

  private final Lab lab;
  private final Desk desk;
  private final List<TextField> fields = new ArrayList<>();
  private @Nullable Dealt dealt;
  private boolean solved;

  private record Dealt(Lesson lesson, Challenge challenge, long seed, Task task) {}

  @FXML private ComboBox<Challenge> kinds;
  @FXML private TextField seed;
  @FXML private Label progress;
  @FXML private Button leave;
  @FXML private Label prompt;
  @FXML private VBox meterBox;
  @FXML private ProgressBar meter;
  @FXML private Label error;
  @FXML private FlowPane blanks;
  @FXML private Button check;
  @FXML private Label verdict;

  ChallengeController(Lab lab) {
    this.lab = lab;
    this.desk = lab.desk();
  }

  @FXML
  void initialize() {
    seed.setText(randomSeed());
    desk.lesson()
        .subscribe(
            lesson -> {
              kinds.getItems().clear();
              Ui.label(
                  kinds,
                  challenge ->
                      lesson.text().has("challenge." + challenge.id())
                          ? lesson.text().get("challenge." + challenge.id())
                          : "");
              kinds.getItems().setAll(lesson.challenges());
              kinds.getSelectionModel().selectFirst();
            });
    kinds.valueProperty().subscribe(kind -> showProgress());
    desk.exerciseOwner()
        .subscribe(
            owner -> {
              if (owner != this) {
                dealt = null;
                prompt.setText(Ui.TEXT.get("challenge.intro"));
                List.of(meterBox, blanks, check, verdict).forEach(node -> Ui.show(node, false));
              }
              leave.setVisible(owner == this);
            });
    lab.studio().onPrint(this::measure);
  }

  private static String randomSeed() {
    return Integer.toString(ThreadLocalRandom.current().nextInt(1000, 10_000));
  }

  @FXML
  void shuffle() {
    seed.setText(randomSeed());
    start();
  }

  @FXML
  void leave() {
    desk.endExercise();
  }

  @FXML
  void start() {
    Lesson lesson = desk.current().lesson();
    Challenge challenge = kinds.getValue();
    long number;
    try {
      number = SEED.parse(seed.getText(), Locale.getDefault()).longValue();
    } catch (BadInput e) {
      say(e.about(Ui.TEXT.get("challenge.seed")).getMessage(), true);
      return;
    }
    Threads.errand(
        () -> new Dealt(lesson, challenge, number, challenge.deal(number)),
        this::begin,
        lab.notices()::fail);
  }

  private void begin(Dealt next) {
    if (next.lesson() != desk.current().lesson()) {
      return;
    }
    Task task = next.task();
    Restrictions guide =
        task instanceof Task.Tune tune ? tuning(tune) : Restrictions.predicting(false);
    lab.playback().pause();
    desk.beginExercise(
        this,
        Slide.fresh(next.lesson())
            .with(task.start())
            .charting(task.chartId())
            .at(task instanceof Task.Answer answer ? answer.atSeconds() : 0),
        guide);
    dealt = next;
    solved = false;
    prompt.setText(Decimal.typeset(task.prompt()));
    fields.clear();
    blanks.getChildren().clear();
    if (task instanceof Task.Answer answer) {
      answer.blanks().forEach(this::addBlank);
    }
    Ui.show(meterBox, task instanceof Task.Tune);
    Ui.show(blanks, task instanceof Task.Answer);
    Ui.show(check, true);
    fields.stream().findFirst().ifPresent(Node::requestFocus);
    check.setText(Ui.TEXT.get(task instanceof Task.Tune ? "challenge.hint" : "challenge.check"));
    say("", false);
  }

  private static Restrictions tuning(Task.Tune tune) {
    Series target =
        Series.of(
                "target",
                Ui.TEXT.get("challenge.target"),
                tune.target().xs(),
                tune.target().ys(),
                Colour.MUTED.faded(0.45))
            .as(Series.Role.GUIDE);
    return new Restrictions(
        false,
        tune.free().stream().map(Parameter::name).collect(Collectors.toSet()),
        false,
        List.of(target));
  }

  private void addBlank(Task.Blank blank) {
    TextField field = Ui.styled(new TextField(), "value", "guess");
    field.setId("blank-" + fields.size());
    field.setAccessibleText(blank.label());
    field.setOnAction(event -> check());
    fields.add(field);
    blanks.getChildren().add(Ui.styled(new HBox(new Label(blank.label()), field), "bar"));
  }

  private void measure(PaintedFrame print) {
    Dealt present = dealt;
    // A print from before the challenge began has no target on it.
    if (present == null
        || !(present.task() instanceof Task.Tune tune)
        || !print.order().guide().equals(desk.guide().get())
        || !print.order().slide().chartId().equals(tune.chartId())) {
      return;
    }
    Chart chart = print.plot().chart();
    double gap = tune.error(chart);
    meter.setProgress(
        Math.max(0.02, Math.min(1, 1 - Math.log(gap / tune.tolerance()) / Math.log(METER_RANGE))));
    error.setText(
        Ui.TEXT.get(
            "challenge.error",
            Decimal.withUnit(
                Decimal.significant(Decimal.snap(Math.min(gap, 1e9), 1e-6), 3), chart.y().unit()),
            Decimal.significant(tune.tolerance(), 3)));
    // Sweeping a slider through the answer is not solving it.
    if (gap <= tune.tolerance()
        && desk.drag().getValue() == null
        && print.order().slide().settings().equals(desk.current().settings())) {
      succeed(present);
    }
  }

  @FXML
  void check() {
    Dealt present = dealt;
    if (present == null || solved) {
      return;
    }
    if (present.task() instanceof Task.Tune tune) {
      say(tune.hintFor(desk.current().settings()).orElse(Ui.TEXT.get("challenge.no-hint")), true);
      return;
    }
    List<Task.Blank> asked = ((Task.Answer) present.task()).blanks();
    for (int i = 0; i < asked.size(); i++) {
      Task.Blank blank = asked.get(i);
      try {
        double answer = Decimal.parse(fields.get(i).getText(), Locale.getDefault());
        if (!blank.accepts(answer)) {
          say(blank.hintFor(answer).orElse(Ui.TEXT.get("challenge.wrong", blank.label())), true);
          return;
        }
      } catch (BadInput e) {
        say(e.about(blank.label()).getMessage(), true);
        return;
      }
    }
    desk.guide().set(Restrictions.NONE);
    succeed(present);
  }

  private void succeed(Dealt done) {
    if (solved) {
      return;
    }
    solved = true;
    lab.preferences().addSolved(done.lesson().id(), done.challenge().id(), done.seed());
    say(Ui.TEXT.get("challenge.solved"), false);
    Ui.show(check, false);
    showProgress();
  }

  private void showProgress() {
    Challenge kind = kinds.getValue();
    progress.setText(
        kind == null
            ? ""
            : Ui.TEXT.get(
                "challenge.progress",
                lab.preferences().solved(desk.current().lesson().id(), kind.id()).size()));
  }

  private void say(String text, boolean problem) {
    Ui.say(verdict, text, problem);
  }
}
