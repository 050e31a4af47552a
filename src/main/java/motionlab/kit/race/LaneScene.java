package motionlab.kit.race;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import motionlab.lesson.Drag;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** A lane for each frame rate, in which the two methods race and leave a dot for each frame. */
final class LaneScene {
  private static final double FOOT = 20;
  private static final double TALLEST_LANE = 120;

  private final Rect area;
  private final Messages text;
  private final Settings settings;
  private final List<Track> tracks;
  private final Axis reach;
  private final double laneHeight;
  private final double top;

  LaneScene(Rect area, Messages text, Settings settings, List<Track> tracks) {
    this.area = area;
    this.text = text;
    this.settings = settings;
    this.tracks = tracks;
    reach = Track.reach(tracks, settings, "");
    int lanes = tracks.size() / 2;
    laneHeight = Math.min(TALLEST_LANE, (area.height() - FOOT) / lanes);
    top = area.y() + (area.height() - FOOT - lanes * laneHeight) / 2;
  }

  Rect area() {
    return area;
  }

  List<Figure> figures(double seconds) {
    List<Figure> figures = new ArrayList<>();
    for (int lane = 0; lane < tracks.size() / 2; lane++) {
      double y = top + lane * laneHeight;
      figures.add(
          new Figure.Box(
              new Rect(area.x(), y, area.width(), laneHeight - 5), Colour.PANEL, Colour.NONE, 8));
      figures.add(
          Figure.Label.at(
                  area.x() + 8,
                  y + (laneHeight - 5) / 2,
                  text.get("lane", tracks.get(2 * lane).clock().fps()),
                  Colour.TEXT)
              .strong());
    }
    double from = settings.get(RaceLesson.FROM);
    double to = settings.get(RaceLesson.TO);
    figures.add(Figure.line(x(from), top, x(from), bottom(), Colour.MUTED, 1, Dash.SOLID));
    figures.add(Figure.line(x(to), top, x(to), bottom(), RaceLesson.TO.colour(), 2, Dash.DASHED));
    figures.add(
        Figure.Label.at(x(to), bottom() + 9, text.get("target", to), RaceLesson.TO.colour())
            .centred()
            .strong());
    if (Math.abs(x(to) - x(from)) > 70) {
      figures.add(
          Figure.Label.at(x(from), bottom() + 9, Decimal.rounded(from, 2), Colour.MUTED).centred());
    }
    tracks.forEach(track -> addTrack(figures, track, seconds));
    return figures;
  }

  private void addTrack(List<Figure> figures, Track track, double seconds) {
    Method method = track.method();
    double y =
        top
            + track.clockIndex() * laneHeight
            + (laneHeight - 5) * (method == Method.CLASSIC ? 0.29 : 0.71);
    figures.add(Figure.Label.at(left() - 4, y, method.label(), method.colour()).ending());
    int now = track.clock().frameAt(seconds);
    BitSet dotted = new BitSet();
    for (int frame = 0;
        frame < track.positions().length && !Double.isNaN(track.positions()[frame]);
        frame++) {
      double x = x(track.positions()[frame]);
      if (!dotted.get((int) Math.abs(x))) {
        dotted.set((int) Math.abs(x));
        figures.add(
            new Figure.Dot(
                x, y, 2.2, Marker.CIRCLE, method.colour().faded(frame <= now ? 0.8 : 0.2)));
      }
    }
    double position = track.positions()[now];
    figures.add(
        Double.isNaN(position)
            ? Figure.Label.at(area.right() - 8, y, text.get("diverged"), method.colour())
                .ending()
                .strong()
                .plated()
            : new Figure.Dot(
                x(position),
                y,
                Math.min(9, laneHeight / 7),
                method.marker(track.clockIndex()),
                method.colour()));
  }

  /** The finishing line can be dragged. */
  Optional<Drag> grab(double x, double y) {
    if (Math.abs(x - x(settings.get(RaceLesson.TO))) > 12 || y < top || y > bottom() + FOOT) {
      return Optional.empty();
    }
    return Optional.of(
        (now, seconds, toX, toY) ->
            Edit.of(
                RaceLesson.TO,
                RaceLesson.TO.snap(reach.min() + (toX - left()) / length() * reach.length())));
  }

  private double x(double position) {
    return left() + length() * Math.max(0, Math.min(1, (position - reach.min()) / reach.length()));
  }

  private double left() {
    return area.x() + 132;
  }

  private double length() {
    return Math.max(1, area.right() - 10 - left());
  }

  private double bottom() {
    return top + laneHeight * tracks.size() / 2 - 3;
  }
}
