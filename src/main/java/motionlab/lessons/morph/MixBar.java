package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.HOLD;
import static motionlab.lessons.morph.MorphLesson.MIX;
import static motionlab.lessons.morph.MorphLesson.TEXT;
import static motionlab.lessons.morph.MorphLesson.TIME;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.SceneLabels;
import motionlab.math.Legs;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.text.Decimal;

/** The mix, as a knob on its way from A to B. */
record MixBar(MorphRun run, Legs.Place place, Rect area, SceneLabels labels) {
  /** The whole motion adds how the leg's time is divided. */
  List<Figure> figures(boolean wholeMotion) {
    double size = labels.size();
    double y = area.centreY() + 0.1 * size;
    double x = area.x() + Math.max(-0.1, Math.min(1.1, place.mix())) * area.width();
    List<Figure> figures =
        new ArrayList<>(
            List.of(
                bar(0, 1, y, size / 2.5, Colour.GRID),
                bar(0, Math.max(0, Math.min(1, place.mix())), y, size / 2.5, MIX.colour()),
                new Figure.Dot(x, y, size / 2.2, Marker.CIRCLE, MIX.colour()),
                labels
                    .large(
                        area.centreX(),
                        y - 1.25 * size,
                        TEXT.get("scene.mix", Decimal.fixed(place.mix(), 2)),
                        MIX.colour())
                    .centred()));
    if (wholeMotion) {
      Legs legs = run.legs();
      double moving = legs.morphSeconds() / legs.startSeconds(1);
      figures.add(bar(0, moving, y + 1.1 * size, size, TIME.colour().faded(0.35)));
      figures.add(bar(moving, 1, y + 1.1 * size, size, HOLD.colour().faded(0.35)));
      double textSize = Math.max(Figure.Label.SIZE, 0.7 * size);
      figures.add(
          Figure.Label.at(
                  area.x() + 4,
                  y + 1.1 * size,
                  TEXT.get("scene.time", legs.morphSeconds()),
                  Colour.TEXT)
              .sized(textSize));
      figures.add(
          Figure.Label.at(
                  area.right() - 4,
                  y + 1.1 * size,
                  TEXT.get("scene.hold", legs.holdSeconds()),
                  Colour.TEXT)
              .sized(textSize)
              .ending());
    }
    return figures;
  }

  private Figure bar(double from, double to, double y, double thickness, Colour colour) {
    return new Figure.Box(
        new Rect(
            area.x() + from * area.width(),
            y - thickness / 2,
            (to - from) * area.width(),
            thickness),
        colour,
        Colour.NONE,
        4);
  }
}
