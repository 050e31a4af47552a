package motionlab.io.export;

import java.awt.image.BufferedImage;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.slide.Caption;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Progress;

/** The pictures of a sweep. All have the same axes, in the same place. */
final class SweepPictures {
  private final Slide slide;
  private final Sweep sweep;
  private final PagePainter painter;
  private final Axis x;
  private final Axis y;

  /** Takes the first half of the progress. */
  SweepPictures(Slide slide, Sweep sweep, Framing framing, Progress progress) {
    this.slide = slide;
    this.sweep = sweep;
    painter = new PagePainter(framing);
    Chart first = run(0).chart();
    Axis allX = first.x();
    Axis allY = first.y();
    for (int index = 1; index < count(); index++) {
      Chart chart = run(index).chart();
      allX = allX.and(chart.x());
      allY = allY.and(chart.y());
      progress.reached(0.2 * index / count());
    }
    x = allX;
    y = allY;
    for (int index = 0; index < count(); index++) {
      painter.makeRoomFor(run(index).onAxes(x, y), label(index));
      progress.reached(0.2 + 0.3 * index / count());
    }
  }

  int count() {
    return sweep.values().size();
  }

  /** Such as "Weight 8". */
  String label(int index) {
    return Caption.of(slide.lesson(), sweep.slideAt(slide, index).settings(), sweep.parameter());
  }

  /** The chart in one sentence. */
  String summary(int index) {
    return run(index).chart().summary();
  }

  BufferedImage picture(int index) {
    return painter.stamped(run(index).onAxes(x, y), label(index));
  }

  private SlideRun run(int index) {
    return SlideRun.of(sweep.slideAt(slide, index));
  }
}
