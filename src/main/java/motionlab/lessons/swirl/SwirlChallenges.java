package motionlab.lessons.swirl;

import static motionlab.lessons.swirl.SwirlLesson.ANGLE;
import static motionlab.lessons.swirl.SwirlLesson.INNER;
import static motionlab.lessons.swirl.SwirlLesson.OUTER;
import static motionlab.lessons.swirl.SwirlLesson.PROBE_X;
import static motionlab.lessons.swirl.SwirlLesson.PROBE_Y;
import static motionlab.lessons.swirl.SwirlLesson.REACH;
import static motionlab.lessons.swirl.SwirlLesson.TEXT;
import static motionlab.lessons.swirl.SwirlLesson.TURN;

import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.math.Polar;
import motionlab.math.Swirl;
import motionlab.settings.Settings;

/** Saying where a point lands, and recovering a hidden swirl. */
record SwirlChallenges(Lesson lesson) {
  private static final double TOLERANCE_PX = 1.5;
  private static final double TOLERANCE_DEGREES = 8;

  List<Challenge> all() {
    return List.of(
        new Challenge("land", 2, this::dealLanding), new Challenge("match", this::dealMatch));
  }

  private Task dealLanding(Random random) {
    double r = Challenge.pick(random, 50, 100, 5);
    Polar from = new Polar(r, 90 * random.nextInt(4));
    Settings start =
        lesson
            .settings("speed=0; reach=100")
            .with(PROBE_X, PROBE_X.snap(from.x()))
            .with(PROBE_Y, PROBE_Y.snap(from.y()))
            .with(ANGLE, Challenge.pick(random, 10, 50, 5))
            .with(OUTER, Challenge.pick(random, 3, 5, 2));
    Swirl.Move move = new SwirlRun(start).probeAt(0);
    return new Task.Answer(
        TEXT.get(
            "land.prompt",
            start.get(PROBE_X),
            start.get(PROBE_Y),
            start.get(ANGLE),
            start.get(INNER),
            start.get(OUTER),
            start.get(REACH)),
        start,
        TURN,
        0,
        List.of(
            blank("x′", Polar::x, move, start.get(ANGLE)),
            blank("y′", Polar::y, move, start.get(ANGLE))),
        TEXT.get("land.hint"),
        TEXT.get(
            "land.worked",
            r,
            from.thetaDegrees(),
            start.get(INNER),
            start.get(OUTER),
            start.get(REACH),
            move.weight(),
            start.get(ANGLE),
            move.turnDegrees(),
            move.after().thetaDegrees(),
            move.after().x(),
            move.after().y()));
  }

  private static Task.Blank blank(
      String label, ToDoubleFunction<Polar> part, Swirl.Move move, double angleDegrees) {
    Polar before = move.before();
    BiFunction<Polar, String, Task.Mistake> mistake =
        (landing, hint) ->
            new Task.Mistake(part.applyAsDouble(landing), TEXT.get("land.hint." + hint));
    return new Task.Blank(
        label,
        "px",
        part.applyAsDouble(move.after()),
        TOLERANCE_PX,
        List.of(
            mistake.apply(before.turnedBy(angleDegrees), "weight"),
            mistake.apply(before.turnedBy(-move.turnDegrees()), "clockwise"),
            mistake.apply(new Polar(before.r(), move.turnDegrees()), "theta"),
            mistake.apply(
                new Polar(before.r(), Math.toDegrees(move.after().thetaDegrees())), "radians")));
  }

  private Task dealMatch(Random random) {
    Settings start = lesson.settings("speed=0; angle=60; reach=200; inner=0; outer=0");
    Settings hidden =
        start
            .with(INNER, Challenge.pick(random, -3, 3, 0.5))
            .with(OUTER, Challenge.pick(random, 1, 6, 0.5) * (random.nextBoolean() ? 1 : -1));
    double cornerWeight = new SwirlRun(hidden).cornerWeight();
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        TURN,
        TURN,
        lesson.run(hidden).chart(TURN, 0).series(TURN),
        List.of(INNER, OUTER),
        hidden,
        TOLERANCE_DEGREES,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(INNER) - hidden.get(INNER)) > 0.15,
                TEXT.get("match.hint.inner")),
            new Task.Hint(
                attempt -> Math.abs(attempt.get(OUTER) - cornerWeight) < 0.2,
                TEXT.get("match.hint.corner")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.outer"))));
  }
}
