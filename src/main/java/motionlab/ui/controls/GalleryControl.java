package motionlab.ui.controls;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.Edit;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;

/** Small graphs of every curve, to pick from. Their dots all race as the playhead moves. */
final class GalleryControl {
  private static final int SAMPLES = 48;
  private static final double WIDTH = 31;
  private static final double HEIGHT = 22;
  private static final double USUAL_FONT_SIZE = 15;

  /** Room above and below for overshoot, as a part of the height. */
  private static final double HEADROOM = 0.3;

  private final WorkspaceModel workspace;
  private final Lesson lesson;
  private final Widget.Gallery gallery;
  private final ToggleGroup group = new ToggleGroup();

  GalleryControl(WorkspaceModel workspace, Lesson lesson, Widget.Gallery gallery) {
    this.workspace = workspace;
    this.lesson = lesson;
    this.gallery = gallery;
  }

  ControlView view() {
    List<ControlView> tiles = gallery.choice().options().stream().map(this::tile).toList();
    FlowPane grid = Nodes.styled(new FlowPane(), "gallery");
    tiles.forEach(tile -> grid.getChildren().add(tile.node()));
    Label name = Nodes.styled(new Label(), "strong");
    return ControlView.of(
            Nodes.styled(
                new VBox(ParameterViews.heading(lesson.label(gallery.choice()), name), grid),
                "curves"),
            tiles)
        .and(
            state -> {
              name.setText(lesson.optionLabel(state.settings().get(gallery.choice())));
              // The graphs would show what is being predicted.
              List.of(name, grid).forEach(part -> part.setVisible(!state.restrictions().hidden()));
            });
  }

  private ControlView tile(String option) {
    Polyline line = Nodes.styled(new Polyline(), "graph");
    Circle dot = Nodes.styled(new Circle(2.5), "graph-dot");
    line.setManaged(false);
    dot.setManaged(false);
    Pane graph = new Pane(line, dot);
    graph.setPrefSize(WIDTH, HEIGHT * (1 + 2 * HEADROOM));
    graph.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    ToggleButton button = Nodes.styled(new ToggleButton("", new Group(graph)), "tile");
    // It grows with the text, as on a projector.
    button
        .fontProperty()
        .subscribe(
            font -> {
              graph.setScaleX(Math.max(1, font.getSize() / USUAL_FONT_SIZE));
              graph.setScaleY(graph.getScaleX());
            });
    graph.setClip(new Rectangle(0, 0, WIDTH, graph.getPrefHeight()));
    button.setId("option-" + option);
    button.setToggleGroup(group);
    Buttons.name(button, lesson.optionLabel(option));
    HelpLine.attach(button, lesson.optionLabel(option));
    Buttons.onChosen(button, () -> workspace.tryEdit(Edit.of(gallery.choice(), option)));
    return new ControlView(
        button,
        state -> {
          DoubleUnaryOperator curve = gallery.curve().apply(state.settings(), option);
          if (!state.settings().equals(line.getUserData())) {
            line.setUserData(state.settings());
            List<Double> points =
                IntStream.rangeClosed(0, SAMPLES)
                    .boxed()
                    .flatMap(
                        i ->
                            Stream.of(
                                WIDTH * i / SAMPLES, y(curve.applyAsDouble((double) i / SAMPLES))))
                    .toList();
            if (!points.equals(line.getPoints())) {
              line.getPoints().setAll(points);
            }
            button.setSelected(state.settings().is(gallery.choice(), option));
          }
          double progress =
              gallery.progressAtSeconds().applyAsDouble(state.settings(), state.seconds());
          dot.setTranslateX(WIDTH * progress);
          dot.setTranslateY(y(curve.applyAsDouble(progress)));
        });
  }

  private static double y(double value) {
    return HEIGHT * (1 + HEADROOM - Math.max(-HEADROOM, Math.min(1 + HEADROOM, value)));
  }
}
