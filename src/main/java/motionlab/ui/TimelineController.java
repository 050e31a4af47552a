package motionlab.ui;

import java.util.List;
import java.util.function.Consumer;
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
import javafx.scene.layout.VBox;
import motionlab.app.Moment;
import motionlab.app.Observed;
import motionlab.app.Playback;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Clock;
import motionlab.lesson.Lesson;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.Settings;
import motionlab.slide.Caption;
import motionlab.text.Decimal;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.LayoutBoundary;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The transport buttons, the scrubber and the marks of the lesson's events. */
final class TimelineController {
  private static final double NARROW_EMS = 30;

  private final WorkspaceModel workspace;
  private final Playback playback;
  private final Consumer<String> commands;
  private final DoubleProperty spanSeconds = new SimpleDoubleProperty(1);
  private boolean following;
  private List<Object> shownMarks = List.of();

  @FXML private HBox root;
  @FXML private Button playButton;
  @FXML private FontIcon playIcon;
  @FXML private VBox track;
  @FXML private Pane marks;
  @FXML private ComboBox<Double> speed;
  @FXML private ToggleButton loop;
  private final Slider scrubber = new Slider();
  private final Label time = new Label();

  TimelineController(WorkspaceModel workspace, Playback playback, Consumer<String> commands) {
    this.workspace = workspace;
    this.playback = playback;
    this.commands = commands;
  }

  @FXML
  void initialize() {
    Buttons.connect(root, commands);
    track.getChildren().add(LayoutBoundary.around(scrubber));
    scrubber.setId("scrubber");
    scrubber.setAccessibleText(UiText.TEXT.get("timeline.playhead"));
    time.setId("time");
    time.setAlignment(Pos.CENTER_RIGHT);
    root.getChildren()
        .add(root.getChildren().indexOf(speed), Nodes.styled(new LayoutBoundary(time), "time"));
    playback
        .playing()
        .subscribe(
            playing -> {
              playIcon.setIconCode(playing ? Feather.PAUSE : Feather.PLAY);
              playButton.setAccessibleText(
                  UiText.TEXT.get(playing ? "timeline.pause" : "timeline.play"));
            });
    speed.getItems().addAll(0.1, 0.25, 0.5, 1.0, 2.0);
    Buttons.label(speed, factor -> Decimal.exact(factor) + "×");
    playback.speed().subscribe(speed::setValue);
    // In a narrow window with large text, the speed gives way to the track.
    Runnable fit =
        () -> Nodes.show(speed, root.getWidth() > NARROW_EMS * playButton.getFont().getSize());
    root.widthProperty().subscribe(fit);
    playButton.fontProperty().subscribe(fit);
    speed.setOnAction(event -> playback.speed().set(speed.getValue()));
    playback.looping().subscribe(loop::setSelected);
    loop.setOnAction(event -> playback.looping().set(loop.isSelected()));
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

    Observed.follow(
        () -> playback.moment().get().ifPresent(this::show),
        playback.moment(),
        playback.sceneSeconds());
  }

  private void show(Moment moment) {
    Clock clock = moment.run().clock();
    double seconds = moment.seconds();
    following = true;
    scrubber.setMax(clock.spanSeconds());
    if (!scrubber.isValueChanging()) {
      scrubber.setValue(seconds);
    }
    following = false;
    double shown = playback.shownSeconds();
    time.setText(UiText.TEXT.get("timeline.time", Decimal.fixed(shown, 2), clock.frameAt(shown)));
    showMarks(moment);
  }

  private void showMarks(Moment moment) {
    Settings settings = moment.slideRun().slide().settings();
    List<EventsParameter> lists = settings.all(EventsParameter.class);
    spanSeconds.set(moment.run().clock().spanSeconds());
    List<Object> wanted =
        List.of(lists, lists.stream().map(list -> list.marked(settings)).toList());
    if (wanted.equals(shownMarks)) {
      return;
    }
    shownMarks = wanted;
    marks.getChildren().clear();
    for (EventsParameter list : lists) {
      list.marked(settings)
          .forEach(
              event ->
                  marks.getChildren().add(mark(moment.slideRun().slide().lesson(), list, event)));
    }
  }

  private Node mark(Lesson lesson, EventsParameter list, Event event) {
    Button mark = Nodes.styled(new Button(), "event-mark");
    String name =
        UiText.TEXT.get(
            "timeline.event", lesson.label(list), Caption.describe(lesson, list, event));
    Buttons.name(mark, name);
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
          if (workspace.current().settings().has(list)) {
            workspace.tryEdit(list.removing(workspace.current().settings(), event));
          }
        };
    mark.setOnAction(
        click -> {
          MenuItem item = new MenuItem(UiText.TEXT.get("timeline.remove", name));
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
