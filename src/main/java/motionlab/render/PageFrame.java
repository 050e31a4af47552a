package motionlab.render;

import java.awt.Graphics2D;
import java.util.List;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.render.raster.PaintStyle;

/** The frame of an exported picture: a title above and a caption below. */
public final class PageFrame {
  private static final double MARGIN = 16;
  private static final double LEAST_STAMP_WIDTH = 90;

  /**
   * The tallest so far, which later pictures leave room for, so that a series of them is steady.
   */
  private double captionHeight;

  /**
   * Draws both, wrapped to the width, and returns the room between them. The stamp goes top right.
   */
  public Rect paint(
      Graphics2D graphics,
      String title,
      String stamp,
      String caption,
      Rect page,
      PaintStyle style) {
    Rect inside = page.inset(MARGIN);
    Figure.Label label = Figure.Label.at(0, 0, stamp, Colour.MUTED);
    double stampWidth =
        stamp.isEmpty() ? 0 : Math.max(LEAST_STAMP_WIDTH, FigurePainter.extent(label).width() + 12);
    FigurePainter.paint(
        graphics,
        List.of(label.movedTo(inside.right() - stampWidth + 12, inside.y() + 12)),
        page,
        style);
    double top =
        Prose.wrap(
                title,
                title.length() > 80 || inside.width() < 450 ? 16 : 21,
                true,
                inside.width() - stampWidth)
            .paint(graphics, style.colour(Colour.TEXT), inside.x(), inside.y() - 4);
    Prose below = Prose.wrap(caption, 11.5, false, inside.width());
    top = Math.max(top, stamp.isEmpty() ? 0 : inside.y() + 20);
    captionHeight = Math.max(captionHeight, below.height());
    double bottom = inside.bottom() + 4 - captionHeight;
    below.paint(graphics, style.colour(Colour.MUTED), inside.x(), bottom);
    return new Rect(inside.x(), top + 4, inside.width(), Math.max(1, bottom - top - 8));
  }
}
