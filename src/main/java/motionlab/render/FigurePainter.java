package motionlab.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Rect;

/** Draws flat figures with Java2D, in points. */
public final class FigurePainter {
  private static final double PLATE_PADDING = 4;

  private FigurePainter() {}

  public static void paint(Graphics2D graphics, List<Figure> figures, Rect bounds, Look look) {
    for (Figure figure : figures) {
      if (figure instanceof Figure.Polyline line) {
        outline(
            graphics,
            Pens.path(false, line.xy()),
            look.colour(line.ink()),
            line.width() * look.lineWeight(),
            line.dash());
      } else if (figure instanceof Figure.Polygon polygon) {
        fill(graphics, Pens.path(true, polygon.xy()), look.colour(polygon.fill()));
      } else if (figure instanceof Figure.Box box) {
        Shape shape = rounded(box.area(), box.cornerRadius());
        fill(graphics, shape, look.colour(box.fill()));
        outline(graphics, shape, look.colour(box.outline()), 1.25, Dash.SOLID);
      } else if (figure instanceof Figure.Dot dot) {
        paintDot(graphics, dot, look);
      } else if (figure instanceof Figure.Label label) {
        paintLabel(graphics, label, bounds, look);
      } else if (figure instanceof Figure.Hint hint) {
        paintLabel(graphics, hint.label(), bounds, look);
      }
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

  private static void paintDot(Graphics2D graphics, Figure.Dot dot, Look look) {
    Shape shape = Pens.marker(dot.marker(), dot.x(), dot.y(), dot.radius());
    if (dot.marker().hollow()) {
      outline(
          graphics, shape, look.colour(dot.ink()), Math.min(2.5, 0.4 * dot.radius()), Dash.SOLID);
    } else {
      fill(graphics, shape, look.colour(dot.ink()));
    }
  }

  private static void paintLabel(Graphics2D graphics, Figure.Label label, Rect bounds, Look look) {
    Rect extent = extent(label);
    double x = Math.max(bounds.x(), Math.min(extent.x(), bounds.right() - extent.width()));
    double y = Math.max(bounds.y(), Math.min(extent.y(), bounds.bottom() - extent.height()));
    fill(
        graphics,
        rounded(new Rect(x, y, extent.width(), extent.height()), 4),
        look.colour(label.plate()));
    graphics.setFont(Fonts.of(label.text(), label.size(), label.bold()));
    graphics.setColor(look.colour(label.ink()));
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
      graphics.setStroke(Pens.stroke(width, dash));
      graphics.draw(shape);
    }
  }
}
