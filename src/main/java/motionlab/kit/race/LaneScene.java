package motionlab.kit.race;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import motionlab.lesson.Drag;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Timing;
import motionlab.math.Tolerance;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/**
 * A card for each entry of a race, with a lane for each frame rate. In a lane, a character heads
 * for a flag and leaves a dot on the ground for each frame.
 */
public final class LaneScene implements RaceScene {
  /** Draws what moves in a lane. */
  public interface Sprite {
    /** Its outline comes first. The x of the target is NaN where there is none. */
    List<Figure> at(double x, double groundY, double radius, Colour colour, double targetX);
  }

  private static final double GHOST_INTERVAL_SECONDS = 0.1;
  private static final int MOST_GHOSTS = 30;

  private final Race race;
  private final Messages text;
  private final Rect area;
  private final Axis reach;
  private final Sprite sprite;
  private final int lanesPerCard;
  private final double textSize;
  private final double cardHeight;
  private final double laneHeight;
  private final double radius;
  private final double left;
  private final double right;

  /** The lanes show at least the given range, which holds still while a slider moves within it. */
  public LaneScene(Race race, Rect picture, Axis reach, Sprite sprite) {
    this.sprite = sprite;
    this.race = race;
    this.reach = reach;
    text = RaceLesson.RACE_TEXT;
    int cards = race.entries().size();
    lanesPerCard = race.entries().get(0).trajectories().size();
    textSize =
        Math.max(
            Figure.Label.SIZE,
            Math.min(picture.width() / 23, picture.height() / (12 + 3.5 * cards * lanesPerCard)));
    area = picture.inset(0.45 * textSize);
    cardHeight = (area.height() + gap()) / cards - gap();
    laneHeight = (cardHeight - Math.min(titleHeight(), 0.3 * cardHeight)) / lanesPerCard;
    radius =
        Math.max(
            4,
            Math.min(
                area.width() / 12, Math.max(laneHeight / 4.6, Math.min(18, laneHeight / 3.1))));
    left = area.x() + (lanesPerCard > 1 ? 2.4 * textSize : 0) + radius + 0.5 * textSize;
    right = area.right() - radius - 0.5 * textSize;
  }

  @Override
  public List<Figure> figures(SceneRequest request) {
    List<Figure> figures = new ArrayList<>();
    for (int i = 0; i < race.entries().size(); i++) {
      Race.Entry entry = race.entries().get(i);
      Rect card = new Rect(area.x(), area.y() + i * (cardHeight + gap()), area.width(), cardHeight);
      int[] lanes =
          IntStream.range(0, lanesPerCard)
              .filter(lane -> request.shows(entry.seriesId(lane)))
              .toArray();
      if (lanes.length > 0) {
        figures.add(new Figure.Box(card, tint(entry.colour(), 0.07), Colour.NONE, 0.6 * textSize));
        if (lanes.length == 2 && !entry.sameAtAnyRate()) {
          addGap(figures, entry, card, request.seconds());
        }
        for (int lane : lanes) {
          double bottom = card.bottom() - (lanesPerCard - 1 - lane) * laneHeight;
          Lane one = new Lane(entry, entry.trajectories().get(lane), bottom);
          one.addTo(figures, request.seconds(), request.wholeMotion());
        }
        addTitle(figures, entry, card, i == 0);
      }
    }
    return figures;
  }

  /** The flags can be dragged. */
  @Override
  public Optional<Drag> grab(NumberParameter target, double x, double y) {
    if (!(Math.abs(x - x(race.target())) <= radius) || !area.contains(x, y)) {
      return Optional.empty();
    }
    return Optional.of(
        (now, seconds, toX, toY) ->
            Edit.of(target, target.snap(low() + (toX - left) / (right - left) * (high() - low()))));
  }

  /** A band as wide as the two frame rates are apart. */
  private void addGap(List<Figure> figures, Race.Entry entry, Rect card, double seconds) {
    double one = x(entry.trajectories().get(0).at(seconds));
    double other = x(entry.trajectories().get(1).at(seconds));
    if (Math.abs(one - other) >= 1) {
      Rect band =
          new Rect(
              Math.min(one, other),
              card.bottom() - 2 * laneHeight,
              Math.abs(one - other),
              2 * laneHeight);
      figures.add(new Figure.Box(band, tint(entry.colour(), 0.25), Colour.NONE, 0));
    }
  }

