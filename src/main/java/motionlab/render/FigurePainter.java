package motionlab.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.render.raster.PaintStyle;

/** Draws flat figures with Java2D, in points. */
public final class FigurePainter {
  private static final double PLATE_PADDING = 4;

  private static final double LARGE_BOX_AREA = 10_000;

  private FigurePainter() {}

  public static void paint(
      Graphics2D graphics, List<Figure> figures, Rect bounds, PaintStyle style) {
    Figure.Dot lastDot = null;
    for (Figure figure : figures) {
      if (figure instanceof Figure.Polyline line) {
        outline(
            graphics,
            Strokes.path(false, line.xy()),
            style.colour(line.colour()),
            line.width() * style.lineWeight(),
            line.dash());
      } else if (figure instanceof Figure.Polygon polygon) {
        fill(graphics, Strokes.path(true, polygon.xy()), style.colour(polygon.fill()));
      } else if (figure instanceof Figure.Box box) {
        Shape shape = rounded(box.area(), box.cornerRadius());
        fillBox(graphics, box, shape, style.colour(box.fill()));
        outline(graphics, shape, style.colour(box.outline()), 1.25, Dash.SOLID);
      } else if (figure instanceof Figure.Dot dot) {
        if (lastDot == null || !covers(lastDot, dot, style)) {
          paintDot(graphics, dot, style);
          lastDot = dot;
        }
        continue;
      } else if (figure instanceof Figure.Label label) {
        paintLabel(graphics, label, bounds, style);
      } else if (figure instanceof Figure.Paragraph paragraph) {
        Prose.fit(paragraph.text(), paragraph.largestSize(), true, paragraph.area())
            .paintCentred(graphics, style.colour(Colour.TEXT), paragraph.area());
      } else if (figure instanceof Figure.Hint hint) {
        paintLabel(graphics, hint.label(), bounds, style);
      }
      lastDot = null;
    }
  }

  /** The room that a label takes, with its plate. */
  static Rect extent(Figure.Label label) {
    double width = Fonts.width(label.text(), Fonts.of(label.text(), label.size(), label.bold()));
    return new Rect(
        label.x() - label.anchor() * width - PLATE_PADDING,
        label.y() - 0.72 * label.size(),
        width + 2 * PLATE_PADDING,
        1.44 * label.size());
  }

  /** As a motion settles, hundreds of its frames' dots fall on one spot. */
  private static boolean covers(Figure.Dot earlier, Figure.Dot dot, PaintStyle style) {
    return Math.abs(earlier.x() - dot.x()) + Math.abs(earlier.y() - dot.y()) < dot.radius() / 3
        && earlier.radius() == dot.radius()
        && earlier.marker() == dot.marker()
        && earlier.colour().equals(dot.colour())
        && dot.colour().argb(style.theme()) >>> 24 == 255;
  }

  /** Smoothing costs by the area, so only the rim of a large box is smoothed. */
  private static void fillBox(Graphics2D graphics, Figure.Box box, Shape shape, Color colour) {
    AffineTransform toPixels = graphics.getTransform();
    Rect inner = box.area().inset(box.cornerRadius() / 2 + 2);
    if (inner.width() * inner.height() < LARGE_BOX_AREA
        || colour.getAlpha() == 0
        || !PaintTarget.isRaster(graphics)) {
      fill(graphics, shape, colour);
      return;
    }
    Rectangle core =
        toPixels
            .createTransformedShape(
                new Rectangle2D.Double(inner.x(), inner.y(), inner.width(), inner.height()))
            .getBounds();
    Shape inPixels = toPixels.createTransformedShape(shape);
    Rectangle all = inPixels.getBounds();
    Graphics2D pixels = (Graphics2D) graphics.create();
    pixels.setTransform(new AffineTransform());
    pixels.setColor(colour);
    Shape clip = pixels.getClip();
    for (Rectangle rim :
        List.of(
            new Rectangle(all.x, all.y, all.width, core.y - all.y),
            new Rectangle(
                all.x, core.y + core.height, all.width, all.y + all.height - core.y - core.height),
            new Rectangle(all.x, core.y, core.x - all.x, core.height),
            new Rectangle(
                core.x + core.width,
                core.y,
                all.x + all.width - core.x - core.width,
                core.height))) {
      pixels.clip(rim);
      pixels.fill(inPixels);
      pixels.setClip(clip);
    }
    // Java2D's only quick way to blend is the one that smooths.
    if (colour.getAlpha() == 255) {
      pixels.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    }
    pixels.fill(core);
    pixels.dispose();
  }

  private static void paintDot(Graphics2D graphics, Figure.Dot dot, PaintStyle style) {
    Shape shape = Strokes.marker(dot.marker(), dot.x(), dot.y(), dot.radius());
    if (dot.marker().hollow()) {
      outline(
          graphics,
          shape,
          style.colour(dot.colour()),
          Math.min(2.5, 0.4 * dot.radius()),
          Dash.SOLID);
    } else {
      fill(graphics, shape, style.colour(dot.colour()));
    }
  }

  private static void paintLabel(
      Graphics2D graphics, Figure.Label label, Rect bounds, PaintStyle style) {
    Rect extent = extent(label);
    double x = Math.max(bounds.x(), Math.min(extent.x(), bounds.right() - extent.width()));
    double y = Math.max(bounds.y(), Math.min(extent.y(), bounds.bottom() - extent.height()));
    fill(
        graphics,
        rounded(new Rect(x, y, extent.width(), extent.height()), 4),
        style.colour(label.plate()));
    graphics.setFont(Fonts.of(label.text(), label.size(), label.bold()));
    graphics.setColor(style.colour(label.colour()));
    graphics.drawString(
        label.text(), (float) (x + PLATE_PADDING), (float) (y + 1.08 * label.size()));
  }

  private static Shape rounded(Rect area, double radius) {
    return new RoundRectangle2D.Double(
        area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
  }

  private static void fill(Graphics2D graphics, Shape shape, Color colour) {
    if (colour.getAlpha() > 0) {
      graphics.setColor(colour);
      graphics.fill(shape);
    }
  }

  private static void outline(
      Graphics2D graphics, Shape shape, Color colour, double width, Dash dash) {
    if (colour.getAlpha() > 0) {
      graphics.setColor(colour);
      graphics.setStroke(Strokes.stroke(width, dash));
      graphics.draw(shape);
    }
  }
}
