package motionlab.lessons.shift;

import java.util.List;
import java.util.Map;
import java.util.Random;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.RaceScene;
import motionlab.lesson.Challenge;
import motionlab.lesson.Preset;
import motionlab.lesson.Section;
import motionlab.lesson.Snippet;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** Easing in whole numbers, and why it stops short. */
public final class ShiftLesson extends RaceLesson {
  static final NumberParameter SHIFT =
      NumberParameter.whole("shift", 3, 1, 8, "bits").limits(1, 16).coloured(Colour.PURPLE);
  private static final NumberParameter WHOLE_FROM =
      NumberParameter.whole(FROM.name(), 0, -200, 200, "px").limits(FROM.min(), FROM.max());
  private static final NumberParameter WHOLE_TO =
      NumberParameter.whole(TO.name(), 100, -200, 200, "px")
          .limits(TO.min(), TO.max())
          .coloured(TO.colour());
  static final Messages TEXT = RACE_TEXT.behind(ShiftLesson.class);

  public ShiftLesson() {
    super(
        "shift",
        TEXT,
        List.of(
            Section.open("motion", SHIFT, WHOLE_FROM, WHOLE_TO),
            Timing.rates(20, 10),
            plane(),
            Timing.timeline(3)));
  }

  @Override
  protected Mover start(Method method, Settings settings, double from, double target) {
    return new ShiftMover(method, settings.whole(SHIFT), Math.round(from), Math.round(target));
  }

  @Override
  protected boolean cureIsSameAtAnyRate() {
    return false;
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "stuck", "other-fps=0", POSITION, 2, run -> List.of(markStop(run, 0, "mark.stuck"))),
        Preset.of(
            "never-moves",
            "to=7; other-fps=0",
            POSITION,
            1,
            run -> List.of(markStop(run, 0, "mark.never-moves"))),
        Preset.of(
            "downhill",
            "from=100; to=0; other-fps=0",
            POSITION,
            2,
            run -> List.of(markStop(run, 0, "mark.arrives"))),
        Preset.of(
            "rate",
            "",
            POSITION,
            0.8,
            run ->
                List.of(
                    markAt(run, Method.CORRECTED, 0, 0.8, "mark.rate"),
                    markAt(run, Method.CORRECTED, 1, 0.8, "mark.rate"))));
  }

  @Override
  public Preset opening() {
    return preset("stuck");
  }

  @Override
  protected RaceScene scene(Settings settings, Race race, Rect area, Axis reach) {
    return new PixelScene(race, area, reach, settings.whole(SHIFT));
  }

  @Override
  public List<Challenge> challenges() {
    return List.of(new Challenge("match", this::dealMatch), new Challenge("stop", this::dealStop));
  }

  private Task dealMatch(Random random) {
    Settings start = settings("shift=1; other-fps=0");
    Settings hidden =
        start
            .with(SHIFT, Challenge.pick(random, 2, 5, 1))
            .with(TO, Challenge.pick(random, 60, 190, 5));
    Series target = curve(hidden, Method.CLASSIC);
    double end = target.ys()[target.ys().length - 1];
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        POSITION,
        Method.CLASSIC.id(),
        target,
        List.of(SHIFT, WHOLE_TO),
        hidden,
        2,
        List.of(
            new Task.Hint(
                attempt -> attempt.whole(SHIFT) < hidden.whole(SHIFT), TEXT.get("match.hint.fast")),
            new Task.Hint(
                attempt -> attempt.whole(SHIFT) > hidden.whole(SHIFT), TEXT.get("match.hint.slow")),
            new Task.Hint(
                attempt -> Math.abs(attempt.get(TO) - end) <= 2, TEXT.get("match.hint.short"))));
  }

  private Task dealStop(Random random) {
    Settings start =
        settings("other-fps=0; span=8")
            .with(SHIFT, Challenge.pick(random, 2, 5, 1))
            .with(TO, Challenge.pick(random, 50, 200, 1));
    double to = start.get(TO);
    double stop = run(start).cell(Method.CLASSIC.id(), 0, 8);
    return new Task.Answer(
        TEXT.get("stop.prompt", to, start.get(SHIFT)),
        start,
        POSITION,
        8,
        List.of(
            new Task.Blank(
                TEXT.get("stop.blank"),
                TO.unit(),
                stop,
                0.4,
                List.of(
                    new Task.Mistake(to, TEXT.get("stop.hint.arrives")),
                    new Task.Mistake(stop - 1, TEXT.get("stop.hint.one-more"))))),
        TEXT.get("stop.hint"),
        TEXT.get("stop.worked", start.get(SHIFT), 1 << start.whole(SHIFT), to - stop, to, stop));
  }

  @Override
  protected Map<String, Double> facts(Settings settings) {
    double divisor = Math.pow(2, settings.get(SHIFT));
    return Map.of("divisor", divisor, "mask", divisor - 1);
  }

  @Override
  protected Snippet snippet(Settings settings) {
    return Snippet.of(ShiftExample.class)
        .with("FROM", settings.get(FROM))
        .with("SHIFT", settings.get(SHIFT));
  }
}
