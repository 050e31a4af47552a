package motionlab.kit.race;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import motionlab.lesson.Clock;
import motionlab.lesson.Drag;
import motionlab.math.Tolerance;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** A plane on which both methods chase targets, one component at a time. */
final class PlaneScene {
  /** A drag during play leaves a new target this often. */
  private static final double TARGET_INTERVAL_SECONDS = 0.1;

  /** One method's x and y at each frame. */
  record Chase(Method method, double[] xs, double[] ys) {}

  private final Rect area;
  private final Messages text;
  private final Settings settings;
  private final Clock clock;
  private final List<Chase> chases;
  private final double middle;
  private final double pointsPerUnit;

  PlaneScene(
      Rect area,
      Messages text,
      Settings settings,
      Clock clock,
      List<Track> tracks,
      List<Chase> chases) {
    this.area = area;
    this.text = text;
    this.settings = settings;
    this.clock = clock;
    this.chases = chases;
    middle = (settings.get(RaceLesson.FROM) + settings.get(RaceLesson.TO)) / 2;
    double distance =
        Math.max(10, Math.abs(settings.get(RaceLesson.TO) - settings.get(RaceLesson.FROM)));
    // An overshoot is given room, but a run that explodes may leave the plane.
    double farthest =
        tracks.stream()
            .flatMapToDouble(track -> Arrays.stream(track.positions()))
            .filter(Double::isFinite)
            .map(position -> Math.abs(position - middle))
            .max()
            .orElse(0);
    double scale =
        Math.min(area.width(), area.height())
            * Math.min(0.56 / distance, 0.36 / Math.min(farthest, 1.5 * distance));
    // Only a typed target can lie outside; a clicked one leaves the scale alone.
    for (Event target : settings.get(RaceLesson.TARGETS)) {
      scale =
          Math.min(
              scale,
              Math.min(
                  area.width() / 2 / Math.abs(target.x() - middle),
                  area.height() / 2 / Math.abs(target.y() - middle)));
    }
    pointsPerUnit = scale;
  }

  List<Figure> figures(double seconds) {
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure.Box(area, Colour.NONE, Colour.GRID, 8));
    figures.add(
        new Figure.Hint(
            Figure.Label.at(area.x() + 22, area.y() + 14, text.get("plane.hint"), Colour.MUTED)));
    figures.add(Figure.line(railX(), area.y() + 24, railX(), railY(), Colour.MUTED, 1, Dash.SOLID));
    figures.add(
        Figure.line(railX(), railY(), area.right() - 22, railY(), Colour.MUTED, 1, Dash.SOLID));
    figures.add(Figure.Label.at(railX(), area.y() + 13, "y", Colour.TEXT).centred().strong());
    figures.add(
        Figure.Label.at(area.right() - 12, railY() - 1, "x", Colour.TEXT).centred().strong());
    Event goal = Event.point(settings.get(RaceLesson.TO), settings.get(RaceLesson.TO), 0);
    for (Event target : RaceLesson.TARGETS.inOrder(settings)) {
      figures.add(
          new Figure.Dot(
              x(target.x()),
              y(target.y()),
              3,
              Marker.HOLLOW_CIRCLE,
              RaceLesson.TO.colour().faded(0.5)));
      goal = target.seconds() <= seconds + Tolerance.ROUNDING ? target : goal;
    }
    figures.add(
        new Figure.Dot(x(goal.x()), y(goal.y()), 11, Marker.HOLLOW_CIRCLE, RaceLesson.TO.colour()));
    figures.add(
        new Figure.Dot(x(goal.x()), y(goal.y()), 2.5, Marker.CIRCLE, RaceLesson.TO.colour()));
    chases.forEach(chase -> addChase(figures, chase, clock.frameAt(seconds)));
    return figures;
  }

  private void addChase(List<Figure> figures, Chase chase, int now) {
    Colour colour = chase.method().colour();
    Set<Long> dotted = new HashSet<>();
    for (int frame = 0;
        frame < chase.xs().length && Double.isFinite(chase.xs()[frame] + chase.ys()[frame]);
        frame++) {
      double x = x(chase.xs()[frame]);
      double y = y(chase.ys()[frame]);
      if (area.inset(1).contains(x, y)
          && dotted.add(Math.round(x / 2) * 100_000 + Math.round(y / 2))) {
        figures.add(
            new Figure.Dot(x, y, 2, Marker.CIRCLE, colour.faded(frame <= now ? 0.7 : 0.15)));
      }
    }
    if (Double.isFinite(chase.xs()[now] + chase.ys()[now])) {
      double x = x(chase.xs()[now]);
      double y = y(chase.ys()[now]);
      Marker marker = chase.method().marker(0);
      figures.add(
          new Figure.Polyline(
              new double[] {railX(), y, x, y, x, railY()}, colour.faded(0.5), 1, Dash.DOTTED));
      figures.add(new Figure.Dot(railX(), y, 4, marker, colour));
      figures.add(new Figure.Dot(x, railY(), 4, marker, colour));
      figures.add(new Figure.Dot(x, y, 7, marker, colour));
    }
  }

  /** A press sets a target at the playhead, and a drag leads it on. */
  Optional<Drag> grab(double pressX, double pressY) {
    if (!area.contains(pressX, pressY)) {
      return Optional.empty();
    }
    return Optional.of(
        Drag.addingEvents(
            (now, seconds, x, y) -> {
              Rect inside = area.inset(6);
              double worldX =
                  middle + (clamp(x, inside.x(), inside.right()) - area.centreX()) / pointsPerUnit;
              double worldY =
                  middle - (clamp(y, inside.y(), inside.bottom()) - area.centreY()) / pointsPerUnit;
              double frameEnd = clock.time(clock.frameAt(seconds));
              List<Event> kept = new ArrayList<>(now.get(RaceLesson.TARGETS));
              // A target set a moment ago is moved, so that a drag does not leave hundreds.
              Optional<Event> recent =
                  kept.stream()
                      .filter(
                          old ->
                              old.seconds() <= frameEnd + Tolerance.ROUNDING
                                  && frameEnd - old.seconds() < TARGET_INTERVAL_SECONDS)
                      .findFirst();
              recent.ifPresent(kept::remove);
              double at = recent.map(Event::seconds).orElse(frameEnd);
              Event target =
                  Event.point(
                      EventsParameter.COORDINATE.snap(worldX),
                      EventsParameter.COORDINATE.snap(worldY),
                      at);
              return RaceLesson.TARGETS.adding(
                  now.with(RaceLesson.TARGETS, List.copyOf(kept)), target);
            }));
  }

  private double x(double worldX) {
    return clamp(area.centreX() + (worldX - middle) * pointsPerUnit, area.x(), area.right());
  }

  private double y(double worldY) {
    return clamp(area.centreY() - (worldY - middle) * pointsPerUnit, area.y(), area.bottom());
  }

  private double railX() {
    return area.x() + 12;
  }

  private double railY() {
    return area.bottom() - 12;
  }

  private static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }
}
