package motionlab.lessons.easing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;

/** A lane for each curve, in which a marker races from 0 to 1 and leaves a dot for each frame. */
final class Lanes {
  private static final double FOOT = 18;
  private static final double GAP = 5;
  private static final double TALLEST_LANE = 96;

  private final Rect area;
  private final List<Series> curves;
  private final Axis reach;
  private final double laneHeight;
  private final double top;

  Lanes(Rect area, List<Series> curves) {
    this.area = area;
    this.curves = curves;
    reach = Axis.covering("", "", curves, 0, 1);
    laneHeight = Math.min(TALLEST_LANE, (area.height() - FOOT) / curves.size());
    top = area.y() + (area.height() - FOOT - curves.size() * laneHeight) / 2;
  }

  List<Figure> figures(int frame) {
    List<Figure> figures = new ArrayList<>();
    for (int lane = 0; lane < curves.size(); lane++) {
      addLane(
          figures,
          curves.get(lane),
          new Rect(area.x(), top + lane * laneHeight, area.width(), laneHeight - GAP),
          lane == 0,
          frame);
    }
    double foot = top + curves.size() * laneHeight + FOOT / 3;
    figures.add(Figure.Label.at(x(0), foot, "0", Colour.MUTED).centred());
    figures.add(Figure.Label.at(x(1), foot, "1", Colour.MUTED).centred());
    figures.add(
        Figure.Label.at(x(0.5), foot, EasingLesson.TEXT.get("scene.dots"), Colour.MUTED).centred());
    return figures;
  }

  private void addLane(List<Figure> figures, Series shown, Rect lane, boolean chosen, int now) {
    double y = lane.y() + 0.5 * (lane.height() + 16);
    double radius = Math.max(3, Math.min(11, (lane.height() - 20) / 2));
    figures.add(new Figure.Box(lane, Colour.PANEL, chosen ? shown.colour() : Colour.NONE, 8));
    figures.add(
        Figure.Label.at(lane.x() + 8, lane.y() + 11, shown.label(), shown.colour()).strong());
    for (double end : new double[] {0, 1}) {
      figures.add(
          Figure.line(x(end), y - radius - 2, x(end), y + radius + 2, Colour.MUTED, 1, Dash.SOLID));
    }
    // Frames that fall on one point of the lane share a dot.
    BitSet dotted = new BitSet();
    for (int frame = 0; frame < shown.ys().length; frame++) {
      double x = x(shown.value(frame));
      if (!dotted.get((int) x)) {
        dotted.set((int) x);
        figures.add(
            new Figure.Dot(
                x, y, 2, Marker.CIRCLE, shown.colour().faded(frame <= now ? 0.8 : 0.22)));
      }
    }
    figures.add(new Figure.Dot(x(shown.value(now)), y, radius, Marker.CIRCLE, shown.colour()));
  }

  private double x(double value) {
    return area.x() + area.width() * (value - reach.min()) / reach.length();
  }
}
