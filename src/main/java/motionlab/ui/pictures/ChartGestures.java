package motionlab.ui.pictures;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import motionlab.app.Playback;
import motionlab.app.WorkspaceModel;
import motionlab.exercise.Sketchpad;
import motionlab.picture.Handle;
import motionlab.picture.Rect;
import motionlab.render.ChartFrames;
import motionlab.render.Plot;

/**
 * On the chart, a drag moves a handle, sketches or scrubs, and a click on a name hides its curve.
 */
final class ChartGestures {
  private static final double HANDLE_REACH_POINTS = 14;

  private final PictureArea area;
  private final ChartView view;
  private final WorkspaceModel workspace;
  private final Playback playback;
  private final ValuesAtPointer values = new ValuesAtPointer();
  private final Sketchpad sketchpad = new Sketchpad();
  private Optional<Handle> grabbed = Optional.empty();
  private Optional<Plot.Name> clicked = Optional.empty();
  private Optional<Point2D> pointer = Optional.empty();

  ChartGestures(PictureArea area, ChartView view, WorkspaceModel workspace, Playback playback) {
    this.area = area;
    this.view = view;
    this.workspace = workspace;
    this.playback = playback;
  }

  void listen() {
    Pane pane = area.pane;
    pane.getChildren().add(values);
    workspace.visit().onChange(() -> grabbed = Optional.empty());
    workspace
        .restrictions()
        .subscribe(
            limits -> {
              if (limits.overlay().isEmpty()) {
                sketchpad.clear();
              }
            });
    view.frame().map(frame -> frame.map(ChartFrames.Frame::plot)).onChange(() -> point(pointer));
    pane.setOnMouseMoved(event -> point(Optional.of(area.point(event))));
    pane.setOnMouseExited(event -> point(Optional.empty()));
    pane.setOnMousePressed(event -> shown().ifPresent(frame -> press(frame, area.point(event))));
    pane.setOnMouseDragged(event -> shown().ifPresent(frame -> dragTo(frame, area.point(event))));
    // A quick stroke can end further on than its last reported move.
    pane.setOnMouseReleased(
        event ->
            shown()
                .filter(frame -> sketching())
                .ifPresent(frame -> dragTo(frame, area.point(event))));
    pane.setOnKeyPressed(
        event ->
            shown()
                .filter(frame -> event.getCode().isArrowKey() && !event.isShortcutDown())
                .ifPresent(frame -> key(frame, event)));
  }

  private Optional<ChartFrames.Frame> shown() {
    return view.frame()
        .get()
        .filter(frame -> frame.request().slide().lesson() == workspace.current().lesson());
  }

  private boolean sketching() {
    return workspace.restrictions().get().sketching();
  }

  private void press(ChartFrames.Frame frame, Point2D at) {
    grabbed = handleNear(frame.plot(), at);
    clicked = nameAt(frame.plot(), at).filter(name -> grabbed.isEmpty());
    clicked.ifPresent(name -> workspace.change(slide -> slide.togglingCurves(name.seriesIds())));
    // A student mends one sketch; a class collects many.
    if (workspace.presenting().get()) {
      sketchpad.beginAnother();
    } else {
      sketchpad.liftPen();
    }
    point(Optional.empty());
    dragTo(frame, at);
  }

  private void key(ChartFrames.Frame frame, KeyEvent event) {
    int sideways = event.getCode() == KeyCode.RIGHT ? 1 : event.getCode() == KeyCode.LEFT ? -1 : 0;
    int upwards = event.getCode() == KeyCode.UP ? 1 : event.getCode() == KeyCode.DOWN ? -1 : 0;
    if (sketching()) {
      workspace.draw(sketchpad.nudge(frame.plot().chart(), sideways, upwards));
    } else {
      playback.step(sideways);
    }
    event.consume();
  }

  private void point(Optional<Point2D> at) {
    pointer = at;
    shown()
        .ifPresent(
            frame -> {
              boolean onControl =
                  at.filter(
                          spot ->
                              handleNear(frame.plot(), spot).isPresent()
                                  || nameAt(frame.plot(), spot).isPresent())
                      .isPresent();
              values.show(frame, at.filter(spot -> !onControl));
              area.pane.setCursor(onControl ? Cursor.HAND : Cursor.CROSSHAIR);
            });
  }

  private Optional<Plot.Name> nameAt(Plot plot, Point2D at) {
    return plot.nameAt(at.getX(), at.getY()).filter(name -> !sketching());
  }

  private Optional<Handle> handleNear(Plot plot, Point2D at) {
    ToDoubleFunction<Handle> distance =
        handle -> at.distance(plot.pointX(handle.x()), plot.pointY(handle.y()));
    return plot.chart().handles().stream()
        .filter(handle -> !sketching() && distance.applyAsDouble(handle) <= HANDLE_REACH_POINTS)
        .min(Comparator.comparingDouble(distance));
  }

  private void dragTo(ChartFrames.Frame frame, Point2D at) {
    Plot plot = frame.plot();
    Rect inside = plot.area();
    double x = plot.valueX(Math.max(inside.x(), Math.min(inside.right(), at.getX())));
    double y = plot.valueY(Math.max(inside.y(), Math.min(inside.bottom(), at.getY())));
    if (grabbed.isPresent()) {
      Handle handle = grabbed.get();
      // An undo in mid-drag can take the handle away.
      if (plot.chart().handles().stream().anyMatch(shown -> shown.id().equals(handle.id()))) {
        workspace.tryEdit(
            frame
                .request()
                .slideRun()
                .run()
                .dragHandle(
                    handle.id(),
                    handle.freedom() == Handle.Freedom.UP_AND_DOWN ? handle.x() : x,
                    handle.freedom() == Handle.Freedom.SIDEWAYS ? handle.y() : y));
      }
    } else if (sketching()) {
      workspace.draw(sketchpad.drawTo(plot.chart(), x, y));
    } else if (plot.chart().overTime() && clicked.isEmpty()) {
      playback.scrubTo(x);
    }
  }
}
