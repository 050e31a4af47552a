package motionlab.ui;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.slide.Slide;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/**
 * The window's frame: its heading, and which of its regions show on a small screen or in the
 * presenter mode.
 */
final class MainController {
  /** In a narrower window, measured at normal text size, the pictures need the sidebar's room. */
  private static final double NARROWEST_WITH_SIDEBAR = 1180;

  private static final long POINTING_SECONDS = 3;

  private final WorkspaceModel workspace;
  private final Observed<Double> textScale;
  private final Consumer<String> commands;
  private final Value<Boolean> allControls = new Value<>(false);
  private final Value<Boolean> showsControls = new Value<>(true);
  private final Value<Boolean> pointing = new Value<>(false);
  private long lastMoveNanos;
  private final Value<Boolean> roomy = new Value<>(true);
  private final Value<Boolean> sidebarWanted = new Value<>(true);

  @FXML private BorderPane root;
  @FXML private HBox header;
  @FXML private MenuBar menuBar;
  @FXML private Button sidebarButton;

  @FXML private Label heading;
  @FXML private Label question;
  @FXML private HBox tools;
  @FXML private Button unpinButton;
  @FXML private HBox presenterTools;
  @FXML private Button keepButton;
  @FXML private Label place;
  @FXML private Region sidebar;
  @FXML private Region stage;

  @FXML private Region timeline;
  @FXML private Region presenterBar;
  @FXML private Region panel;
  @FXML private Region controls;

  MainController(WorkspaceModel workspace, Observed<Double> textScale, Consumer<String> commands) {
    this.workspace = workspace;
    this.textScale = textScale;
    this.commands = commands;
  }

  MenuBar menuBar() {
    return menuBar;
  }

  Observed<Boolean> showsControls() {
    return showsControls;
  }

  /** For the question that nobody planned. */
  void toggleAllControls() {
    allControls.update(shown -> !shown);
  }

  void toggleSidebar() {
    sidebarWanted.update(wanted -> !wanted);
  }

  /** Moves the focus to the first control of the next or previous region. */
  void focusRegion(int direction) {
    List<Region> regions =
        Stream.of(stage, controls, presenterBar, timeline, panel, sidebar)
            .filter(Node::isVisible)
            .toList();
    int present =
        Nodes.ancestry(root.getScene().getFocusOwner()).mapToInt(regions::indexOf).max().orElse(-1);
    Region next = regions.get(Math.floorMod(present + direction, regions.size()));
    List<Node> reachable = focusable(next).toList();
    reachable.stream()
        .filter(
            node ->
                node instanceof Slider
                    || (node instanceof ToggleButton button && button.isSelected()))
        .findFirst()
        .or(() -> reachable.stream().findFirst())
        .ifPresent(
            node -> {
              node.requestFocus();
              // JavaFX shows only the focus that Tab has moved.
              node.pseudoClassStateChanged(PseudoClass.getPseudoClass("focus-visible"), true);
              node.focusedProperty()
                  .addListener(
                      new InvalidationListener() {
                        @Override
                        public void invalidated(javafx.beans.Observable focused) {
                          node.pseudoClassStateChanged(
                              PseudoClass.getPseudoClass("focus-visible"), false);
                          focused.removeListener(this);
                        }
                      });
            });
  }

  private static Stream<Node> focusable(Node node) {
    if (!node.isVisible() || node.isDisabled()) {
      return Stream.empty();
    }
    return Stream.concat(
        Stream.of(node).filter(Node::isFocusTraversable),
        node instanceof Parent parent
            ? parent.getChildrenUnmodifiable().stream().flatMap(MainController::focusable)
            : Stream.empty());
  }

  @FXML
  void initialize() {
    List.of(header, tools, presenterTools).forEach(bar -> Buttons.connect(bar, commands));
    Observed<Boolean> presenting = workspace.presenting();
    Nodes.showWhile(presenting.map(on -> !on), menuBar, sidebarButton, tools, panel);
    Nodes.showWhile(presenting, presenterTools);
    Observed<Boolean> hasLesson = workspace.slide().map(Slide::hasLesson);
    Nodes.showWhile(hasLesson, timeline);
    Nodes.showWhile(showsControls, controls);
    // With large text, an editor's wide column would leave the stage no room.
    controls.maxWidthProperty().bind(root.widthProperty().multiply(0.44));
    workspace.visit().onChange(() -> allControls.set(false));
    Observed.follow(
        () -> {
          showsControls.set(hasLesson.get() && (!presenting.get() || allControls.get()));
          Nodes.show(presenterBar, hasLesson.get() && !showsControls.get());
          root.pseudoClassStateChanged(
              PseudoClass.getPseudoClass("quiet"),
              presenting.get() && !pointing.get() && !allControls.get());
        },
        presenting,
        hasLesson,
        allControls,
        pointing);
    root.addEventFilter(MouseEvent.MOUSE_MOVED, event -> notePointing());
    workspace.canKeep().subscribe(keepButton::setVisible);
    Nodes.showWhile(workspace.slide().map(slide -> !slide.pins().isEmpty()), unpinButton);
    Runnable measure =
        () -> {
          if (root.getWidth() > 0 && !presenting.get()) {
            roomy.set(root.getWidth() / textScale.get() >= NARROWEST_WITH_SIDEBAR);
          }
        };
    root.widthProperty().subscribe(width -> measure.run());
    textScale.onChange(measure);
    roomy.subscribe(sidebarWanted::set);
    Observed.follow(
        () -> Nodes.show(sidebar, sidebarWanted.get() && !presenting.get()),
        sidebarWanted,
        presenting);
    presenting.subscribe(
        on -> root.pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), on));
    // Or the arrow keys would go on moving the slider of the slide before.
    Observed.follow(
        () -> {
          if (presenting.get()) {
            stage.requestFocus();
          }
        },
        presenting,
        workspace.visit());
    presenting.onChange(stage::requestFocus);
    Platform.runLater(stage::requestFocus);
    Observed.follow(
        this::showHeading,
        workspace.slide().map(Slide::title),
        workspace.work().map(work -> List.of(work.slideIndex(), work.slides().size())),
        workspace.lesson());
  }

  /** The class sees the slide alone, but for a moment after the mouse has moved. */
  private void notePointing() {
    lastMoveNanos = System.nanoTime();
    if (workspace.presenting().get() && !pointing.get()) {
      pointing.set(true);
      awaitRest(lastMoveNanos);
    }
  }

  private void awaitRest(long sinceNanos) {
    CompletableFuture.delayedExecutor(POINTING_SECONDS, TimeUnit.SECONDS, Platform::runLater)
        .execute(
            () -> {
              if (lastMoveNanos == sinceNanos) {
                pointing.set(false);
              } else {
                awaitRest(lastMoveNanos);
              }
            });
  }

  private void showHeading() {
    Slide slide = workspace.current();
    heading.setText(slide.hasLesson() ? slide.heading() : slide.title());
    question.setText(
        slide.title().isEmpty() || !slide.hasLesson()
            ? slide.lesson().text().get("question")
            : slide.lesson().title());
    Workspace work = workspace.work().get();
    place.setText(
        work.onSlide()
            ? UiText.TEXT.get("presenter.place", work.slideIndex() + 1, work.slides().size())
            : "");
  }
}
