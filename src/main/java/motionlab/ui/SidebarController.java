package motionlab.ui;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import motionlab.app.Workspace;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.ui.model.Lab;
import org.jspecify.annotations.Nullable;

/** The lessons, in their groups, and the user's slides. */
final class SidebarController {
  private final Lab lab;
  private final Commands commands;
  private final ToggleGroup lessonButtons = new ToggleGroup();
  private boolean following;

  @FXML private VBox lessons;
  @FXML private ListView<String> slides;
  @FXML private HBox slideTools;

  SidebarController(Lab lab, Commands commands) {
    this.lab = lab;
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
                Ui.styled(
                    new Label(Ui.TEXT.get("group." + group).toUpperCase(Locale.ROOT)),
                    "group-title"));
      }
      members.forEach(lesson -> lessons.getChildren().add(lessonButton(lesson)));
    }
    Ui.addTooltips(slideTools);
    for (Node tool : slideTools.getChildren()) {
      ((Button) tool).setOnAction(event -> commands.run(tool.getId()));
      tool.disableProperty()
          .bind(
              lab.desk().slideIndex().map(index -> index < 0 && !tool.getId().equals("add-slide")));
    }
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
                Platform.runLater(
                    () -> lab.desk().go(workspace -> workspace.showingSlide(index.intValue())));
              }
            });
    slides.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2 && lab.desk().workspace().onSlide()) {
            commands.run("edit-slide");
          }
        });
    slides.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.DELETE) {
            commands.run("delete-slide");
          }
        });
    lab.desk().revision().subscribe(revision -> show(lab.desk().workspace()));
  }

  private Node lessonButton(Lesson lesson) {
    ToggleButton button = Ui.styled(new ToggleButton(lesson.title()), "lesson");
    button.setId("lesson-" + lesson.id());
    button.setUserData(lesson.id());
    button.setMaxWidth(Double.MAX_VALUE);
    button.setToggleGroup(lessonButtons);
    Runnable visit = () -> lab.desk().go(workspace -> workspace.visiting(lesson));
    button.setOnAction(event -> visit.run());
    button.setOnKeyReleased(
        event -> {
          if (event.getCode().isArrowKey() && button.isSelected()) {
            visit.run();
          }
        });
    return button;
  }

  private void show(Workspace workspace) {
    following = true;
    lessonButtons
        .getToggles()
        .forEach(
            button ->
                button.setSelected(
                    !workspace.onSlide() && workspace.lessonId().equals(button.getUserData())));
    List<String> titles =
        IntStream.range(0, workspace.slides().size())
            .mapToObj(i -> (i + 1) + ". " + workspace.slides().get(i).heading())
            .toList();
    if (!titles.equals(slides.getItems())) {
      slides.getItems().setAll(titles);
    }
    if (!workspace.onSlide()) {
      slides.getSelectionModel().clearSelection();
    } else if (slides.getSelectionModel().getSelectedIndex() != workspace.slideIndex()) {
      slides.getSelectionModel().select(workspace.slideIndex());
      slides.scrollTo(Math.max(0, workspace.slideIndex() - 1));
    }
    following = false;
  }
}
