package motionlab.ui.pictures;

import java.util.Optional;
import motionlab.app.Background;
import motionlab.app.Highlight;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.render.ChartFrames;

/** Shows the chart. Its axes hold still while the mouse is down. */
public final class ChartView {
  private final PictureArea area;
  private final Value<Optional<ChartFrames.Frame>> frame = new Value<>(Optional.empty());
  final PaintScheduler<ChartFrames.Frame> scheduler;

  ChartView(
      PictureArea area,
      Background background,
      Observed<Highlight> highlight,
      Observed<Boolean> dragging) {
    this.area = area;
    ChartFrames frames = new ChartFrames();
    scheduler =
        new PaintScheduler<>(
            background,
            "chart",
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
