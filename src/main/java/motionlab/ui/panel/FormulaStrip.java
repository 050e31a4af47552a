package motionlab.ui.panel;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Scale;
import motionlab.app.Derived;
import motionlab.app.Highlight;
import motionlab.app.Moment;
import motionlab.app.Observed;
import motionlab.app.Playback;
import motionlab.app.Value;
import motionlab.lesson.Clock;
import motionlab.picture.Theme;
import motionlab.picture.Working;
import motionlab.ui.common.WorkingLine;

/** The lesson's one formula with this frame's numbers, on one line. It shrinks if it has to. */
public final class FormulaStrip extends Pane {
  private static final int MOST_RECENT = 8;

  private final WorkingLine line;
  private final Scale fit = new Scale();
  private final Observed<Theme> theme;

  /** The formulas of the last few moments, newest first. */
  private final Deque<Timed> recent = new ArrayDeque<>();

  private record Timed(Moment moment, Working formula) {
    double frameSeconds() {
      Clock clock = moment.run().clock();
      return clock.time(clock.frameAt(moment.seconds()));
    }

    boolean belongsWith(Timed other) {
      return moment.run() == other.moment.run() && moment.hidden() == other.moment.hidden();
    }
  }

  private Working shown = Working.of("", "", "");

  public FormulaStrip(
      Derived derived,
      Playback playback,
      Value<Highlight> highlight,
      Observed<Theme> theme,
      Observed<Boolean> showing) {
    this.theme = theme;
    getStyleClass().add("formula-strip");
    setMinWidth(0);
    setPrefWidth(0);
    line = new WorkingLine(highlight);
    // So that a new number does not lay the window out again.
    line.setManaged(false);
    line.getTransforms().add(fit);
    getChildren().add(line);
    theme.onChange(() -> show(shown));
    derived
        .moment()
        .map(now -> now.map(moment -> moment.slideRun().slide().lesson()))
        .onChange(() -> fit.setX(1));
    layoutBoundsProperty().subscribe(bounds -> fit.setX(1));
    derived.follow(
        showing,
        moment -> moment,
        moment ->
            new Timed(
                moment,
                moment.hidden() ? Working.of("", "", "") : moment.run().formula(moment.seconds())),
        timed -> {
          if (!playback.playing().get()
              || recent.stream().anyMatch(older -> !older.belongsWith(timed))) {
            recent.clear();
          }
          recent.addFirst(timed);
          if (recent.size() > MOST_RECENT) {
            recent.removeLast();
          }
          showThatOfScene(playback);
        });
    playback.sceneSeconds().onChange(() -> showThatOfScene(playback));
  }

  private void showThatOfScene(Playback playback) {
    recent.stream()
        .filter(timed -> timed.frameSeconds() == playback.shownSeconds())
        .findFirst()
        .or(() -> recent.stream().findFirst())
        .map(Timed::formula)
        .filter(formula -> !formula.equals(shown))
        .ifPresent(this::show);
  }

  private void show(Working formula) {
    shown = formula;
    line.show(formula, theme.get());
    line.applyCss();
    layoutChildren();
  }

  @Override
  protected void layoutChildren() {
    double width = Math.ceil(line.prefWidth(-1)) + 1;
    double height = line.prefHeight(-1);
    // It only ever shrinks for one lesson, or it would pulse as the numbers change.
    fit.setX(Math.max(0.3, Math.min(fit.getX(), (getWidth() - snappedLeftInset()) / width)));
    fit.setY(fit.getX());
    line.resizeRelocate(
        snappedLeftInset(), Math.rint((getHeight() - height * fit.getX()) / 2), width, height);
  }
}
