package motionlab.kit.level;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import motionlab.kit.SceneLabels;
import motionlab.lesson.Clock;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;

/**
 * Builds a picture of the level, which fills the whole scene. Whatever the order of the calls, the
 * landscape is at the back, then come trails and other figures, ghosts, the player and the words.
 */
public final class LevelScene {
  /** A trail is no longer than this, so that a picture costs the same however long the run is. */
  public static final double TRAIL_SECONDS = 2;

  private static final int MOST_TRAIL_DOTS = 240;
  private static final Colour SHADOW = Colour.rgb(0x000000);

  private final Level level;
  private final LevelView view;
  private final SceneRequest request;
  private final SceneLabels labels;
  private final List<Figure> behind;
  private final List<Actor> actors = new ArrayList<>();
  private final List<Figure> words = new ArrayList<>();
  private int legendRows;

  public LevelScene(Level level, LevelView view, SceneRequest request) {
    this.level = level;
    this.view = view;
    this.request = request;
    // The level is wide and low, and its words go by the width.
    labels = new SceneLabels(new Rect(0, 0, view.area().width() / 2, view.points(8)));
    behind = Landscape.of(level, view, !request.reducedMotion());
  }

  public SceneLabels labels() {
    return labels;
  }

  /** A label goes over the characters, and any other figure behind them. */
  public void add(Figure figure) {
    (figure instanceof Figure.Label ? words : behind).add(figure);
  }

  /** One that is out of sight is pointed to from the picture's edge. */
  public void add(Actor actor) {
    double x = view.x(actor.x());
    double y = view.y(actor.y() + Actor.TILES_HIGH / 2);
    if (view.area().inset(-view.points(0.4)).contains(x, y)) {
      actors.add(actor);
    } else if (Double.isFinite(x + y)) {
      Rect edge = view.area().inset(view.points(0.3));
      words.add(
          new Figure.Dot(
              Math.max(edge.x(), Math.min(edge.right(), x)),
              Math.max(edge.y(), Math.min(edge.bottom(), y)),
              view.points(0.18),
              actor.isGhost() ? Marker.HOLLOW_DIAMOND : Marker.DIAMOND,
              actor.colour()));
    }
  }

  /**
   * A dot for each recent frame, at a place in tiles, or none at NaN. A still picture shows those
   * to come too.
   */
  public void addTrail(
      Clock clock, IntToDoubleFunction x, IntToDoubleFunction y, Marker marker, Colour colour) {
    int now = clock.frameAt(request.seconds());
    int first = clock.frameAt(request.seconds() - TRAIL_SECONDS);
    int last = request.wholeMotion() ? clock.frameAt(request.seconds() + TRAIL_SECONDS) : now;
    int stride = (int) Math.ceil(2 * TRAIL_SECONDS * clock.fps() / MOST_TRAIL_DOTS);
    double radius = Math.max(1.5, view.points(marker.hollow() ? 0.075 : 0.045));
    double lastX = Double.POSITIVE_INFINITY;
    double lastY = 0;
    for (int frame = first - first % stride; frame <= last; frame += stride) {
      double dotX = view.x(x.applyAsDouble(frame));
      double dotY = view.y(y.applyAsDouble(frame));
      if (view.area().contains(dotX, dotY) && Math.hypot(dotX - lastX, dotY - lastY) > radius) {
        behind.add(
            new Figure.Dot(dotX, dotY, radius, marker, frame <= now ? colour : colour.faded(0.55)));
        lastX = dotX;
        lastY = dotY;
      }
    }
  }

  /** The next row at the top left: a small likeness of a character, and what it is. */
  public void addLegend(Actor actor, String text) {
    double size = labels.size();
    double x = view.area().x() + 1.2 * size;
    double y = view.area().y() + size * (1.1 + 1.44 * legendRows++);
    words.add(labels.large(x + size, y, text, actor.colour()));
    words.addAll(
        actor.ghost(actor.ghostOutline(), 1).stretched(1).figures(x, y + 0.6 * size, 1.2 * size));
  }

  public ScenePicture picture() {
    List<Figure> figures = new ArrayList<>(behind);
    actors.stream().filter(actor -> !actor.isGhost()).map(this::shadow).forEach(figures::add);
    actors.stream()
        .sorted(Comparator.comparing(Actor::isGhost).thenComparing(Actor::size).reversed())
        .forEach(
            actor ->
                figures.addAll(
                    actor.figures(view.x(actor.x()), view.y(actor.y()), view.pointsPerTile())));
    figures.addAll(words);
    return ScenePicture.flat(figures);
  }

  /** On the surface below, smaller and fainter the higher the character is above it. */
  private Figure shadow(Actor actor) {
    double floor = level.floorUnder(actor.x(), actor.y());
    double nearness = 1 / (1 + 0.25 * Math.abs(actor.y() - floor));
    double width = view.points(1.15 * nearness);
    double height = view.points(0.14);
    return new Figure.Box(
        new Rect(view.x(actor.x()) - width / 2, view.y(floor) - height / 4, width, height),
        SHADOW.faded(0.2 + 0.2 * nearness),
        Colour.NONE,
        height / 2);
  }
}