  private void addTitle(List<Figure> figures, Race.Entry entry, Rect card, boolean first) {
    double y = card.y() + Math.min(0.58 * titleHeight(), 0.22 * cardHeight);
    Figure.Label title =
        Figure.Label.at(card.x() + 0.6 * textSize, y, entry.label(), entry.colour())
            .strong()
            .sized(textSize);
    figures.add(title);
    Figure.Label note =
        Figure.Label.at(
                title.x() + title.roughWidth() + 0.5 * textSize, y, entry.note(), Colour.MUTED)
            .sized(smallTextSize());
    figures.add(note);
    Figure.Label target =
        Figure.Label.at(
                card.right() - 0.6 * textSize,
                y,
                Decimal.typeset(text.get("target", race.target())),
                RaceLesson.TO.colour())
            .ending()
            .strong()
            .sized(smallTextSize());
    if (first
        && race.hasTarget()
        && note.x() + note.roughWidth() < target.x() - target.roughWidth()) {
      figures.add(target);
    }
  }

  /** One trajectory, on a strip of ground whose lower edge is at the bottom. */
  private final class Lane {
    private final Colour colour;
    private final double target;
    private final Trajectory trajectory;
    private final double groundHeight = Math.min(0.2 * laneHeight, 0.7 * radius);
    private final double groundY;

    Lane(Race.Entry entry, Trajectory trajectory, double bottom) {
      colour = entry.colour();
      target = entry.target();
      this.trajectory = trajectory;
      // A tall lane keeps its character near the middle.
      groundY = bottom - groundHeight - Math.max(0.1 * radius, (laneHeight - 5.2 * radius) / 2.5);
    }

    void addTo(List<Figure> figures, double seconds, boolean wholeMotion) {
      int frame = trajectory.clock().frameAt(seconds);
      double position = trajectory.positions()[frame];
      boolean stopped = frame >= trajectory.stopFrame();
      boolean misses = trajectory.misses(target);
      addGround(figures);
      if (wholeMotion) {
        addGhosts(figures);
      }
      addDots(figures, frame, wholeMotion);
      if (misses && (stopped || wholeMotion)) {
        addMiss(figures);
      }
      if (!Double.isNaN(target)) {
        double away = target < race.from() ? -1 : 1;
        figures.addAll(Sprites.flag(x(target), groundY, radius, RaceLesson.TO.colour(), away));
      }
      if (Double.isNaN(position)) {
        figures.add(number((left + right) / 2, text.get("diverged")));
        return;
      }
      figures.addAll(sprite.at(x(position), groundY, radius, colour, x(target)));
      Figure.Label stop =
          number(x(trajectory.end()), text.get("stops", trajectory.endText(target)));
      Figure.Label now = stopped && misses ? stop : number(x(position), written(position));
      figures.add(now);
      double room =
          Math.min(
              Math.abs(stop.x() - now.x()) - now.roughWidth() / 2,
              Math.abs(stop.x() - x(position)) - radius);
      if (misses && wholeMotion && room > stop.roughWidth() / 2 + 4) {
        figures.add(stop);
      }
    }

    /** Tiles of a round length, which show the scale. */
    private void addGround(List<Figure> figures) {
      double start = left - radius;
      double end = right + radius;
      figures.add(
          new Figure.Box(
              new Rect(start, groundY, end - start, groundHeight),
              tint(colour, 0.16),
              Colour.NONE,
              groundHeight / 2));
      double tile = Math.pow(10, Math.rint(Math.log10((high() - low()) / 12)));
      for (double i = Math.ceil(low() / tile); i * tile <= high(); i++) {
        double x = x(i * tile);
        figures.add(
            Figure.line(
                x, groundY, x, groundY + groundHeight, tint(colour, 0.04), 1.5, Dash.SOLID));
      }
      if (lanesPerCard > 1) {
        double x = area.x() + 1.45 * textSize;
        String fps = Decimal.rounded(trajectory.clock().fps(), 1);
        double y = groundY + groundHeight - 0.6 * smallTextSize();
        figures.add(
            Figure.Label.at(x, y - 1.05 * textSize, fps, Colour.TEXT)
                .centred()
                .strong()
                .sized(textSize * Math.min(1.2, 3.3 / fps.length())));
        figures.add(
            Figure.Label.at(x, y, Timing.FPS.unit(), Colour.MUTED)
                .centred()
                .sized(smallTextSize()));
      }
    }

