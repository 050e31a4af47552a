package motionlab.ui;

import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import motionlab.lesson.Clock;
import motionlab.lesson.Lesson;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.ui.model.Lab;
import motionlab.ui.model.PaintedFrame;
import motionlab.ui.model.Playback;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The transport buttons, the scrubber and the marks of the lesson's events. */
final class TimelineController {
  private final Lab lab;
  private final DoubleProperty spanSeconds = new SimpleDoubleProperty(1);
  private boolean following;
  private List<Object> shownMarks = List.of();

  @FXML private HBox root;
  @FXML private Button playButton;
  @FXML private FontIcon playIcon;
  @FXML private Slider scrubber;
  @FXML private Pane marks;
  @FXML private ComboBox<Double> speed;
  @FXML private ToggleButton loop;
  private final Label time = new Label();

  TimelineController(Lab lab) {
    this.lab = lab;
  }

  @FXML
  void initialize() {
    Playback playback = lab.playback();
    Ui.addTooltips(root);
    time.setId("time");
    time.setAlignment(Pos.CENTER_RIGHT);
    root.getChildren()
        .add(root.getChildren().indexOf(speed), Ui.styled(new LayoutBoundary(time), "time"));
    playback
        .playing()
        .subscribe(
            playing -> {
              playIcon.setIconCode(playing ? Feather.PAUSE : Feather.PLAY);
              playButton.setAccessibleText(
                  Ui.TEXT.get(playing ? "timeline.pause" : "timeline.play"));
            });
    speed.getItems().addAll(0.1, 0.25, 0.5, 1.0, 2.0);
    Ui.label(speed, factor -> Decimal.exact(factor) + "×");
    speed.valueProperty().bindBidirectional(playback.speed());
    loop.selectedProperty().bindBidirectional(playback.looping());
    scrubber
        .valueProperty()
        .subscribe(
            (was, now) -> {
              if (!following) {
                playback.scrubTo(now.doubleValue());
              }
            });
    scrubber.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            playback.step(event.getCode() == KeyCode.LEFT ? -1 : 1);
            event.consume();
          }
        });

    lab.studio().onPrint(this::show);
    lab.studio().latest().ifPresent(this::show);
  }

  @FXML
  void rewind() {
    lab.playback().rewind();
  }

  @FXML
  void stepBack() {
    lab.playback().step(-1);
  }

  @FXML
  void togglePlay() {
    lab.playback().toggle();
  }

  @FXML
  void stepForward() {
    lab.playback().step(1);
  }

  private void show(PaintedFrame print) {
    Clock clock = print.slideRun().run().clock();
    double seconds = print.slideRun().seconds();
    following = true;
    scrubber.setMax(clock.spanSeconds());
    if (!scrubber.isValueChanging()) {
      scrubber.setValue(seconds);
    }
    following = false;
    time.setText(Ui.TEXT.get("timeline.time", Decimal.fixed(seconds, 2), clock.frameAt(seconds)));
    showMarks(print);
  }

  private void showMarks(PaintedFrame print) {
    Settings settings = print.order().slide().settings();
    List<EventsParameter> lists = settings.all(EventsParameter.class);
    spanSeconds.set(print.slideRun().run().clock().spanSeconds());
    List<Object> wanted = List.of(lists, lists.stream().map(settings::get).toList());
    if (wanted.equals(shownMarks)) {
      return;
    }
    shownMarks = wanted;
    marks.getChildren().clear();
    for (EventsParameter list : lists) {
      list.inOrder(settings)
          .forEach(
              event -> marks.getChildren().add(mark(print.order().slide().lesson(), list, event)));
    }
  }

  private Node mark(Lesson lesson, EventsParameter list, Event event) {
    Button mark = Ui.styled(new Button(), "event-mark");
    String name = Ui.TEXT.get("timeline.event", lesson.label(list), list.formatEntry(event));
    Ui.name(mark, name);
    mark.visibleProperty().bind(spanSeconds.greaterThanOrEqualTo(event.seconds()));
    mark.translateXProperty()
        .bind(
            marks
                .widthProperty()
                .multiply(event.seconds())
                .divide(spanSeconds)
                .subtract(mark.widthProperty().divide(2)));
    Runnable remove =
        () -> {
          if (lab.desk().current().settings().has(list)) {
            lab.edit(list.removing(lab.desk().current().settings(), event));
          }
        };
    mark.setOnAction(
        click -> {
          MenuItem item = new MenuItem(Ui.TEXT.get("timeline.remove", name));
          item.setOnAction(chosen -> remove.run());
          new ContextMenu(item).show(mark, Side.BOTTOM, 0, 0);
        });
    mark.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE) {
            remove.run();
          }
        });
    return mark;
  }
}
