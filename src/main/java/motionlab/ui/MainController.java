package motionlab.ui;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.app.Workspace;
import motionlab.slide.Slide;
import motionlab.ui.controls.ControlsController;
import motionlab.ui.controls.PresenterBar;
import motionlab.ui.controls.WidgetViews;
import motionlab.ui.files.Documents;
import motionlab.ui.model.Lab;
import motionlab.ui.panel.PanelController;
import motionlab.ui.pictures.ChartPane;
import motionlab.ui.pictures.ReadoutBar;
import motionlab.ui.pictures.ScenePane;
import org.controlsfx.control.NotificationPane;

/** Lays the window out, and folds parts away for small screens and for the presenter mode. */
final class MainController {
  /** In a narrower window, measured at normal text size, the pictures need the sidebar's room. */
  private static final double NARROWEST_WITH_SIDEBAR = 1180;

  private final Lab lab;
  private final Commands commands;
  private final Documents documents;
  private final BooleanProperty roomy = new SimpleBooleanProperty(true);

  private final StackPane sidebar = Ui.styled(new StackPane(), "sidebar");
  private final StackPane controls = Ui.styled(new StackPane(), "controls");
  private final StackPane timeline = Ui.styled(new StackPane(), "timeline");
  private final CompletableFuture<Void> complete = new CompletableFuture<>();

  @FXML private NotificationPane notifications;
  @FXML private BorderPane frame;
  @FXML private MenuBar menuBar;
  @FXML private Button sidebarButton;
  @FXML private Label heading;
  @FXML private Label question;
  @FXML private Label place;
  @FXML private HBox tools;
  @FXML private Button unpinButton;
  @FXML private Button pinButton;
  @FXML private Button exportButton;
  @FXML private Button presentButton;
  @FXML private BorderPane lessonArea;
  @FXML private VBox stageArea;
  @FXML private HBox pictures;

  MainController(Lab lab, Commands commands, Documents documents) {
    this.lab = lab;
    this.commands = commands;
    this.documents = documents;
  }

  @FXML
  void initialize() {

    Map.of(
            sidebarButton,
            "sidebar",
            unpinButton,
            "unpin",
            pinButton,
            "pin",
            exportButton,
            "export",
            presentButton,
            "present")
        .forEach((button, id) -> button.setOnAction(event -> commands.run(id)));
    Ui.addTooltips(tools);
    Ui.name(sidebarButton, sidebarButton.getAccessibleText());
    NoticeBar.attach(notifications, lab);
    pictures.getChildren().addAll(new ScenePane(lab), new ChartPane(lab));
    stageArea.getChildren().addAll(new ReadoutBar(lab), timeline);
    PanelController tabs = new PanelController(lab, lessonArea.heightProperty());
    Region panel = Ui.load("panel", tabs);
    frame.setLeft(sidebar);
    frame.setRight(controls);
    lessonArea.setBottom(panel);
    // Controls take JavaFX longer to build than all the rest, so the lesson is shown first.
    lab.studio()
        .onFirstResult(() -> OnScreen.then(() -> Platform.runLater(() -> addControls(tabs))));

    BooleanProperty presenting = lab.appearance().presenting();
    List.of(menuBar, controls, panel, tools, sidebarButton)
        .forEach(node -> Ui.showWhile(node, presenting.not()));
    Ui.showWhile(sidebar, presenting.not().and(lab.appearance().sidebarShown()));

    Ui.showWhile(place, presenting);
    roomy.bind(
        frame
            .widthProperty()
            .isEqualTo(0)
            .or(
                frame
                    .widthProperty()
                    .divide(lab.appearance().textScale())
                    .greaterThanOrEqualTo(NARROWEST_WITH_SIDEBAR)));
    roomy.subscribe((was, now) -> lab.appearance().sidebarShown().set(now));
    presenting.subscribe((was, now) -> pictures.requestFocus());
    lab.desk().slide().subscribe(this::showHeading);
    lab.desk().slideIndex().subscribe(index -> showHeading(lab.desk().current()));
    Platform.runLater(pictures::requestFocus);
  }

  CompletableFuture<Void> complete() {
    return complete;
  }

  private void addControls(PanelController tabs) {
    new Menus(lab, commands, documents).fill(menuBar);
    WidgetViews views = new WidgetViews(lab, documents);
    sidebar.getChildren().add(Ui.load("sidebar", new SidebarController(lab, commands)));
    controls.getChildren().add(Ui.load("controls", new ControlsController(lab, views, commands)));
    timeline.getChildren().add(Ui.load("timeline", new TimelineController(lab)));
    Node presenterBar = new PresenterBar(lab, views);
    Ui.showWhile(presenterBar, lab.appearance().presenting());
    stageArea.getChildren().add(presenterBar);
    tabs.addTabs();
    complete.complete(null);
  }

  private void showHeading(Slide slide) {
    heading.setText(slide.heading());
    question.setText(
        slide.title().isEmpty() ? slide.lesson().text().get("question") : slide.lesson().title());
    Workspace workspace = lab.desk().workspace();
    place.setText(
        workspace.onSlide()
            ? Ui.TEXT.get("presenter.place", workspace.slideIndex() + 1, workspace.slides().size())
            : Ui.TEXT.get("presenter.keys"));
    Ui.show(unpinButton, !slide.pins().isEmpty());
  }
}
