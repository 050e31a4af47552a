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
  private static final double STAMP_WIDTH = 90;

  private PageFrame() {}

  /**
   * Draws both, wrapped to the width, and returns the room between them. The stamp goes top right.
   */
  public static Rect paint(
      Graphics2D graphics,
      String title,
      String stamp,
      String caption,
      Rect page,
      PaintStyle style) {
    Rect inside = page.inset(MARGIN);
    FigurePainter.paint(
        graphics,
        List.of(
            Figure.Label.at(
                inside.right() - STAMP_WIDTH + 12, inside.y() + 12, stamp, Colour.MUTED)),
        page,
        style);
    double top =
        Prose.wrap(
                title,
                title.length() > 80 || inside.width() < 450 ? 16 : 21,
                true,
                inside.width() - (stamp.isEmpty() ? 0 : STAMP_WIDTH))
            .paint(graphics, style.colour(Colour.TEXT), inside.x(), inside.y() - 4);
    Prose below = Prose.wrap(caption, 11.5, false, inside.width());
    double bottom = inside.bottom() + 4 - below.height();
    below.paint(graphics, style.colour(Colour.MUTED), inside.x(), bottom);
    return new Rect(inside.x(), top + 4, inside.width(), Math.max(1, bottom - top - 8));
  }
}
