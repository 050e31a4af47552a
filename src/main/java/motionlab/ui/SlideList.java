package motionlab.ui;

import java.util.List;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import motionlab.app.Value;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.slide.Slide;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.jspecify.annotations.Nullable;

/**
 * The user's slides, each with its picture. A drag moves one, and a right click has its commands.
 */
final class SlideList extends ListView<Slide> {
  private static final PseudoClass LANDS_BEFORE = PseudoClass.getPseudoClass("lands-before");
  private static final PseudoClass LANDS_AFTER = PseudoClass.getPseudoClass("lands-after");

  private final WorkspaceModel workspace;
  private final Thumbnails thumbnails;

  /** Where the slide that is being dragged would go; −1 while none is. */
  private final Value<Integer> landing = new Value<>(-1);

  private boolean following;

  private final class Row extends ListCell<Slide> {
    private final ImageView picture = new ImageView();
    private int shownIndex = -1;

    Row() {
      picture.setPreserveRatio(true);
      picture.fitWidthProperty().bind(fontProperty().map(font -> 5.6 * font.getSize()));
      setWrapText(true);
      setPrefWidth(0);
      landing.subscribe(
          index -> {
            int from = workspace.work().get().slideIndex();
            pseudoClassStateChanged(
                LANDS_BEFORE, index == getIndex() && index >= 0 && index < from);
            pseudoClassStateChanged(LANDS_AFTER, index == getIndex() && index > from);
          });
    }

    @Override
    protected void updateItem(@Nullable Slide slide, boolean empty) {
      super.updateItem(slide, empty);
      setText(slide == null ? null : (getIndex() + 1) + ". " + nameOf(slide));
      setGraphic(slide == null ? null : picture);
      if (getIndex() != shownIndex) {
        shownIndex = getIndex();
        picture.setImage(null);
      }
      if (slide != null) {
        thumbnails.show(slide, picture);
      }
    }
  }

  SlideList(WorkspaceModel workspace, Commands commands, Thumbnails thumbnails) {
    this.workspace = workspace;
    this.thumbnails = thumbnails;
    setId("slides");
    getStyleClass().add("edge-to-edge");
    setAccessibleText(UiText.TEXT.get("menu.slides"));
    setCellFactory(list -> new Row());
    setContextMenu(new ContextMenu());
    for (String id :
        List.of(
            "edit-slide",
            "add-slide",
            "add-text",
            "slide-up",
            "slide-down",
            "delete-slide",
            "present")) {
      MenuItem item = commands.menuItem(id);
      // The menu bar has the key already, and it would run twice.
      item.setAccelerator(null);
      getContextMenu().getItems().add(item);
    }
    getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            (was, index) -> {
              // Later, because the list must not be changed while it reports a change.
              if (!following && index.intValue() >= 0) {
                Platform.runLater(() -> workspace.go(work -> work.showingSlide(index.intValue())));
              }
            });
    setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2 && workspace.work().get().onSlide()) {
            commands.accept("edit-slide");
          }
        });
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.DELETE) {
            commands.accept("delete-slide");
          }
        });
    addEventFilter(MouseEvent.MOUSE_DRAGGED, this::dragTo);
    addEventFilter(MouseEvent.MOUSE_RELEASED, event -> drop());
    workspace.work().subscribe(this::show);
  }

  /** A slide of words with no title is known by its first line. */
  private static String nameOf(Slide slide) {
    return slide.hasLesson() || !slide.title().isEmpty()
        ? slide.heading()
        : slide
            .presentation()
            .text()
            .lines()
            .map(line -> line.replaceAll("^[#>*\\s-]+", ""))
            .filter(line -> !line.isBlank())
            .findFirst()
            .orElse(slide.heading());
  }

  private void dragTo(MouseEvent event) {
    if (event.isStillSincePress()
        || Nodes.ancestry(event.getTarget())
            .noneMatch(node -> node instanceof Row row && !row.isEmpty())) {
      return;
    }
    VirtualFlow<?> rows = (VirtualFlow<?>) lookup(".virtual-flow");
    double y = Math.max(1, Math.min(getHeight() - 2, event.getY()));
    rows.scrollPixels(event.getY() - y);
    IndexedCell<?> first = rows.getFirstVisibleCell();
    int index = first.getIndex() + (int) ((y - first.getLayoutY()) / first.getHeight());
    landing.set(Math.min(getItems().size() - 1, index));
  }

  private void drop() {
    int index = landing.get();
    landing.set(-1);
    if (index >= 0) {
      workspace.arrange(work -> work.movingSlide(index - work.slideIndex()));
    }
  }

  private void show(Workspace work) {
    following = true;
    if (work.slides().size() != getItems().size()) {
      getItems().setAll(work.slides());
    }
    for (int i = 0; i < getItems().size(); i++) {
      if (!getItems().get(i).equals(work.slides().get(i))) {
        getItems().set(i, work.slides().get(i));
      }
    }
    if (!work.onSlide()) {
      getSelectionModel().clearSelection();
    } else if (getSelectionModel().getSelectedIndex() != work.slideIndex()) {
      getSelectionModel().select(work.slideIndex());
      if (lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
        rows.scrollTo(work.slideIndex());
      } else {
        scrollTo(work.slideIndex());
      }
    }
    following = false;
  }
}
