package motionlab.render;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.render.raster.PaintStyle;
import org.jspecify.annotations.Nullable;

/** What has no clear place on the plot stands in rows below it, each after a sample of its look. */
final class Legend {

  private static final double SAMPLE_WIDTH = 32;
  private static final double GAP = 14;

  /** Draws a sample about a point. */
  @FunctionalInterface
  interface Sample {
    List<Figure> at(double x, double y);
  }

  private record Entry(
      @Nullable Sample sample,
      Prose text,
      Colour colour,
      Set<String> seriesIds,
      boolean struck,
      Rect place) {}

  private final double width;
  private final double textSize;
  private final List<Entry> entries = new ArrayList<>();
  private double rowTop;
  private double rowEnd;
  private double height;

  Legend(double width, double textSize) {
    this.textSize = textSize;
    this.width = width;
  }

  static Figure line(double x, double y, Colour colour, double lineWidth, Dash dash) {
    return Figure.line(
        x - SAMPLE_WIDTH / 2 + 2, y, x + SAMPLE_WIDTH / 2 - 2, y, colour, lineWidth, dash);
  }

  /**
   * @param sample null for a name that goes on from the one before, or has no curve
   * @param seriesIds those that a click on it switches
   * @param struck for a curve that is switched off, which a second click brings back
   */
  void add(
      @Nullable Sample sample, String text, Colour colour, Set<String> seriesIds, boolean struck) {
    Prose prose = Prose.wrap(text, textSize, true, width - SAMPLE_WIDTH - 2);
    double wanted = (sample == null ? 0 : SAMPLE_WIDTH + 2) + prose.width();
    List<Entry> moving =
        new ArrayList<>(
            List.of(
                new Entry(
                    sample,
                    prose,
                    colour,
                    seriesIds,
                    struck,
                    new Rect(0, 0, wanted, prose.height()))));
    if (rowEnd + wanted > width) {
      // A name that goes on from another takes that one along, or it would stand under a third.
      while (moving.get(0).sample() == null
          && !entries.isEmpty()
          && entries.get(entries.size() - 1).place().x() > 0) {
        moving.add(0, entries.remove(entries.size() - 1));
      }
      rowEnd = width;
    }
    moving.forEach(this::place);
  }

  private void place(Entry entry) {
    Rect size = entry.place();
    if (rowEnd + size.width() > width) {
      rowTop = height;
      rowEnd = 0;
    }
    entries.add(
        new Entry(
            entry.sample(),
            entry.text(),
            entry.colour(),
            entry.seriesIds(),
            entry.struck(),
            new Rect(rowEnd, rowTop, size.width(), size.height())));
    rowEnd += size.width() + GAP;
    height = Math.max(height, rowTop + size.height());
  }

  double height() {
    return height;
  }

  /** Returns where the curves' names stand. */
  List<Plot.Name> paint(Graphics2D graphics, Rect area, PaintStyle style) {
    List<Plot.Name> names = new ArrayList<>();
    for (Entry entry : entries) {
      Rect place = entry.place();
      if (place.bottom() > area.height() + 0.01) {
        continue;
      }
      Rect box =
          new Rect(area.x() + place.x(), area.y() + place.y(), place.width(), place.height());
      double middle = box.y() + entry.text().lineHeight() / 2;
      Sample sample = entry.sample();
      if (sample != null) {
        FigurePainter.paint(graphics, sample.at(box.x() + SAMPLE_WIDTH / 2, middle), area, style);
      }
      entry
          .text()
          .paint(
              graphics, style.colour(entry.colour()), box.right() - entry.text().width(), box.y());
      if (entry.struck()) {
        Figure stroke =
            Figure.line(box.x(), middle, box.right(), middle, entry.colour(), 1.25, Dash.SOLID);
        FigurePainter.paint(graphics, List.of(stroke), area, style);
      }
      if (!entry.seriesIds().isEmpty()) {
        names.add(new Plot.Name(box, entry.seriesIds()));
      }
    }
    return names;
  }
}
