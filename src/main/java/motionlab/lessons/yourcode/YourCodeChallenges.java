package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.CODE_DRAFT;
import static motionlab.lessons.yourcode.YourCodeLesson.FOLLOW;
import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;
import static motionlab.lessons.yourcode.YourCodeLesson.TO;
import static motionlab.lessons.yourcode.YourCodeLesson.VALUES;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Challenge;
import motionlab.lesson.Clock;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.picture.Series;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Curing a piece of code, and running one by hand. */
record YourCodeChallenges(Lesson lesson) {
  private static final double TUNED_FPS = 60;
  private static final double[] RATES = {15, 30, 60, 120, 240};
  private static final double CLOSE = 0.5;

  List<Challenge> all() {
    return List.of(
        new Challenge("cure", this::dealCure), new Challenge("by-hand", this::dealByHand));
  }

  private Task dealCure(Random random) {
    boolean lerps = random.nextInt(3) > 0;
    String amount =
        Decimal.exact(
            lerps ? Challenge.pick(random, 0.04, 0.2, 0.01) : Challenge.pick(random, 1, 3, 0.25));
    String call = lerps ? "x = lerp(x, target, %s);" : "x = move_toward(x, target, %s);";
    String cured = (lerps ? "1 - pow(1 - %s, 60 * dt)" : "%s * 60 * dt").formatted(amount);
    Settings start =
        lesson.change(
            lesson.defaults(),
            Edit.of(CODE, call.formatted(amount)).and(TO, Challenge.pick(random, 80, 120, 10)));
    Trajectory wanted = Rule.of(start, CODE).run(TUNED_FPS, start.get(Timing.SPAN));
    return new Task.Rewrite(
        TEXT.get("cure.prompt", TUNED_FPS),
        start,
        RaceLesson.POSITION,
        Series.of("", "", wanted.clock().times(), wanted.positions(), Colour.MUTED),
        List.of(CODE, CODE_DRAFT, VALUES, FOLLOW),
        start.with(CODE, call.formatted(cured)),
        run -> widestGap(((YourCodeRun) run).rule(), wanted),
        CLOSE,
        List.of(
            new Task.Hint(
                attempt -> Rule.of(attempt, CODE).reading().dtNames().isEmpty(),
                TEXT.get("cure.hint.dt")),
            new Task.Hint(attempt -> lerps, TEXT.get("cure.hint.lerp")),
            new Task.Hint(attempt -> true, TEXT.get("cure.hint.step"))));
  }

  /** At every rate, and at each time that a frame of all of them ends. */
  private static double widestGap(Rule attempt, Trajectory wanted) {
    double span = wanted.clock().spanSeconds();
    double[] times = new Clock(RATES[0], 0, 0, span).times();
    return Arrays.stream(RATES)
        .mapToObj(fps -> attempt.run(fps, span))
        .flatMapToDouble(
            run ->
                Arrays.stream(times).map(seconds -> Math.abs(run.at(seconds) - wanted.at(seconds))))
        .map(gap -> Double.isNaN(gap) ? Double.POSITIVE_INFINITY : gap)
        .max()
        .orElseThrow();
  }

  private Task dealByHand(Random random) {
    double speed = Challenge.pick(random, 2, 8, 1);
    double fps = Challenge.pick(random, 10, 20, 10);
    double to = Challenge.pick(random, 20, 200, 5);
    String code = "x = lerp(x, target, " + Decimal.exact(speed) + " * dt);";
    Settings start =
        lesson.change(
            lesson.settings("other-fps=0"), Edit.of(CODE, code).and(TO, to).and(Timing.FPS, fps));
    double[] x = Rule.of(start, CODE).run(fps, 2 / fps).positions();
    return new Task.Answer(
        TEXT.get("by-hand.prompt", code, to, fps),
        start,
        RaceLesson.POSITION,
        2 / fps,
        List.of(
            new Task.Blank(
                TEXT.get("by-hand.blank"),
                "",
                x[2],
                0.3,
                List.of(
                    new Task.Mistake(2 * x[1], TEXT.get("by-hand.hint.even")),
                    new Task.Mistake(x[1], TEXT.get("by-hand.hint.one"))))),
        TEXT.get("by-hand.hint"),
        TEXT.get("by-hand.worked", speed, fps, speed / fps, to, x[1], x[2]));
  }
}
