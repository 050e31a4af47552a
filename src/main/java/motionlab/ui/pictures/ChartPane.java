package motionlab.ui.pictures;

import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import motionlab.picture.Handle;
import motionlab.picture.Rect;
import motionlab.render.Plot;
import motionlab.ui.model.Lab;
import motionlab.ui.model.PaintedFrame;

/** Shows the chart. A drag moves a handle, sketches a prediction or scrubs the timeline. */
public final class ChartPane extends PictureCard {
  private static final double HANDLE_REACH_POINTS = 14;

  private final ChartOverlay overlay = new ChartOverlay();
  private final Sketchpad sketchpad;
  private Optional<Handle> grabbed = Optional.empty();
  private Optional<Point2D> pointer = Optional.empty();

  public ChartPane(Lab lab) {
    super(lab, "chart", lab.studio().chartSurface());
    sketchpad = new Sketchpad(lab.desk());
    surface.getChildren().addAll(bitmap, overlay);
    strip.getChildren().add(new ChartChooser(lab));
    HBox.setHgrow(strip.getChildren().get(0), Priority.ALWAYS);
    lab.desk().lesson().subscribe(lesson -> grabbed = Optional.empty());
    lab.studio().onPrint(this::show);
    surface.setOnMouseMoved(event -> point(Optional.of(point(event))));
    surface.setOnMouseExited(event -> point(Optional.empty()));
    surface.setOnMousePressed(
        event ->
            lab.studio()
                .latest()
                .ifPresent(
                    print -> {
                      grabbed = handleNear(print.plot(), point(event));
                      sketchpad.liftPen();
                      point(Optional.empty());
                      dragTo(print, point(event));
                    }));
    surface.setOnMouseDragged(
        event -> lab.studio().latest().ifPresent(print -> dragTo(print, point(event))));
    // A quick stroke can end further on than its last reported move.
    surface.setOnMouseReleased(
        event ->
            lab.studio()
                .latest()
                .filter(print -> print.order().guide().sketching())
                .ifPresent(print -> dragTo(print, point(event))));
    surface.setOnKeyPressed(
        event ->
            lab.studio()
                .latest()
                .filter(print -> event.getCode().isArrowKey() && !event.isShortcutDown())
                .ifPresent(
                    print -> {
                      int sideways =
                          event.getCode() == KeyCode.RIGHT
                              ? 1
                              : event.getCode() == KeyCode.LEFT ? -1 : 0;
                      int upwards =
                          event.getCode() == KeyCode.UP
                              ? 1
                              : event.getCode() == KeyCode.DOWN ? -1 : 0;
                      if (print.order().guide().sketching()) {
                        sketchpad.nudge(print.plot().chart(), sideways, upwards);
                      } else {
                        lab.playback().step(sideways);
                      }
                      event.consume();
                    }));
  }

  private void show(PaintedFrame print) {
    BufferedImage image = print.chartImage();
    if (image != null) {
      bitmap.show(image, print.order().chart().screenScale());
      surface.setAccessibleText(print.plot().chart().summary());
      overlay.showValues(print, pointer);
    }
    overlay.showPlayhead(print);
  }

  private Point2D point(MouseEvent event) {
    return new Point2D(event.getX(), event.getY())
        .multiply(1 / lab.studio().chartSurface().get().zoom());
  }

  private void point(Optional<Point2D> at) {
    pointer = at;
    lab.studio()
        .latest()
        .ifPresent(
            print -> {
              overlay.showValues(print, at);
              surface.setCursor(
                  at.flatMap(spot -> handleNear(print.plot(), spot)).isPresent()
                      ? Cursor.HAND
                      : Cursor.CROSSHAIR);
            });
  }

  private static Optional<Handle> handleNear(Plot plot, Point2D at) {
    ToDoubleFunction<Handle> distance =
        handle -> at.distance(plot.pointX(handle.x()), plot.pointY(handle.y()));
    return plot.chart().handles().stream()
        .filter(handle -> distance.applyAsDouble(handle) <= HANDLE_REACH_POINTS)
        .min(Comparator.comparingDouble(distance));
  }

  private void dragTo(PaintedFrame print, Point2D at) {
    Plot plot = print.plot();
    Rect area = plot.area();
    double x = plot.valueX(Math.max(area.x(), Math.min(area.right(), at.getX())));
    double y = plot.valueY(Math.max(area.y(), Math.min(area.bottom(), at.getY())));
    if (grabbed.isPresent()) {
      Handle handle = grabbed.get();
      // An undo in mid-drag can take the handle away.
      if (plot.chart().handles().stream().anyMatch(shown -> shown.id().equals(handle.id()))) {
        lab.edit(
            print
                .slideRun()
                .run()
                .dragHandle(
                    handle.id(),
                    handle.freedom() == Handle.Freedom.UP_AND_DOWN ? handle.x() : x,
                    handle.freedom() == Handle.Freedom.SIDEWAYS ? handle.y() : y));
      }
    } else if (print.order().guide().sketching()) {
      sketchpad.drawTo(plot.chart(), x, y);
    } else if (plot.chart().overTime()) {
      lab.playback().scrubTo(x);
    }
  }
}
