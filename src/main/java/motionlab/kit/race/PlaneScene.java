package motionlab.kit.race;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import motionlab.lesson.Clock;
import motionlab.lesson.Drag;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Timing;
import motionlab.math.Tolerance;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.settings.Edit;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/** A plane on which characters chase targets, one component at a time. */
final class PlaneScene implements RaceScene {
  /**
   * A drag leaves a target in every frame, but no more often than a minute's worth has room for.
   */
  private static final double TARGET_INTERVAL_SECONDS = 0.016;

  /** A pointer that has moved less than this, in points, has only clicked. */
  private static final double CLICK_SLACK = 4;

  /**
   * How much of a dragged path, and of the chase along it, is drawn on each side of the playhead.
   */
  private static final double PATH_SECONDS = 1.5;

  private final Race across;
  private final Race up;
  private final List<Event> targets;
  private final Rect area;
  private final double textSize;
  private final double radius;
  private final double middle;
  private final double pointsPerUnit;

  /** The two races are the same one, run on the targets' x and on their y. */
  PlaneScene(Race across, Race up, List<Event> targets, Rect picture) {
    this.across = across;
    this.up = up;
    this.targets = targets;
    double side = Math.min(picture.width(), picture.height());
    textSize = Math.max(Figure.Label.SIZE, side / 28);
    radius = side / 20;
    area = picture.inset(0.45 * textSize);
    middle = (across.from() + across.target()) / 2;
    double scale = 0.5 * side / Math.max(10, Math.abs(across.target() - across.from()));
    // Only a typed target can lie outside; a clicked one leaves the scale alone.
    for (Event target : targets) {
      scale =
          Math.min(scale, inside().width() / 2 / Math.max(0, Math.abs(target.x() - middle) - 1));
      scale =
          Math.min(scale, inside().height() / 2 / Math.max(0, Math.abs(target.y() - middle) - 1));
    }
    pointsPerUnit = scale;
  }

