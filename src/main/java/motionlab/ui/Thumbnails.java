package motionlab.ui;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import motionlab.app.Background;
import motionlab.app.Observed;
import motionlab.exercise.Restrictions;
import motionlab.io.export.Framing;
import motionlab.io.export.PagePainter;
import motionlab.io.export.Size;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.ui.common.BitmapView;

/** Small pictures of slides, painted one at a time, and only for the rows that ask. */
final class Thumbnails {
  static final Size SIZE = new Size(160, 90, 320, 180, true);
  private static final int MOST_KEPT = 100;

  private final Background.Latest<Map.Entry<Slide, Image>> painter;
  private final Observed<Boolean> dragging;

  /** From the least recently used to the most. */
  private final Map<Slide, Image> kept = new LinkedHashMap<>(16, 0.75f, true);

  private final Map<ImageView, Slide> waiting = new LinkedHashMap<>();
  private boolean busy;

  Thumbnails(Background background, Observed<Boolean> dragging) {
    this.dragging = dragging;
    painter = background.latest("thumbnails", this::receive);
    dragging.onChange(this::advance);
    painter.failed().onChange(waiting::clear);
  }

  /** Until its picture is ready, the view keeps the one that it has. */
  void show(Slide slide, ImageView view) {
    waiting.put(
        view,
        slide.with(
            slide
                .presentation()
                .reworded((field, words) -> field.matches("title|notes") ? "" : words)));
    advance();
  }

  private void receive(Map.Entry<Slide, Image> painted) {
    kept.put(painted.getKey(), painted.getValue());
    if (kept.size() > MOST_KEPT) {
      kept.remove(kept.keySet().iterator().next());
    }
    busy = false;
    advance();
  }

  /** Not during a drag, whose pictures need the cores. */
  private void advance() {
    waiting.forEach(
        (view, slide) -> Optional.ofNullable(kept.get(slide)).ifPresent(view::setImage));
    waiting.values().removeIf(kept::containsKey);
    if (!waiting.isEmpty() && (!busy || painter.failed().get()) && !dragging.get()) {
      busy = true;
      Slide slide = waiting.values().iterator().next();
      painter.submit(() -> Map.entry(slide, paint(slide)));
    }
  }

  private static Image paint(Slide slide) {
    Framing.Pictures pictures =
        slide.view().layout() == View.Layout.CHART
            ? Framing.Pictures.CHART
            : Framing.Pictures.SCENE;
    Framing framing = new Framing(pictures, SIZE, Framing.Backdrop.LIGHT, false, "", false);
    return BitmapView.imageOf(
        new PagePainter(framing, Restrictions.printed(slide.presentation(), false))
            .still(SlideRun.of(slide)));
  }
}
