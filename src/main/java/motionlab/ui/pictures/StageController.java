package motionlab.ui.pictures;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.app.Background;
import motionlab.app.Highlight;
import motionlab.app.Observed;
import motionlab.app.Play;
import motionlab.app.Playback;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.picture.Rect;
import motionlab.render.SlideWords;
import motionlab.render.StageSplit;
import motionlab.slide.Slide;
import motionlab.slide.View;
import motionlab.ui.common.Appearance;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The scene and the chart, side by side or one of them alone, and a slide's words. */
public final class StageController {
  private static final double GAP = 6;

  private final WorkspaceModel workspace;
  private final Playback playback;
  private final Play play;
  private final Painting painting;
  private final Consumer<String> commands;
  private @Nullable SceneView sceneView;
  private @Nullable ChartView chartView;
  private @Nullable WordsView wordsView;

  @FXML private Pane root;
  @FXML private VBox sceneCard;
  @FXML private HBox sceneStrip;
  @FXML private Label orbitHint;
  @FXML private Label playHint;
  @FXML private Button takeControls;
  @FXML private Button giveControls;
  @FXML private Button home;
  @FXML private FontIcon sceneIcon;
  @FXML private Pane scene;
  @FXML private VBox wordsCard;
  @FXML private Pane words;
  @FXML private VBox chartCard;
  @FXML private HBox chartStrip;
  @FXML private ToggleButton pen;
  @FXML private FontIcon chartIcon;
  @FXML private Pane chart;

  /**
   * What the pictures are painted with.
   *
   * @param runFailed while true, the last pictures are not the lesson's
   */
  public record Painting(
      Background background,
      Appearance appearance,
      Observed<Highlight> highlight,
      Observed<Boolean> runFailed) {}

  public StageController(
      WorkspaceModel workspace,
      Playback playback,
      Play play,
      Painting painting,
      Consumer<String> commands) {
    this.workspace = workspace;
    this.playback = playback;
    this.play = play;
    this.painting = painting;
    this.commands = commands;
  }

  public SceneView sceneView() {
    return requireNonNull(sceneView);
  }

  public ChartView chartView() {
    return requireNonNull(chartView);
  }

  /** Whether every change has been handed to the painters. */
  public boolean isIdle() {
    return sceneView().scheduler.isIdle()
        && chartView().scheduler.isIdle()
        && requireNonNull(wordsView).scheduler.isIdle();
  }

  @FXML
  void initialize() {
    PictureArea sceneArea = new PictureArea(scene, playback.moment(), painting.appearance());
    sceneView =
        new SceneView(
            sceneArea,
            painting.background(),
            painting.appearance().usesSubScene(),
            workspace.dragging(),
            playback.sceneSeconds());
    SceneGestures gestures = new SceneGestures(sceneArea, sceneView, workspace, playback);
    gestures.listen();
    home.setOnAction(event -> gestures.goHome());
    PictureArea chartArea = new PictureArea(chart, playback.moment(), painting.appearance());
    chartView =
        new ChartView(
            chartArea,
            painting.background(),
            painting.highlight(),
            workspace.dragging(),
            sceneView::shows3d);
    new ChartGestures(chartArea, chartView, workspace, playback).listen();
    wordsView =
        new WordsView(
            new PictureArea(words, playback.moment(), painting.appearance()),
            painting.background());
    workspace.visit().onChange(wordsView::scrollBack);
    workspace.slide().map(slide -> slide.presentation().text()).subscribe(words::setAccessibleText);
    hideOnFailure(scene, sceneView.scheduler);
    hideOnFailure(chart, chartView.scheduler);

    ChartChooser chooser = new ChartChooser(workspace);
    HBox.setHgrow(chooser, Priority.ALWAYS);
    chartStrip.getChildren().add(0, chooser);
    Buttons.connect(sceneStrip, commands);
    Buttons.connect(chartStrip, commands);
    offerControls();
    Nodes.showWhile(workspace.presenting(), pen);
    workspace.restrictions().subscribe(limits -> pen.setSelected(limits.sketching()));
    Observed.follow(
        () -> {
          Lesson lesson = workspace.current().lesson();
          Nodes.show(home, lesson.home().isPresent());
          scene.setAccessibleText(UiText.TEXT.get("scene.name", lesson.title()));
          arrange();
        },
        workspace.lesson(),
        workspace.presenting(),
        play.underWay(),
        workspace
            .slide()
            .map(slide -> List.of(slide.view().layout(), slide.presentation().aside())));
    root.layoutBoundsProperty().subscribe(bounds -> arrange());
  }

  private void offerControls() {
    takeControls.setOnAction(event -> play.start());
    giveControls.setOnAction(event -> play.finish());
    Nodes.showWhile(play.underWay(), playHint, giveControls);
    Observed.follow(
        () -> Nodes.show(takeControls, play.offered().get() && !play.underWay().get()),
        play.offered(),
        play.underWay());
    play.underWay().onChange(scene::requestFocus);
  }

  private void hideOnFailure(Pane picture, PaintScheduler<?> scheduler) {
    Observed.follow(
        () -> picture.setVisible(!painting.runFailed().get() && !scheduler.failed().get()),
        painting.runFailed(),
        scheduler.failed());
  }

  /** Outside a presentation, a lesson's editor shows its code already. */
  private boolean showsSide(Slide slide) {
    return SlideWords.hasSide(slide)
        && (workspace.presenting().get() || slide.showsText() || slide.lesson().editor().isEmpty());
  }

  private void arrange() {
    Slide slide = workspace.current();
    View.Layout layout = play.underWay().get() ? View.Layout.SCENE : slide.view().layout();
    double side =
        !slide.hasLesson()
            ? root.getWidth()
            : showsSide(slide) ? Math.rint(SlideWords.SHARE_BESIDE * root.getWidth()) : 0;
    place(wordsCard, new Rect(root.getWidth() - side, 0, side, root.getHeight()), side > 0);
    Rect whole =
        new Rect(
            0, 0, Math.max(0, root.getWidth() - side - (side > 0 ? GAP : 0)), root.getHeight());
    StageSplit split =
        layout == View.Layout.BOTH
            ? StageSplit.of(slide.lesson(), whole, GAP)
            : new StageSplit(whole, whole);
    place(sceneCard, split.scene(), slide.hasLesson() && layout != View.Layout.CHART);
    place(chartCard, split.chart(), slide.hasLesson() && layout != View.Layout.SCENE);
    Nodes.show(
        orbitHint,
        home.isVisible()
            && !workspace.presenting().get()
            && split.scene().width() > 340 * painting.appearance().textScale().get());
    List.of(sceneIcon, chartIcon)
        .forEach(
            icon ->
                icon.setIconCode(
                    layout == View.Layout.BOTH ? Feather.MAXIMIZE_2 : Feather.MINIMIZE_2));
  }

  private static void place(Region card, Rect area, boolean shown) {
    card.setVisible(shown);
    card.resizeRelocate(area.x(), area.y(), area.width(), area.height());
    // Left to the next pulse, the new lesson's first picture would have the old one's size.
    card.layout();
  }
}