  @Override
  public List<Figure> figures(SceneRequest request) {
    double seconds = request.seconds();
    boolean wholeMotion = request.wholeMotion();
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure.Box(area, Colour.PANEL, Colour.NONE, 0.6 * textSize));
    addGrid(figures);
    double reach = isPath() ? PATH_SECONDS : Double.POSITIVE_INFINITY;
    DoubleStream.Builder path = DoubleStream.builder();
    Event present = Event.point(across.target(), up.target(), 0);
    for (Event target : targets) {
      boolean come = target.seconds() <= seconds + Tolerance.ROUNDING;
      boolean shown = (come || wholeMotion) && Math.abs(target.seconds() - seconds) <= reach;
      if (shown && isPath()) {
        path.add(x(target.x())).add(y(target.y()));
      } else if (shown) {
        figures.add(
            new Figure.Dot(
                x(target.x()),
                y(target.y()),
                0.3 * radius,
                Marker.HOLLOW_CIRCLE,
                RaceLesson.TO.colour()));
      }
      present = come ? target : present;
    }
    figures.add(
        new Figure.Polyline(
            path.build().toArray(), RaceLesson.TO.colour().faded(0.6), 0.12 * radius, Dash.SOLID));
    figures.addAll(Sprites.flag(x(present.x()), y(present.y()), radius, RaceLesson.TO.colour(), 1));
    List<Figure> characters = new ArrayList<>();
    int row = 0;
    for (int i = 0; i < across.entries().size(); i++) {
      Race.Entry entry = across.entries().get(i);
      for (int rate = 0; rate < entry.trajectories().size(); rate++) {
        if (!request.shows(entry.seriesId(rate))) {
          continue;
        }
        Trajectory xs = entry.trajectories().get(rate);
        Trajectory ys = up.entries().get(i).trajectories().get(rate);
        Colour colour = Colour.PANEL.towards(entry.colour(), rate == 0 ? 1 : 0.6);
        addDots(figures, xs, ys, colour, seconds, reach, wholeMotion);
        // Each is smaller than the last, so that all show where they meet.
        double size = radius * (1.15 - 0.17 * row);
        double x = x(xs.at(seconds));
        double y = y(ys.at(seconds));
        if (!Double.isNaN(x + y)) {
          characters.addAll(
              Sprites.character(x, y, size, colour, Math.tanh((x(present.x()) - x) / radius)));
        }
        double rowY = area.y() + textSize * (1.1 + 1.3 * row++);
        characters.add(
            Sprites.outline(
                area.x() + 1.1 * textSize, rowY + 0.4 * textSize, textSize / 2, colour));
        characters.add(
            Figure.Label.at(area.x() + 2 * textSize, rowY, entry.label(rate), entry.colour())
                .strong()
                .sized(textSize));
      }
    }
    figures.addAll(characters);
    String hint = RaceLesson.RACE_TEXT.get("plane.hint");
    figures.add(
        new Figure.Hint(
            Figure.Label.at(area.centreX(), area.bottom() - textSize, hint, Colour.MUTED)
                .centred()
                .sized(textSize)));
    return figures;
  }

  private boolean isPath() {
    return targets.size() > EventsParameter.MOST_MARKED;
  }

  /** Lines at round distances, and stronger ones where x or y is 0. */
  private void addGrid(List<Figure> figures) {
    double cell = 2.5 * Math.pow(10, Math.rint(Math.log10(0.8 * radius / pointsPerUnit)));
    double reach = Math.max(area.width(), area.height()) / 2 / pointsPerUnit;
    for (double i = Math.ceil((middle - reach) / cell); i * cell < middle + reach; i++) {
      double x = x(i * cell);
      double y = y(i * cell);
      Colour colour = i == 0 ? Colour.MUTED.faded(0.5) : Colour.GRID;
      if (x > area.x() && x < area.right()) {
        figures.add(Figure.line(x, area.y(), x, area.bottom(), colour, 1, Dash.SOLID));
      }
      if (y > area.y() && y < area.bottom()) {
        figures.add(Figure.line(area.x(), y, area.right(), y, colour, 1, Dash.SOLID));
      }
    }
  }

  private void addDots(
      List<Figure> figures,
      Trajectory xs,
      Trajectory ys,
      Colour colour,
      double seconds,
      double reachSeconds,
      boolean wholeMotion) {
    int now = xs.clock().frameAt(seconds);
    int last = wholeMotion ? xs.clock().frameAt(seconds + reachSeconds) : now;
    Set<Long> dotted = new HashSet<>();
    for (int frame = xs.clock().frameAt(seconds - reachSeconds); frame <= last; frame++) {
      double x = x(xs.positions()[frame]);
      double y = y(ys.positions()[frame]);
      if (area.inset(1).contains(x, y)
          && dotted.add(Math.round(x / 3) * 100_000 + Math.round(y / 3))) {
        figures.add(
            new Figure.Dot(
                x, y, 0.15 * radius, Marker.CIRCLE, colour.faded(frame <= now ? 1 : 0.4)));
      }
    }
  }

  /**
   * A press sets a target at the playhead, and a drag records a path from there, in place of any
   * later targets.
   */
  @Override
  public Optional<Drag> grab(NumberParameter target, double pressX, double pressY) {
    return area.contains(pressX, pressY)
        ? Optional.of(
            Drag.addingEvents(
                (now, seconds, x, y) ->
                    settingTarget(
                        now, seconds, x, y, Math.hypot(x - pressX, y - pressY) > CLICK_SLACK)))
        : Optional.empty();
  }

  private Edit settingTarget(Settings now, double seconds, double x, double y, boolean dragged) {
    // Not the run's clock, since the timeline grows as the drag goes on.
    Clock clock = Timing.clocks(now, EventsParameter.TIME.max()).get(0);
    double frameEnd = clock.time(clock.frameAt(seconds));
    double worldX =
        middle + (clamp(x, inside().x(), inside().right()) - area.centreX()) / pointsPerUnit;
    double worldY =
        middle - (clamp(y, inside().y(), inside().bottom()) - area.centreY()) / pointsPerUnit;
    List<Event> kept = new ArrayList<>(now.get(RaceLesson.TARGETS));
    if (dragged) {
      kept.removeIf(old -> old.seconds() > frameEnd + Tolerance.ROUNDING);
    }
    // A target that was set in this very frame is moved.
    Optional<Event> recent =
        kept.stream()
            .filter(
                old ->
                    old.seconds() <= frameEnd + Tolerance.ROUNDING
                        && frameEnd - old.seconds() < TARGET_INTERVAL_SECONDS)
            .findFirst();
    recent.ifPresent(kept::remove);
    Event target =
        Event.point(
            EventsParameter.COORDINATE.snap(worldX),
            EventsParameter.COORDINATE.snap(worldY),
            recent.map(Event::seconds).orElse(frameEnd));
    return RaceLesson.TARGETS.adding(now.with(RaceLesson.TARGETS, List.copyOf(kept)), target);
  }

  /** Where a character can stand and be seen whole. */
  private Rect inside() {
    return area.inset(2 * radius);
  }

  private double x(double worldX) {
    return clamp(area.centreX() + (worldX - middle) * pointsPerUnit, area.x(), area.right());
  }

  private double y(double worldY) {
    return clamp(area.centreY() - (worldY - middle) * pointsPerUnit, area.y(), area.bottom());
  }

  private static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }
}
