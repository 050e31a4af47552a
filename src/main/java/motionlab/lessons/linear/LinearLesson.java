package motionlab.lessons.linear;

import java.util.List;
import java.util.Random;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceScene;
import motionlab.kit.race.TimedRace;
import motionlab.lesson.Challenge;
import motionlab.lesson.Preset;
import motionlab.lesson.Snippet;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.math.LinearMove;
import motionlab.picture.Axis;
import motionlab.picture.Rect;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** Constant speed, and why its last frame overshoots. */
public final class LinearLesson extends TimedRace {
  static final Messages TEXT = RACE_TEXT.behind(LinearLesson.class);

  public LinearLesson() {
    super("linear", TEXT, 1.25, 20);
  }

  @Override
  protected Mover start(Method method, Settings settings, double from, double target) {
    return new LinearMover(method, settings, from, target);
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "overshoot", "", POSITION, 1.3, run -> List.of(markStop(run, 1, "mark.overshoots"))),
        Preset.of(
            "same-line",
            "fps=30; other-fps=4",
            POSITION,
            0.5,
            run -> List.of(markAt(run, Method.CLASSIC, 0, 0.5, "mark.both"))),
        Preset.of(
            "hitch",
            "other-fps=0; hitch=0.5; hitch-at=1.1",
            POSITION,
            1.65,
            run -> List.of(markStop(run, 0, "mark.hitch"))),
        Preset.of(
            "floats",
            "time=1; fps=60; other-fps=0; float32=true",
            POSITION,
            1.02,
            run -> List.of(markStop(run, 0, "mark.floats"))));
  }

  @Override
  public Preset opening() {
    return Preset.unlisted("other-fps=5", POSITION, 1.5);
  }

  @Override
  protected RaceScene scene(Settings settings, Race race, Rect area, Axis reach) {
    return new LiftScene(race, area, reach);
  }

  @Override
  public List<Challenge> challenges() {
    return List.of(
        new Challenge("end", 2, this::dealEnd),
        new Challenge("match", this::dealMatch),
        new Challenge("lerp", 2, this::dealLerp));
  }

  private Task dealEnd(Random random) {
    double fps = Challenge.pick(random, 5, 10, 5);
    // An odd number of twentieths of a second is never a whole number of these frames.
    double seconds = Challenge.pick(random, 0.25, 1.45, 0.1);
    double to = Challenge.pick(random, 50, 200, 5);
    Settings start = settings("other-fps=0").with(Timing.FPS, fps).with(TIME, seconds).with(TO, to);
    double end = run(start).cell(Method.CLASSIC.id(), 0, 2);
    return new Task.Answer(
        TEXT.get("end.prompt", to, seconds, fps),
        start,
        POSITION,
        2,
        List.of(
            new Task.Blank(
                TEXT.get("end.blank"),
                TO.unit(),
                end,
                0.5,
                List.of(
                    new Task.Mistake(to, TEXT.get("end.hint.target")),
                    new Task.Mistake(end - to / seconds / fps, TEXT.get("end.hint.one-more"))))),
        TEXT.get("end.hint"),
        TEXT.get(
            "end.worked",
            to,
            seconds,
            fps,
            to / seconds / fps,
            seconds * fps,
            Math.ceil(seconds * fps),
            end));
  }

  @Override
  protected Snippet snippet(Settings settings) {
    return timedSnippet(settings, LinearExample.class, LinearMove.class);
  }

  private Task dealLerp(Random random) {
    double from = Challenge.pick(random, 10, 60, 5);
    double to = Challenge.pick(random, 100, 200, 10);
    double time = Challenge.pick(random, 2, 4, 2);
    double seconds = Challenge.pick(random, 0.2, 1.8, 0.2);
    Settings start = settings("other-fps=0").with(FROM, from).with(TO, to).with(TIME, time);
    double position = run(start).cell(Method.CORRECTED.id(), 0, seconds);
    return new Task.Answer(
        TEXT.get("lerp.prompt", from, to, time, seconds),
        start,
        POSITION,
        seconds,
        List.of(
            new Task.Blank(
                TEXT.get("lerp.blank"),
                TO.unit(),
                position,
                0.3,
                List.of(
                    new Task.Mistake(position - from, TEXT.get("lerp.hint.start")),
                    new Task.Mistake(from + to * seconds / time, TEXT.get("lerp.hint.way"))))),
        TEXT.get("lerp.hint"),
        TEXT.get("lerp.worked", seconds, time, seconds / time, from, to, position));
  }
}
