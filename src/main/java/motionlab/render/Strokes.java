package motionlab.render;

import java.awt.BasicStroke;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import motionlab.picture.Dash;
import motionlab.picture.Marker;

/** The strokes and marker shapes that charts and scenes share. */
final class Strokes {
  static final RenderingHints SMOOTH =
      new RenderingHints(
          Map.of(
              RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON,
              RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON,
              RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON,
              RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE));

  private Strokes() {}

  static BasicStroke stroke(double width, Dash dash) {
    float unit = (float) Math.max(1.5, width);
    float[] pattern =
        switch (dash) {
          case NONE, SOLID -> null;
          case DASHED -> new float[] {3 * unit, 2 * unit};
          case DOTTED -> new float[] {unit, 1.4f * unit};
          case DASH_DOT -> new float[] {4 * unit, 1.5f * unit, unit, 1.5f * unit};
          case LONG_DASH -> new float[] {7 * unit, 2 * unit};
        };
    return new BasicStroke(
        (float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, pattern, 0);
  }

  /** The shapes have about the same area. */
  static Shape marker(Marker marker, double x, double y, double radius) {
    double r = radius;
    return switch (marker) {
      case NONE, CIRCLE, HOLLOW_CIRCLE -> new Ellipse2D.Double(x - r, y - r, 2 * r, 2 * r);
      case SQUARE, HOLLOW_SQUARE ->
          new Rectangle2D.Double(x - 0.9 * r, y - 0.9 * r, 1.8 * r, 1.8 * r);
      case TRIANGLE, HOLLOW_TRIANGLE ->
          path(true, x, y - 1.35 * r, x + 1.2 * r, y + 0.8 * r, x - 1.2 * r, y + 0.8 * r);
      case DIAMOND, HOLLOW_DIAMOND ->
          path(true, x, y - 1.25 * r, x + 1.25 * r, y, x, y + 1.25 * r, x - 1.25 * r, y);
    };
  }

  static Path2D path(boolean closed, double... xy) {
    Path2D path = new Path2D.Double();
    for (int i = 0; i < xy.length; i += 2) {
      if (i == 0) {
        path.moveTo(xy[0], xy[1]);
      } else {
        path.lineTo(xy[i], xy[i + 1]);
      }
    }
    if (closed && xy.length > 0) {
      path.closePath();
    }
    return path;
  }
}
