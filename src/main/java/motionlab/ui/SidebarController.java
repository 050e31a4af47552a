package motionlab.ui;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The lessons, in their groups, or the user's slides. */
final class SidebarController {
  private final WorkspaceModel workspace;
  private final Observed<Set<String>> finished;
  private final Commands commands;
  private final Thumbnails thumbnails;
  private final ToggleGroup lessonButtons = new ToggleGroup();
  private final Value<Boolean> showsSlides = new Value<>(false);

  private @Nullable SlideList list;

  @FXML private VBox root;
  @FXML private ScrollPane lessonList;

  @FXML private VBox lessons;

  @FXML private HBox slideTools;

  SidebarController(
      WorkspaceModel workspace,
      Observed<Set<String>> finished,
      Commands commands,
      Thumbnails thumbnails) {
    this.thumbnails = thumbnails;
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
    SegmentedButton choice =
        Nodes.styled(
            Buttons.segments(
                List.of(false, true),
                slides -> UiText.TEXT.get(slides ? "sidebar.slides" : "sidebar.lessons"),
                showsSlides::set),
            "sidebar-choice");
    root.getChildren().add(0, choice);
    Observed<Boolean> hasSlides = workspace.work().map(work -> !work.slides().isEmpty());
    Nodes.showWhile(hasSlides, choice);
    hasSlides.subscribe(
        any -> root.pseudoClassStateChanged(PseudoClass.getPseudoClass("with-slides"), any));
    workspace
        .work()
        .map(work -> List.of(work.onSlide(), work.slides().size()))
        .subscribe(any -> showsSlides.set(workspace.work().get().onSlide()));
    showsSlides.subscribe(
        slides -> {
          Buttons.select(choice, slides);
          Nodes.show(lessonList, !slides);
          if (slides && list == null) {
            list = new SlideList(workspace, commands, thumbnails);
            VBox.setVgrow(list, Priority.ALWAYS);
            root.getChildren().add(1, list);
          }
          if (list != null) {
            Nodes.show(list, slides);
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

    lessonButtons
        .getToggles()
        .forEach(
            button ->
                button.setSelected(
                    !work.onSlide() && work.lessonId().equals(button.getUserData())));
  }
}
