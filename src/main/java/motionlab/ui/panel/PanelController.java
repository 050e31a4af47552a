package motionlab.ui.panel;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import motionlab.ui.LayoutBoundary;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The one tabbed panel. A tab is built when first shown, and does no work while out of sight. */
public final class PanelController {
  /** The pictures keep this much height, at normal text size, before the panel takes its share. */
  private static final double PICTURES_FIRST_PIXELS = 470;

  private final Lab lab;
  private final ReadOnlyDoubleProperty roomHeight;
  private final TabPane tabs = new TabPane();
  private final DoubleProperty draggedHeight = new SimpleDoubleProperty(Double.NaN);

  @FXML private StackPane root;

  @FXML private Region grip;
  @FXML private Button fold;
  @FXML private FontIcon foldIcon;

  public PanelController(Lab lab, ReadOnlyDoubleProperty roomHeight) {
    this.lab = lab;
    this.roomHeight = roomHeight;
  }

  @FXML
  void initialize() {
    BooleanProperty shown = lab.appearance().panelShown();
    Ui.name(fold, Ui.TEXT.get("command.panel"));
    fold.setOnAction(event -> Ui.flip(shown));
    shown.subscribe(now -> foldIcon.setIconCode(now ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP));
    tabs.setOnMouseClicked(event -> shown.set(true));
    grip.setOnMouseDragged(
        event -> {
          shown.set(true);
          draggedHeight.set(
              root.getHeight() - root.sceneToLocal(event.getSceneX(), event.getSceneY()).getY());
        });
    root.prefHeightProperty()
        .bind(
            Bindings.createDoubleBinding(
                this::height, roomHeight, draggedHeight, shown, lab.appearance().textScale()));

    lab.desk().lesson().subscribe((was, now) -> lab.spotlight().set(Lab.Spotlight.NONE));
  }

  public void addTabs() {
    add("explain", showing -> new ExplainTab(lab, showing));
    add("frame", showing -> new FrameTab(lab, showing));
    add("steps", showing -> Ui.load("steps", new StepsController(lab)));
    add("challenge", showing -> Ui.load("challenge", new ChallengeController(lab)));
    add("table", showing -> new TableTab(lab, showing));
    add("code", showing -> Ui.load("code", new CodeController(lab, showing)));
    tabs.setAccessibleText(Ui.TEXT.get("panel"));
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.setMinHeight(0);
    tabs.setId("tabs");
    root.getChildren().add(0, tabs);
  }

  private double height() {
    double scale = lab.appearance().textScale().get();
    double folded = 33 * scale;
    double room = roomHeight.get();
    double usual =
        Math.max(130 * scale, Math.min(0.33 * room, room - PICTURES_FIRST_PIXELS * scale));
    double wanted =
        Double.isNaN(draggedHeight.get()) ? usual : Math.min(draggedHeight.get(), room - 260);
    return Math.round(lab.appearance().panelShown().get() ? Math.max(folded, wanted) : folded);
  }

  private void add(String id, Function<ObservableValue<Boolean>, Region> content) {
    Tab tab = new Tab(Ui.TEXT.get("tab." + id));
    tab.setId("tab-" + id);
    BooleanBinding showing =
        tab.selectedProperty()
            .and(lab.appearance().panelShown())
            .and(lab.appearance().presenting().not());
    tab.setUserData(showing);
    showing.subscribe(
        now -> {
          if (now && tab.getContent() == null) {
            tab.setContent(new LayoutBoundary(content.apply(showing)));
          }
          if (tab.getContent() instanceof LayoutBoundary island) {
            island.getChildren().forEach(child -> child.setVisible(now));
          }
        });
    tabs.getTabs().add(tab);
  }
}