    /** The character at equal times. Where they would crowd, some are left out. */
    private void addGhosts(List<Figure> figures) {
      double span = trajectory.clock().spanSeconds();
      double interval = Math.max(GHOST_INTERVAL_SECONDS, span / MOST_GHOSTS);
      double endX = x(trajectory.end());
      double lastX = Double.NaN;
      for (int i = 0; i * interval < span; i++) {
        double x = x(trajectory.at(i * interval));
        if (!Double.isNaN(x)
            && !(Math.abs(x - lastX) < 0.5 * radius)
            && !(Math.abs(x - endX) < 0.5 * radius)) {
          figures.add(ghost(x, 0.11));
          lastX = x;
        }
      }
      if (!Double.isNaN(endX)) {
        figures.add(ghost(endX, 0.3));
      }
    }

    private Figure ghost(double x, double strength) {
      return sprite.at(x, groundY, radius, colour.faded(strength), Double.NaN).get(0);
    }

    /** Frames that fall on one point of the lane share a dot. */
    private void addDots(List<Figure> figures, int now, boolean wholeMotion) {
      double[] positions = trajectory.positions();
      double y = groundY + groundHeight / 2;
      double size = Math.max(1.5, 0.2 * groundHeight);
      int underEarlierDots = figures.size();
      BitSet dotted = new BitSet();
      int last = wholeMotion ? positions.length - 1 : now;
      for (int frame = 0; frame <= last && !Double.isNaN(positions[frame]); frame++) {
        double x = x(positions[frame]);
        if (!dotted.get((int) x)) {
          dotted.set((int) x);
          figures.add(
              underEarlierDots,
              new Figure.Dot(x, y, size, Marker.CIRCLE, frame <= now ? colour : tint(colour, 0.5)));
        }
      }
    }

    /** A bracket from where it stops to the flag. */
    private void addMiss(List<Figure> figures) {
      double from = x(trajectory.end());
      double to = x(target);
      double y = groundY + groundHeight;
      figures.add(
          new Figure.Polyline(
              new double[] {from, groundY, from, y, to, y, to, groundY},
              Colour.TEXT,
              Math.max(1.5, 0.1 * radius),
              Dash.SOLID));
    }

    /** Over the character's head, or beside it in a lane that is too low for that. */
    private Figure.Label number(double x, String words) {
      double size = Math.max(textSize, Math.min(1.5 * textSize, 0.9 * radius));
      Figure.Label label =
          Figure.Label.at(0, 0, Decimal.typeset(words), colour).centred().strong().sized(size);
      double half = label.roughWidth() / 2;
      double lift = Sprites.FLAG_HEIGHT * radius + 0.65 * size;
      if (lift + 0.4 * size + groundHeight > laneHeight) {
        double side = x > (left + right) / 2 ? -1 : 1;
        // After an overshoot, it stands clear of the flag's pole too.
        double toFlag = side * (x(target) - x);
        double gap =
            x == x(trajectory.end()) && toFlag > radius && toFlag < radius + 2 * half + 4
                ? toFlag
                : radius;
        return label.movedTo(x + side * (gap + half + 6), groundY - 0.8 * radius);
      }
      double inside = Math.max(left - radius + half, Math.min(right + radius - half, x));
      return label.movedTo(inside, groundY - lift);
    }

    /** A fixed number of decimals, so that it does not twitch; none where it is whole. */
    private String written(double position) {
      double digits = Math.ceil(2.5 - Math.log10(Math.max(high() - low(), Math.abs(position))));
      boolean whole = Math.abs(position - Math.rint(position)) < Tolerance.ROUNDING;
      return Decimal.fixed(position, whole ? 0 : (int) Math.max(0, digits));
    }
  }

  private static Colour tint(Colour colour, double strength) {
    return Colour.BACKGROUND.towards(colour, strength);
  }

  /** What lies beyond the lane stays at its end. */
  private double x(double position) {
    return left + (right - left) * Math.max(0, Math.min(1, (position - low()) / (high() - low())));
  }

  /** The lane's own ends leave room for the character, so it does without the axis's margin. */
  private double low() {
    return reach.min() + 0.06 * reach.length();
  }

  private double high() {
    return reach.max() - 0.06 * reach.length();
  }

  private double gap() {
    return 0.45 * textSize;
  }

  private double titleHeight() {
    return 1.55 * textSize;
  }

  private double smallTextSize() {
    return Math.max(Figure.Label.SIZE, 0.8 * textSize);
  }
}
