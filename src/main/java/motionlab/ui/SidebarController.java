package motionlab.ui;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The lessons, in their groups, and the user's slides. */
final class SidebarController {
  private final WorkspaceModel workspace;
  private final Observed<Set<String>> finished;
  private final Consumer<String> commands;
  private final ToggleGroup lessonButtons = new ToggleGroup();
  private boolean following;

  @FXML private VBox lessons;
  @FXML private ListView<String> slides;
  @FXML private HBox slideTools;

  SidebarController(
      WorkspaceModel workspace, Observed<Set<String>> finished, Consumer<String> commands) {
    this.workspace = workspace;
    this.finished = finished;
    this.commands = commands;
  }

  @FXML
  void initialize() {
    for (Lesson.Group group : Lesson.Group.values()) {
      List<Lesson> members =
          Catalogue.lessons().stream().filter(lesson -> lesson.group() == group).toList();
      if (!members.isEmpty()) {
        lessons
            .getChildren()
            .add(
                Nodes.styled(
                    new Label(UiText.TEXT.get("group." + group).toUpperCase(Locale.ROOT)),
                    "group-title"));
      }
      members.forEach(lesson -> lessons.getChildren().add(lessonButton(lesson)));
    }
    Buttons.connect(slideTools, commands);
    workspace
        .work()
        .map(Workspace::onSlide)
        .subscribe(
            onSlide ->
                slideTools
                    .getChildren()
                    .forEach(
                        tool -> tool.setDisable(!onSlide && !tool.getId().equals("add-slide"))));
    slides.setCellFactory(
        list ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable String title, boolean empty) {
                super.updateItem(title, empty);
                setText(title);
                setWrapText(true);
                setPrefWidth(0);
              }
            });
    slides
        .getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            (was, index) -> {
              // Later, because the list must not be changed while it reports a change.
              if (!following && index.intValue() >= 0) {
                Platform.runLater(() -> workspace.go(work -> work.showingSlide(index.intValue())));
              }
            });
    slides.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2 && workspace.work().get().onSlide()) {
            commands.accept("edit-slide");
          }
        });
    slides.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.DELETE) {
            commands.accept("delete-slide");
          }
        });
    workspace.work().subscribe(this::show);
  }

  private Node lessonButton(Lesson lesson) {
    ToggleButton button = Nodes.styled(new ToggleButton(lesson.title()), "lesson");
    button.setId("lesson-" + lesson.id());
    if (lesson.editor().isPresent()) {
      Nodes.styled(button, "own-code");
    }
    button.setUserData(lesson.id());
    button.setMaxWidth(Double.MAX_VALUE);
    button.setToggleGroup(lessonButtons);
    Buttons.onChosen(button, () -> workspace.go(work -> work.visiting(lesson)));
    button.setContentDisplay(ContentDisplay.RIGHT);
    finished
        .map(ids -> ids.contains(lesson.id()))
        .subscribe(
            done -> {
              button.setGraphic(done ? Nodes.styled(new FontIcon(Feather.CHECK), "done") : null);
              button.setAccessibleHelp(done ? UiText.TEXT.get("sidebar.done") : null);
            });
    return button;
  }

  private void show(Workspace work) {
    following = true;
    lessonButtons
        .getToggles()
        .forEach(
            button ->
                button.setSelected(
                    !work.onSlide() && work.lessonId().equals(button.getUserData())));
    List<String> titles =
        IntStream.range(0, work.slides().size())
            .mapToObj(i -> (i + 1) + ". " + work.slides().get(i).heading())
            .toList();
    if (!titles.equals(slides.getItems())) {
      slides.getItems().setAll(titles);
    }
    if (!work.onSlide()) {
      slides.getSelectionModel().clearSelection();
    } else if (slides.getSelectionModel().getSelectedIndex() != work.slideIndex()) {
      slides.getSelectionModel().select(work.slideIndex());
      slides.scrollTo(Math.max(0, work.slideIndex() - 1));
    }
    following = false;
  }
}
