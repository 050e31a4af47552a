package motionlab.ui.pictures;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import motionlab.app.Background;
import motionlab.app.Highlight;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.render.ChartFrames;

/**
 * Shows the chart. While the mouse is down its axes hold still, and beside a 3D scene it follows a
 * slider at half the rate, which leaves the cores to the scene.
 */
public final class ChartView {
  private final PictureArea area;
  private final Value<Optional<ChartFrames.Frame>> frame = new Value<>(Optional.empty());
  final PaintScheduler<ChartFrames.Frame> scheduler;

  ChartView(
      PictureArea area,
      Background background,
      Observed<Highlight> highlight,
      Observed<Boolean> dragging,
      BooleanSupplier beside3d) {
    this.area = area;
    ChartFrames frames = new ChartFrames();
    scheduler =
        new PaintScheduler<>(
            background,
            "chart",
            () -> dragging.get() && !area.pane.isPressed() && beside3d.getAsBoolean() ? 2 : 1,
            () -> {
              String lit = highlight.get().seriesId();
              boolean held = dragging.get();
              return area.request().map(request -> () -> frames.paint(request, lit, held));
            },
            this::show);
    area.follow(scheduler::refresh);
    Observed.follow(scheduler::refresh, highlight, dragging);
  }

  /** What is on screen. */
  public Observed<Optional<ChartFrames.Frame>> frame() {
    return frame;
  }

  private void show(ChartFrames.Frame painted) {
    area.bitmap.show(painted.image(), painted.changed(), painted.request().surface().screenScale());
    area.pane.setAccessibleText(painted.plot().chart().summary());
    frame.set(Optional.of(painted));
  }
}
