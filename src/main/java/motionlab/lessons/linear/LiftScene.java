package motionlab.lessons.linear;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import motionlab.kit.SceneLabels;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.RaceScene;
import motionlab.kit.race.Sprites;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Drag;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Timing;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.text.Decimal;

/** A lift for each method and frame rate, all called to one floor. */
record LiftScene(Race race, Rect area, Axis reach) implements RaceScene {
  @Override
  public List<Figure> figures(SceneRequest request) {
    List<Figure> figures = new ArrayList<>();
    double size = textSize();
    double floorY = y(race.target());
    Colour green = RaceLesson.TO.colour();
    figures.add(
        new Figure.Box(
            new Rect(0, y(race.from()), area.width(), 0.4 * size), Colour.GRID, Colour.NONE, 0));
    figures.add(
        new Figure.Box(new Rect(0, floorY, area.width(), 0.4 * size), green, Colour.NONE, 0));
    figures.add(
        Figure.Label.at(
                2, floorY - 0.7 * size, Decimal.typeset(Decimal.rounded(race.target(), 2)), green)
            .strong()
            .sized(size));
    int rates = race.entries().get(0).trajectories().size();
    int column = 0;
    for (Race.Entry entry : race.entries()) {
      if (IntStream.range(0, rates).anyMatch(rate -> request.shows(entry.seriesId(rate)))) {
        figures.add(
            Figure.Label.at(
                    x(column + (rates - 1) / 2.0), 0.9 * size, entry.label(), entry.colour())
                .centred()
                .strong()
                .sized(1.15 * size));
      }
      for (int rate = 0; rate < rates; rate++, column++) {
        if (request.shows(entry.seriesId(rate))) {
          addLift(figures, x(column), entry.colour(), entry.trajectories().get(rate), request);
        }
      }
    }
    return figures;
  }

  private void addLift(
      List<Figure> figures, double x, Colour colour, Trajectory trajectory, SceneRequest request) {
    double size = textSize();
    double width = carWidth();
    Rect shaft = new Rect(x - 0.55 * width, 1.8 * size, 1.1 * width, area.height() - 3.4 * size);
    figures.add(new Figure.Box(shaft, Colour.BACKGROUND.towards(colour, 0.08), Colour.NONE, 4));
    figures.add(
        Figure.Label.at(
                x,
                area.bottom() - 0.8 * size,
                Decimal.withUnit(Decimal.rounded(trajectory.clock().fps(), 1), Timing.FPS.unit()),
                Colour.TEXT)
            .centred()
            .strong()
            .sized(size));
    int now = trajectory.clock().frameAt(request.seconds());
    int last = request.wholeMotion() ? trajectory.clock().lastFrame() : now;
    // A dot for each frame, but one for all that fall on a point.
    IntStream.rangeClosed(0, last)
        .map(frame -> (int) y(trajectory.positions()[frame]))
        .distinct()
        .forEach(y -> figures.add(new Figure.Dot(x, y, 0.14 * size, Marker.CIRCLE, colour)));
    double position = trajectory.positions()[now];
    double y = y(position);
    boolean missed = now >= trajectory.stopFrame() && trajectory.misses(race.target());
    if (missed) {
      double floorY = y(race.target());
      figures.add(
          new Figure.Box(
              new Rect(shaft.x(), Math.min(y, floorY), shaft.width(), Math.abs(y - floorY)),
              colour.faded(0.45),
              Colour.NONE,
              0));
    }
    figures.add(Figure.line(x, shaft.y(), x, y - width, Colour.MUTED, 2, Dash.SOLID));
    figures.add(
        new Figure.Box(
            new Rect(x - width / 2, y - width, width, width), Colour.BACKGROUND, colour, 4));
    figures.add(
        new Figure.Box(new Rect(x - width / 2, y, width, 0.4 * size), colour, Colour.NONE, 0));
    figures.addAll(Sprites.character(x, y, 0.32 * width, colour, 0));
    String words = missed ? trajectory.endText(race.target()) : Decimal.rounded(position, 1);
    Figure.Label number =
        Figure.Label.at(x, y - 0.76 * width, Decimal.typeset(words), colour)
            .centred()
            .strong()
            .sized(size);
    figures.add(
        number.sized(size * Math.min(0.34 * width / size, 0.95 * width / number.roughWidth())));
  }

  /** The floor can be dragged. */
  @Override
  public Optional<Drag> grab(NumberParameter target, double x, double y) {
    double pointsPerUnit = (y(reach.min()) - y(reach.max())) / reach.length();
    return Math.abs(y - y(race.target())) <= textSize()
        ? Optional.of(
            (now, seconds, toX, toY) ->
                Edit.of(target, target.snap(race.target() + (y - toY) / pointsPerUnit)))
        : Optional.empty();
  }

  private double x(double column) {
    double margin = 2 * textSize();
    return margin + (area.width() - margin) * (column + 0.5) / race.trajectories().count();
  }

  /** Of the floor of a lift. What lies beyond the shaft stays at its end. */
  private double y(double position) {
    double bottom = area.bottom() - 1.2 * textSize();
    double top = 1.2 * textSize() + carWidth();
    return bottom
        - (bottom - top) * Math.max(0, Math.min(1, (position - reach.min()) / reach.length()));
  }

  private double carWidth() {
    return Math.min(0.7 * (x(1) - x(0)), area.height() / 5);
  }

  private double textSize() {
    return new SceneLabels(area).size();
  }
}
