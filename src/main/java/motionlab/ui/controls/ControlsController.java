package motionlab.ui.controls;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.lesson.Lesson;
import motionlab.lesson.Section;
import motionlab.settings.Parameter;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;

/** The panel of presets and controls. Those of the last few lessons are kept. */
public final class ControlsController {
  /** Each takes about 2 MB. */
  private static final int MOST_PANELS = 4;

  private final Observed<ControlState> state;
  private final Observed<Boolean> showing;
  private final WidgetViews views;
  private final Consumer<String> commands;

  /** By when they were last shown. */
  private final Map<Lesson, ControlView> panels = new LinkedHashMap<>(16, 0.75f, true);

  private final IdentityHashMap<Section, Boolean> openSections = new IdentityHashMap<>();

  @FXML private VBox root;
  @FXML private HBox header;
  @FXML private MenuButton presets;
  @FXML private ScrollPane scroller;
  @FXML private Label help;

  public ControlsController(
      Observed<ControlState> state,
      Observed<Boolean> showing,
      WidgetViews views,
      Consumer<String> commands) {
    this.state = state;
    this.showing = showing;
    this.views = views;
    this.commands = commands;
  }

  @FXML
  void initialize() {
    HelpLine.follow(root, help);
    Nodes.redrawInParts(scroller);
    Buttons.connect(header, commands);
    DiscoverMenu.attach(presets, state, views.playback());
    Observed.follow(this::update, state, showing);
  }

  private void update() {
    if (!showing.get()) {
      return;
    }
    ControlView panel = panels.computeIfAbsent(state.get().lesson(), this::panel);
    if (!panel.node().equals(scroller.getContent())) {
      help.setText(UiText.TEXT.get("help.idle"));
      scroller.setContent(panel.node());
      scroller.setVvalue(0);
      // The editor lives as long as its window.
      panels.keySet().stream()
          .filter(lesson -> panels.size() > MOST_PANELS && lesson.editor().isEmpty())
          .findFirst()
          .ifPresent(panels::remove);
      root.pseudoClassStateChanged(
          PseudoClass.getPseudoClass("wide"), state.get().lesson().editor().isPresent());
    }
    panel.follow(state.get());
  }

  private ControlView panel(Lesson lesson) {
    List<ControlView> sections =
        lesson.sections().stream().map(section -> section(lesson, section)).toList();
    VBox column = Nodes.styled(new VBox(), "sections");
    sections.forEach(section -> column.getChildren().add(section.node()));
    return ControlView.of(column, sections);
  }

  /** A folded section builds its controls when it is first opened. */
  private ControlView section(Lesson lesson, Section section) {
    VBox content = Nodes.styled(new VBox(), "section-content");
    TitledPane pane = new TitledPane(lesson.text().get("section." + section.id()), content);
    pane.setId("section-" + section.id());
    pane.setAnimated(false);
    pane.setExpanded(openSections.getOrDefault(section, section.startsOpen()));
    Set<String> names =
        section.widgets().stream()
            .flatMap(widget -> widget.parameters().stream())
            .map(Parameter::name)
            .collect(Collectors.toSet());
    List<ControlView> controls = new ArrayList<>();
    ControlView view =
        new ControlView(
            pane,
            now -> {
              boolean neededByChallenge =
                  now.restrictions().fixesSetup()
                      && names.stream().anyMatch(now.restrictions()::allows);
              Nodes.show(pane, neededByChallenge || section.shown().test(now.settings()));
              pane.pseudoClassStateChanged(
                  Nodes.LIT, !pane.isExpanded() && names.contains(now.litParameter()));
              if (neededByChallenge) {
                pane.setExpanded(true);
              }
              if (pane.isExpanded() && pane.isVisible()) {
                if (controls.isEmpty()) {
                  section.widgets().forEach(widget -> controls.add(views.of(lesson, widget)));
                  controls.forEach(control -> content.getChildren().add(control.node()));
                }
                controls.forEach(control -> control.follow(now));
              }
            });
    pane.expandedProperty()
        .subscribe(
            (was, now) -> {
              openSections.put(section, now);
              if (state.get().lesson() == lesson) {
                view.follow(state.get());
              }
            });
    return view;
  }
}
