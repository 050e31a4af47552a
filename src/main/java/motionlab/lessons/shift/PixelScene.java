package motionlab.lessons.shift;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import motionlab.kit.SceneLabels;
import motionlab.kit.race.LaneScene;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.RaceScene;
import motionlab.kit.race.Sprites;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Drag;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.settings.NumberParameter;
import motionlab.text.Decimal;

/** The lanes, over a close-up of the last whole pixels before the target. */
record PixelScene(Race race, Rect area, Axis reach, int shift) implements RaceScene {
  private static final int MOST_PIXELS = 35;

  @Override
  public List<Figure> figures(SceneRequest request) {
    List<Figure> figures = new ArrayList<>(lanes().figures(request));
    Rect panel =
        new Rect(0, lanesArea().bottom(), area.width(), area.bottom() - lanesArea().bottom())
            .inset(6);
    double size = new SceneLabels(area).size();
    figures.add(new Figure.Box(panel, Colour.PANEL, Colour.NONE, 0.6 * size));
    Race.Entry classic = race.entries().get(0);
    Trajectory stopping = classic.trajectories().get(0);
    long missed =
        request.shows(classic.id()) && stopping.misses(race.target())
            ? Math.round(Math.abs(race.target() - stopping.end()))
            : 0;
    int count = Math.min(MOST_PIXELS, (1 << shift) + 3);
    double way = race.target() < race.from() ? -1 : 1;
    double width = (panel.width() - size) / count;
    double radius = Math.min(0.46 * width, panel.height() / 9);
    double top = panel.y() + 2 * size;
    double height = panel.bottom() - top - 1.7 * size;
    double numberWidth =
        0.5 * size * Decimal.exact(Math.abs(race.target()) + count).length() + size / 2;
    DoubleUnaryOperator x =
        position -> panel.centreX() + width * (position - race.target() + way * (count - 1) / 2);
    for (int before = 0; before < count; before++) {
      double pixel = race.target() - way * before;
      Colour fill =
          before < missed ? Colour.BACKGROUND.towards(Colour.CLASSIC, 0.22) : Colour.BACKGROUND;
      figures.add(
          new Figure.Box(
              Rect.around(x.applyAsDouble(pixel), top + height / 2, 0.92 * width, height),
              fill,
              before == 0 ? RaceLesson.TO.colour() : Colour.GRID,
              0.1 * width));
      Figure.Label number =
          Figure.Label.at(
                  x.applyAsDouble(pixel),
                  panel.bottom() - 0.85 * size,
                  Decimal.typeset(Decimal.exact(pixel)),
                  before == 0 ? RaceLesson.TO.colour() : Colour.TEXT)
              .centred()
              .strong()
              .sized(Math.max(Figure.Label.SIZE, 0.85 * size));
      if (before % (int) Math.ceil(1.15 * numberWidth / width) == 0) {
        figures.add(number);
      }
    }
    for (int row = 0; row < race.entries().size(); row++) {
      Race.Entry entry = race.entries().get(row);
      double position = entry.trajectories().get(0).at(request.seconds());
      if (request.shows(entry.id()) && Math.abs(position - race.target()) < count) {
        figures.addAll(
            Sprites.character(
                x.applyAsDouble(position),
                top + height * (0.25 + 0.5 * row) + 0.8 * radius,
                radius,
                entry.colour(),
                way));
      }
    }
    String heading =
        missed > 0
            ? ShiftLesson.TEXT.get("scene.stuck", missed, shift)
            : ShiftLesson.TEXT.get("scene.pixels");
    figures.add(
        Figure.Label.at(
                panel.x() + 0.6 * size,
                panel.y() + size,
                heading,
                missed > 0 ? Colour.CLASSIC : Colour.TEXT)
            .strong()
            .sized(size));
    return figures;
  }

  @Override
  public Optional<Drag> grab(NumberParameter target, double x, double y) {
    return lanes().grab(target, x, y);
  }

  private LaneScene lanes() {
    return new LaneScene(race, lanesArea(), reach, Sprites::runner);
  }

  /** Two rates need twice the lanes. */
  private Rect lanesArea() {
    return new Rect(
        0, 0, area.width(), area.height() * (race.trajectories().count() > 2 ? 0.66 : 0.5));
  }
}
