package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.kit.race.Race;
import motionlab.kit.race.Sprites;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.script.Reading.Look;
import motionlab.text.Decimal;

/** A card for each run of what is no distance: a height goes up, an angle turns, an alpha fades. */
record GaugeScene(Race race, Look look, Axis reach, Rect area, SceneRequest request) {
  private static final int MOST_DOTS = 120;

  List<Figure> figures() {
    List<Figure> figures = new ArrayList<>();
    int rates = race.entries().get(0).trajectories().size();
    int cards = rates * race.entries().size();
    int columns =
        cards == 4 && area.width() < 1.8 * area.height() && look.compareTo(Look.DEPTH) > 0
            ? 2
            : cards;
    Rect inside = area.inset(3);
    double width = inside.width() / columns;
    double height = inside.height() * columns / cards;
    for (int i = 0; i < cards; i++) {
      int row = i / columns;
      Rect card =
          new Rect(inside.x() + i % columns * width, inside.y() + row * height, width, height);
      Race.Entry entry = race.entries().get(i / rates);
      addCard(figures, card.inset(3), entry, entry.trajectories().get(i % rates));
    }
    return figures;
  }

  private void addCard(List<Figure> figures, Rect card, Race.Entry entry, Trajectory run) {
    double size = Math.max(Figure.Label.SIZE, Math.min(card.width() / 9, card.height() / 14));
    double value = run.at(request.seconds());
    String number =
        Double.isNaN(value)
            ? "–"
            : Decimal.typeset(Decimal.significant(Math.abs(value) < 1e-9 ? 0 : value, 3));
    Colour colour = entry.colour();
    figures.add(new Figure.Box(card, colour.faded(0.07), Colour.NONE, 0.6 * size));
    figures.add(
        new Figure.Paragraph(
            new Rect(card.x(), card.y(), card.width(), 1.7 * size), entry.label(), size));
    figures.add(
        Figure.Label.at(
                card.centreX(),
                card.y() + 2.2 * size,
                TEXT.get("scene.rate", run.clock().fps()),
                Colour.MUTED)
            .sized(size)
            .centred());
    figures.add(
        Figure.Label.at(card.centreX(), card.bottom() - size, number, colour)
            .sized(size)
            .strong()
            .centred());
    Rect room =
        new Rect(
            card.x(),
            card.y() + 3.1 * size,
            card.width(),
            Math.max(size, card.height() - 5 * size));
    if (Double.isFinite(value)) {
      switch (look) {
        case OPACITY -> addFade(figures, room, colour, value);
        case DEGREES, RADIANS -> addDial(figures, room, entry, run);
        default -> addHeight(figures, room, entry, run);
      }
    }
  }

  /** The frames that leave a dot. */
  private int[] frames(Trajectory run) {
    int last =
        request.wholeMotion() ? run.clock().lastFrame() : run.clock().frameAt(request.seconds());
    int stride = 1 + run.clock().lastFrame() / (2 * MOST_DOTS);
    return IntStream.iterate(0, frame -> frame <= last, frame -> frame + stride)
        .filter(frame -> Double.isFinite(run.positions()[frame]))
        .toArray();
  }

  private void addHeight(List<Figure> figures, Rect room, Race.Entry entry, Trajectory run) {
    double radius = Math.max(4, Math.min(room.width() / 6, room.height() / 10));
    Rect way =
        new Rect(
            room.x() + 6, room.y() + 1.7 * radius, room.width() - 12, room.height() - 1.7 * radius);
    double start = y(way, race.from());
    figures.add(Figure.line(way.x(), start, way.right(), start, Colour.MUTED, 2, Dash.SOLID));
    if (!Double.isNaN(entry.target())) {
      double goal = y(way, entry.target());
      figures.add(
          Figure.line(
              way.x(), goal, way.right(), goal, YourCodeLesson.TO.colour(), 1.5, Dash.DASHED));
    }
    for (int frame : frames(run)) {
      figures.add(
          new Figure.Dot(
              way.x() + 0.15 * way.width(),
              y(way, run.positions()[frame]),
              2,
              Marker.CIRCLE,
              entry.colour()));
    }
    figures.addAll(
        Sprites.character(
            way.centreX(), y(way, run.at(request.seconds())), radius, entry.colour(), 0));
  }

  private double y(Rect way, double value) {
    double share = Math.max(0, Math.min(1, (value - reach.min()) / reach.length()));
    return way.y() + (look == Look.DEPTH ? share : 1 - share) * way.height();
  }

  private void addDial(List<Figure> figures, Rect room, Race.Entry entry, Trajectory run) {
    double radius = 0.44 * Math.min(room.width(), room.height());
    double x = room.centreX();
    double y = room.y() + room.height() / 2;
    double unit = look == Look.DEGREES ? Math.PI / 180 : 1;
    figures.add(
        new Figure.Box(
            new Rect(x - radius, y - radius, 2 * radius, 2 * radius),
            Colour.BACKGROUND,
            Colour.MUTED,
            radius));
    for (int frame : frames(run)) {
      double angle = unit * run.positions()[frame];
      figures.add(
          new Figure.Dot(
              x + radius * Math.sin(angle),
              y - radius * Math.cos(angle),
              2,
              Marker.CIRCLE,
              entry.colour()));
    }
    double[] angles = {unit * entry.target(), unit * run.at(request.seconds())};
    for (int i = Double.isNaN(entry.target()) ? 1 : 0; i < 2; i++) {
      figures.add(
          Figure.line(
              x,
              y,
              x + 0.92 * radius * Math.sin(angles[i]),
              y - 0.92 * radius * Math.cos(angles[i]),
              i == 0 ? YourCodeLesson.TO.colour() : entry.colour(),
              i == 0 ? 1.5 : Math.max(2, radius / 12),
              i == 0 ? Dash.DASHED : Dash.SOLID));
    }
    figures.add(new Figure.Dot(x, y, Math.max(3, radius / 9), Marker.CIRCLE, entry.colour()));
  }

  /** Over stripes, which show through it. */
  private void addFade(List<Figure> figures, Rect room, Colour colour, double value) {
    double half = 0.42 * Math.min(room.width(), room.height());
    double middle = room.y() + room.height() / 2;
    for (int stripe = -2; stripe <= 2; stripe++) {
      double y = middle + stripe * half / 3;
      figures.add(
          Figure.line(
              room.centreX() - 1.1 * half,
              y,
              room.centreX() + 1.1 * half,
              y,
              Colour.MUTED,
              half / 12,
              Dash.SOLID));
    }
    // Some engines count it up to 255.
    double share =
        Math.max(0, Math.min(1, value / (reach.max() > 100 ? 255 : reach.max() > 10 ? 100 : 1)));
    figures.add(
        new Figure.Box(
            new Rect(room.centreX() - half, middle - half, 2 * half, 2 * half),
            colour.faded(share),
            colour,
            half / 4));
  }
}
