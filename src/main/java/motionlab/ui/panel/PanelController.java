package motionlab.ui.panel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.slide.Slide;
import motionlab.ui.common.LayoutBoundary;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/**
 * The tabs. One is built when first opened, and does no work while out of sight. Closed, they leave
 * the formula and one thing to try.
 */
public final class PanelController {
  /** The pictures keep this much height before the panel takes its share. */
  private static final double PICTURES_FIRST_PIXELS = 330;

  private static final String SLIDE_TAB = "slide";

  private final WorkspaceModel workspace;
  private final Observed<Double> textScale;
  private final Map<String, Function<Observed<Boolean>, Region>> tabs = new LinkedHashMap<>();
  private final Function<Observed<Boolean>, FormulaStrip> formula;

  /** Empty while they are closed. */
  private final Value<String> open = new Value<>("");

  private String lastOpen = "explain";
  private double draggedHeight = Double.NaN;

  @FXML private VBox root;
  @FXML private StackPane strip;
  @FXML private FlowPane tabBar;
  @FXML private Label suggestion;
  @FXML private Region grip;
  @FXML private StackPane pages;

  public PanelController(
      WorkspaceModel workspace,
      Observed<Double> textScale,
      Function<Observed<Boolean>, FormulaStrip> formula) {
    this.workspace = workspace;
    this.textScale = textScale;
    this.formula = formula;
  }

  /** Before the FXML is loaded. A tab is told whether it is showing. */
  public void add(String id, Function<Observed<Boolean>, Region> content) {
    tabs.put(id, content);
  }

  /** Empty closes them. */
  public void open(String id) {
    open.set(id);
  }

  public void toggle() {
    open.update(id -> !id.isEmpty() ? "" : workspace.current().hasLesson() ? lastOpen : SLIDE_TAB);
  }

  @FXML
  void initialize() {
    tabs.forEach(this::addTab);
    strip.getChildren().add(formula.apply(whileOpen("")));
    Observed<Boolean> hasLesson = workspace.slide().map(Slide::hasLesson);
    Observed.follow(
        () -> Nodes.show(strip, open.get().isEmpty() && hasLesson.get()), open, hasLesson);
    // A slide of words has nothing to explain, and a lesson by itself nothing to write.
    hasLesson.onChange(() -> open.update(id -> hasLesson.get() || id.isEmpty() ? id : SLIDE_TAB));
    workspace
        .work()
        .map(Workspace::onSlide)
        .subscribe(on -> open.update(id -> !on && id.equals(SLIDE_TAB) ? "" : id));
    Nodes.showWhile(open.map(id -> !id.isEmpty()), pages, grip);
    suggestion.maxWidthProperty().bind(tabBar.widthProperty().subtract(10));
    Observed.follow(
        () ->
            Nodes.say(
                suggestion,
                open.get().isEmpty()
                        && hasLesson.get()
                        && !workspace.restrictions().get().fixesSetup()
                    ? UiText.TEXT.get("panel.try", workspace.current().lesson().text().get("try"))
                    : "",
                false),
        open,
        workspace.lesson(),
        workspace.restrictions());
    grip.setOnMouseDragged(
        event -> {
          draggedHeight =
              pages.getHeight() - grip.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
          resize();
        });
    root.sceneProperty().flatMap(Scene::heightProperty).subscribe(height -> resize());
    textScale.onChange(this::resize);
  }

  private void resize() {
    double scale = textScale.get();
    double room = (root.getScene() == null ? 0 : root.getScene().getHeight()) - 120 * scale;
    double usual = Math.max(100 * scale, Math.min(0.36 * room, room - PICTURES_FIRST_PIXELS));
    pages.setPrefHeight(
        Math.rint(
            Double.isNaN(draggedHeight)
                ? usual
                : Math.max(60, Math.min(draggedHeight, room - 160))));
  }

  private void addTab(String id, Function<Observed<Boolean>, Region> content) {
    ToggleButton button =
        Nodes.styled(new ToggleButton(UiText.TEXT.get("tab." + id)), "tab-button");
    button.setId("tab-" + id);
    button.setOnAction(event -> open.update(present -> present.equals(id) ? "" : id));
    tabBar.getChildren().add(tabBar.getChildren().indexOf(suggestion), button);
    Observed.follow(
        () ->
            Nodes.show(
                button,
                id.equals(SLIDE_TAB)
                    ? workspace.work().get().onSlide() || open.get().equals(id)
                    : workspace.current().hasLesson()),
        open,
        workspace.lesson(),
        workspace.work().map(Workspace::onSlide));
    Observed<Boolean> showing = whileOpen(id);
    List<Node> built = new ArrayList<>();
    open.map(id::equals)
        .subscribe(
            now -> {
              button.setSelected(now);
              lastOpen = now ? id : lastOpen;
              if (now && built.isEmpty()) {
                built.add(new LayoutBoundary(content.apply(showing)));
                pages.getChildren().addAll(built);
              }
              built.forEach(page -> page.setVisible(now));
            });
  }

  private Observed<Boolean> whileOpen(String id) {
    Value<Boolean> showing = new Value<>(false);
    Observed.follow(
        () ->
            showing.set(
                open.get().equals(id)
                    && !workspace.presenting().get()
                    && (id.equals(SLIDE_TAB) || workspace.current().hasLesson())),
        open,
        workspace.lesson(),
        workspace.presenting());
    return showing;
  }
}
