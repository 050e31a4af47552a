package motionlab.ui.pictures;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Supplier;
import motionlab.app.Background;
import motionlab.app.Value;
import motionlab.render.PaintRequest;
import motionlab.render.PaintTarget;
import motionlab.render.SlideWords;
import motionlab.render.Surface;
import motionlab.slide.Slide;

/** Shows a slide's text or code, as it prints. The wheel scrolls code that does not fit. */
final class WordsView {
  record Painted(BufferedImage image, double screenScale, int scrolledRows) {}

  private final Value<Integer> scrolledRows = new Value<>(0);
  private List<Object> painted = List.of();
  final PaintScheduler<Painted> scheduler;

  WordsView(PictureArea area, Background background) {
    scheduler =
        new PaintScheduler<>(
            background,
            "words",
            () -> 1,
            () ->
                area.request()
                    .filter(request -> SlideWords.hasSide(request.slide()))
                    .filter(this::isNew)
                    .map(request -> painting(request, scrolledRows.get())),
            done -> {
              area.bitmap.show(
                  done.image(), done.image().getRaster().getBounds(), done.screenScale());
              scrolledRows.set(done.scrolledRows());
            });
    area.follow(
        () -> {
          if (area.moment().filter(now -> SlideWords.hasSide(now.slideRun().slide())).isPresent()) {
            scheduler.refresh();
          }
        });
    area.pane.setOnScroll(
        event -> {
          scrolledRows.update(rows -> rows - 2 * (int) Math.signum(event.getDeltaY()));
          scheduler.refresh();
        });
  }

  void scrollBack() {
    scrolledRows.set(0);
  }

  /** Words do not change with the playhead, nor a text with the sliders. */
  private boolean isNew(PaintRequest request) {
    Slide slide = request.slide();
    List<Object> before = painted;
    painted =
        List.of(
            slide.lesson(),
            slide.showsText() ? slide.presentation().text() : slide.settings(),
            request.style(),
            request.surface(),
            scrolledRows.get());
    return !painted.equals(before);
  }

  private static Supplier<Painted> painting(PaintRequest request, int rows) {
    return () -> {
      Surface surface = request.surface();
      BufferedImage image = surface.newImage();
      try (PaintTarget target = PaintTarget.of(image, surface.pixelsPerPoint(), request.style())) {
        int scrolled =
            SlideWords.paintSide(
                target.graphics(), request.slideRun(), surface.area(), request.style(), rows);
        return new Painted(image, surface.screenScale(), scrolled);
      }
    };
  }
}
