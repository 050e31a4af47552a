package motionlab.lessons.easeinout;

import java.util.List;
import java.util.Random;
import motionlab.kit.race.LaneScene;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceScene;
import motionlab.kit.race.Sprites;
import motionlab.kit.race.TimedRace;
import motionlab.lesson.Challenge;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Snippet;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.math.EasedMove;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Rect;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** Speeding up and braking frame by frame, and why dt alone does not make it exact. */
public final class EaseInOutLesson extends TimedRace {
  static final Messages TEXT = RACE_TEXT.behind(EaseInOutLesson.class);

  public EaseInOutLesson() {
    super("ease-in-out", TEXT, 1, 25);
  }

  @Override
  protected Mover start(Method method, Settings settings, double from, double target) {
    return new EaseMover(method, settings, from, target);
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "short",
            "",
            POSITION,
            1.2,
            run -> List.of(markStop(run, 0, "mark.ends"), markStop(run, 1, "mark.ends"))),
        Preset.of("braking", "other-fps=0; span=1.2", VELOCITY, 1, EaseInOutLesson::markReversal),
        Preset.of(
            "hitch",
            "fps=20; other-fps=0; hitch=0.3; hitch-at=0.4",
            POSITION,
            1.2,
            run -> List.of(markStop(run, 0, "mark.hitch"))),
        Preset.of(
            "floats",
            "fps=10; other-fps=0; float32=true",
            POSITION,
            0.5,
            run -> List.of(markStop(run, 0, "mark.floats"))));
  }

  private static List<Mark> markReversal(Run run) {
    double velocity = run.chart(VELOCITY, 0).series(Method.CLASSIC.id()).valueAt(1);
    return List.of(
        Mark.upright(0.5, TEXT.get("mark.halfway"), Colour.MUTED),
        Mark.point(1, velocity, TEXT.get("mark.backwards", velocity), Colour.CLASSIC));
  }

  @Override
  public Preset opening() {
    return Preset.unlisted("other-fps=0", POSITION, 1.2);
  }

  @Override
  protected RaceScene scene(Settings settings, Race race, Rect area, Axis reach) {
    return new LaneScene(race, area, reach, Sprites::car);
  }

  @Override
  public List<Challenge> challenges() {
    return List.of(
        new Challenge("by-hand", 2, this::dealByHand),
        new Challenge("match", this::dealMatch),
        new Challenge("braking", 2, this::dealBraking));
  }

  private Task dealByHand(Random random) {
    double fps = Challenge.pick(random, 2, 5, 1);
    double to = Challenge.pick(random, 40, 200, 2);
    Settings start = settings("time=2; other-fps=0").with(Timing.FPS, fps).with(TO, to);
    Run run = run(start);
    double acceleration = EasedMove.acceleration(0, to, start.get(TIME));
    double[] secondFrame = run.cells(0, 2);
    return new Task.Answer(
        TEXT.get("by-hand.prompt", to, start.get(TIME), fps),
        start,
        POSITION,
        run.clock().time(2),
        List.of(
            new Task.Blank(
                TEXT.get("by-hand.acceleration"),
                "px/s²",
                acceleration,
                0.5,
                List.of(
                    new Task.Mistake(acceleration / 2, TEXT.get("by-hand.hint.half")),
                    new Task.Mistake(acceleration / 4, TEXT.get("by-hand.hint.half")))),
            new Task.Blank(
                TEXT.get("by-hand.position"),
                TO.unit(),
                secondFrame[0],
                0.2,
                List.of(
                    new Task.Mistake(secondFrame[1], TEXT.get("by-hand.hint.exact")),
                    new Task.Mistake(run.cells(0, 1)[0], TEXT.get("by-hand.hint.order"))))),
        TEXT.get("by-hand.hint"),
        TEXT.get(
            "by-hand.worked",
            to,
            start.get(TIME),
            acceleration,
            fps,
            acceleration / fps,
            run.cells(0, 1)[0],
            2 * acceleration / fps,
            secondFrame[0]));
  }

  @Override
  protected Snippet snippet(Settings settings) {
    return timedSnippet(settings, EaseInOutExample.class, EasedMove.class);
  }

  private Task dealBraking(Random random) {
    double to = Challenge.pick(random, 50, 200, 5);
    double time = Challenge.pick(random, 1, 4, 1);
    double u = Challenge.pick(random, 0.6, 0.9, 0.1);
    double seconds = Decimal.snap(u * time, 0.1);
    Settings start = settings("fps=20; other-fps=0").with(TO, to).with(TIME, time);
    double position = run(start).cell(Method.CORRECTED.id(), 0, seconds);
    return new Task.Answer(
        TEXT.get("braking.prompt", to, time, seconds),
        start,
        POSITION,
        seconds,
        List.of(
            new Task.Blank(
                TEXT.get("braking.blank"),
                TO.unit(),
                position,
                0.3,
                List.of(
                    new Task.Mistake(to * u, TEXT.get("braking.hint.even")),
                    new Task.Mistake(2 * to * u * u, TEXT.get("braking.hint.first"))))),
        TEXT.get("braking.hint"),
        TEXT.get("braking.worked", seconds, time, u, EasedMove.covered(u), to, position));
  }
}
