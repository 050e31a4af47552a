package motionlab.ui.controls;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Section;
import motionlab.settings.Parameter;
import motionlab.slide.Slide;
import motionlab.ui.Commands;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;

/**
 * The panel of presets and controls. A lesson's controls are built on its first visit, and kept.
 */
public final class ControlsController {
  private final Lab lab;
  private final WidgetViews views;
  private final Commands commands;
  private final Map<Lesson, ControlView> panels = new HashMap<>();

  @FXML private VBox root;
  @FXML private MenuButton presets;
  @FXML private ScrollPane scroller;
  @FXML private Label help;

  public ControlsController(Lab lab, WidgetViews views, Commands commands) {
    this.lab = lab;
    this.views = views;
    this.commands = commands;
  }

  @FXML
  void initialize() {
    HelpLine.follow(root, help);
    Ui.redrawInParts(scroller);
    presets.disableProperty().bind(lab.desk().guide().map(Restrictions::locksAnything));
    lab.desk()
        .lesson()
        .subscribe(
            lesson -> {
              presets
                  .getItems()
                  .setAll(
                      lesson.presets().stream().map(preset -> presetItem(lesson, preset)).toList());
              help.setText(Ui.TEXT.get("help.idle"));
              scroller.setContent(panels.computeIfAbsent(lesson, this::panel).node());
              scroller.setVvalue(0);
            });
    ControlView.onChange(
        lab,
        () -> {
          Slide slide = lab.desk().current();
          if (!lab.appearance().presenting().get()) {
            panels.computeIfAbsent(slide.lesson(), this::panel).follow(slide);
          }
        });
  }

  @FXML
  void reset() {
    commands.run("reset");
  }

  private MenuItem presetItem(Lesson lesson, Preset preset) {
    MenuItem item = new MenuItem(lesson.text().get("preset." + preset.id()));
    item.setId("preset-" + preset.id());
    item.setOnAction(
        event -> {
          lab.playback().pause();
          lab.desk()
              .change(slide -> slide.lesson() == lesson ? slide.showing(preset) : slide, null);
        });
    return item;
  }

  private ControlView panel(Lesson lesson) {
    List<ControlView> sections =
        lesson.sections().stream().map(section -> section(lesson, section)).toList();
    VBox column = Ui.styled(new VBox(), "sections");
    sections.forEach(section -> column.getChildren().add(section.node()));
    return ControlView.of(column, sections);
  }

  /** A folded section builds its controls when it is first opened. */
  private ControlView section(Lesson lesson, Section section) {
    VBox content = Ui.styled(new VBox(), "section-content");
    TitledPane pane = new TitledPane(lesson.text().get("section." + section.id()), content);
    pane.setId("section-" + section.id());
    pane.setAnimated(false);
    pane.setExpanded(section.startsOpen());
    Set<String> names =
        section.widgets().stream()
            .flatMap(widget -> widget.parameters().stream())
            .map(Parameter::name)
            .collect(Collectors.toSet());
    List<ControlView> controls = new ArrayList<>();
    ControlView view =
        new ControlView(
            pane,
            slide -> {
              Restrictions guide = lab.desk().guide().get();
              boolean neededByChallenge =
                  guide.locksAnything() && names.stream().anyMatch(guide::allows);
              Ui.show(pane, neededByChallenge || section.shown().test(slide.settings()));
              pane.pseudoClassStateChanged(
                  Ui.LIT, !pane.isExpanded() && names.contains(lab.spotlight().get().parameter()));
              if (neededByChallenge) {
                pane.setExpanded(true);
              }
              if (pane.isExpanded() && pane.isVisible()) {
                if (controls.isEmpty()) {
                  section.widgets().forEach(widget -> controls.add(views.of(lesson, widget)));
                  controls.forEach(control -> content.getChildren().add(control.node()));
                }
                controls.forEach(control -> control.follow(slide));
              }
            });
    pane.expandedProperty()
        .subscribe(
            (was, now) -> {
              if (lab.desk().current().lesson() == lesson) {
                view.follow(lab.desk().current());
              }
            });
    return view;
  }
}
