package motionlab.ui;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import motionlab.app.Background;
import motionlab.app.Observed;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.exercise.Restrictions;
import motionlab.io.export.Framing;
import motionlab.io.export.PagePainter;
import motionlab.io.export.Size;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.ui.common.BitmapView;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.UiText;
import motionlab.ui.pictures.ChartChooser;
import org.apache.commons.lang3.StringUtils;

/** The teacher's own screen: the notes, the next slide and a clock, beside all the controls. */
final class TeacherController {
  private static final Framing PREVIEW =
      new Framing(
          Framing.Pictures.BOTH, new Size(800, 450), Framing.Backdrop.LIGHT, false, "", true);

  private final WorkspaceModel workspace;
  private final Consumer<String> commands;
  private final Background.Latest<Image> previews;
  private Instant began = Instant.now();

  @FXML private HBox pictureTools;
  @FXML private FlowPane teacherTools;
  @FXML private ToggleButton hiding;
  @FXML private ToggleButton drawing;
  @FXML private Button keeping;
  @FXML private Label slideTitle;
  @FXML private Label clock;
  @FXML private Label teacherNotes;
  @FXML private Label nextTitle;
  @FXML private VBox nextColumn;
  @FXML private ImageView nextPicture;

  TeacherController(WorkspaceModel workspace, Background background, Consumer<String> commands) {
    this.workspace = workspace;
    this.commands = commands;
    previews = background.latest("next slide", image -> nextPicture.setImage(image));
  }

  @FXML
  void initialize() {
    Buttons.connect(teacherTools, commands);
    Buttons.connect(pictureTools, commands);
    ChartChooser charts = new ChartChooser(workspace);
    HBox.setHgrow(charts, Priority.ALWAYS);
    pictureTools.getChildren().add(0, charts);
    workspace
        .restrictions()
        .subscribe(
            limits -> {
              hiding.setSelected(limits.hidden());
              drawing.setSelected(limits.sketching());
            });
    workspace.canKeep().subscribe(can -> keeping.setDisable(!can));
    nextPicture.fitWidthProperty().bind(nextColumn.widthProperty());
    Observed.follow(this::show, workspace.work(), workspace.presenting());
    // Not an animation, which would keep JavaFX pulsing between the seconds.
    workspace
        .presenting()
        .subscribe(
            on -> {
              began = Instant.now();
              tick(began);
            });
  }

  private void tick(Instant since) {
    if (workspace.presenting().get() && since.equals(began)) {
      Duration elapsed = Duration.between(since, Instant.now());
      clock.setText(
          UiText.TEXT.get(
              "teacher.clock",
              LocalTime.now(ZoneId.systemDefault())
                  .truncatedTo(java.time.temporal.ChronoUnit.MINUTES),
              elapsed.toMinutes()
                  + ":"
                  + StringUtils.leftPad(Integer.toString(elapsed.toSecondsPart()), 2, '0')));
      CompletableFuture.delayedExecutor(
              1000 - elapsed.toMillisPart(), TimeUnit.MILLISECONDS, Platform::runLater)
          .execute(() -> tick(since));
    }
  }

  private void show() {
    if (!workspace.presenting().get()) {
      return;
    }
    Workspace work = workspace.work().get();
    Slide slide = work.current();
    slideTitle.setText(
        work.onSlide()
            ? UiText.TEXT.get(
                "teacher.title", work.slideIndex() + 1, work.slides().size(), slide.heading())
            : slide.heading());
    teacherNotes.setText(
        Stream.of(
                StringUtils.defaultIfBlank(slide.notes(), UiText.TEXT.get("presenter.no-notes")),
                slide.presentation().question(),
                slide.presentation().answer())
            .filter(text -> !text.isBlank())
            .collect(Collectors.joining("\n\n")));
    Workspace ahead = work.walking(1);
    boolean last =
        ahead.slideIndex() == work.slideIndex() && ahead.lessonId().equals(work.lessonId());
    nextTitle.setText(UiText.TEXT.get(last ? "teacher.last" : "teacher.next"));
    nextPicture.setVisible(!last);
    previews.submit(
        () ->
            BitmapView.imageOf(
                new PagePainter(PREVIEW, Restrictions.EXPORTED)
                    .still(SlideRun.of(ahead.current()))));
  }
}
