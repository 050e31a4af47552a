package motionlab.lessons.easing;

import static motionlab.lessons.easing.EasingLesson.HANDLES;
import static motionlab.lessons.easing.EasingLesson.TEXT;
import static motionlab.lessons.easing.EasingLesson.TIME;
import static motionlab.lessons.easing.EasingLesson.VALUE;
import static motionlab.lessons.easing.EasingLesson.X1;
import static motionlab.lessons.easing.EasingLesson.X2;
import static motionlab.lessons.easing.EasingLesson.Y1;
import static motionlab.lessons.easing.EasingLesson.Y2;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Task;
import motionlab.math.Easing;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Shaping a Bézier curve to a hidden one, and working out an ease-out. */
record EasingChallenges(Lesson lesson) {
  private static final List<String> POWERS = List.of("quad", "cubic", "quart");
  private static final double CLOSE = 0.04;

  List<Challenge> all() {
    return List.of(
        new Challenge("match", this::dealMatch),
        new Challenge("mirror", 2, this::dealMirror),
        new Challenge("smooth", 2, this::dealSmooth));
  }

  private Task dealMatch(Random random) {
    Settings start =
        lesson.settings("curve=bezier; rivals=; x1=0.3; y1=0.3; x2=0.7; y2=0.7; fps=30");
    // Both handles lie well off the diagonal, where the student starts.
    Settings hidden =
        start
            .with(X1, Challenge.pick(random, 0.2, 0.5, 0.1))
            .with(X2, Challenge.pick(random, 0.5, 0.8, 0.1))
            .with(
                Y1,
                random.nextBoolean()
                    ? Challenge.pick(random, -0.6, -0.2, 0.2)
                    : Challenge.pick(random, 0.9, 1.3, 0.2))
            .with(
                Y2,
                random.nextBoolean()
                    ? Challenge.pick(random, 1.2, 1.6, 0.2)
                    : Challenge.pick(random, -0.3, 0.1, 0.2));
    Curve goal = Curve.of(hidden, Curve.BEZIER);
    ToDoubleBiFunction<Settings, Double> excess =
        (attempt, u) -> Curve.of(attempt, Curve.BEZIER).value(u) - goal.value(u);
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        VALUE,
        VALUE,
        lesson.run(hidden).chart(VALUE, 0).series(VALUE),
        HANDLES,
        hidden,
        CLOSE,
        List.of(
            new Task.Hint(
                attempt -> excess.applyAsDouble(attempt, 0.15) > CLOSE,
                TEXT.get("match.hint.first-down")),
            new Task.Hint(
                attempt -> excess.applyAsDouble(attempt, 0.15) < -CLOSE,
                TEXT.get("match.hint.first-up")),
            new Task.Hint(
                attempt -> excess.applyAsDouble(attempt, 0.85) > CLOSE,
                TEXT.get("match.hint.second-down")),
            new Task.Hint(
                attempt -> excess.applyAsDouble(attempt, 0.85) < -CLOSE,
                TEXT.get("match.hint.second-up")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.length"))));
  }

  private Task dealMirror(Random random) {
    int index = random.nextInt(POWERS.size());
    String family = POWERS.get(index);
    Settings start =
        lesson
            .settings("rivals=in-" + family + "; curve=out-" + family)
            .with(TIME, Challenge.pick(random, 2, 5, 0.2));
    double seconds = Decimal.snap(Challenge.pick(random, 0.1, 0.4, 0.05) * start.get(TIME), 0.1);
    double u = seconds / start.get(TIME);
    Curve in = Curve.of(start, "in-" + family);
    return new Task.Answer(
        TEXT.get("mirror.prompt", family, index + 2, start.get(TIME), seconds),
        start,
        VALUE,
        seconds,
        List.of(
            new Task.Blank(
                TEXT.get("mirror.blank"),
                "",
                lesson.run(start).cell(VALUE, 0, seconds),
                0.01,
                List.of(
                    new Task.Mistake(in.value(u), TEXT.get("mirror.hint.in")),
                    new Task.Mistake(1 - in.value(u), TEXT.get("mirror.hint.time")),
                    new Task.Mistake(in.value(1 - u), TEXT.get("mirror.hint.value"))))),
        TEXT.get("mirror.hint"),
        TEXT.get(
            "mirror.worked",
            seconds,
            start.get(TIME),
            Decimal.rounded(u, 4),
            Decimal.rounded(1 - u, 4),
            index + 2,
            Decimal.rounded(in.value(1 - u), 4),
            Decimal.rounded(1 - in.value(1 - u), 4)));
  }

  private Task dealSmooth(Random random) {
    Settings start =
        lesson
            .settings("curve=smoothstep; rivals=linear")
            .with(TIME, Challenge.pick(random, 1, 5, 0.2));
    double roughShare = Challenge.pick(random, 0.1, 0.4, 0.05) + (random.nextBoolean() ? 0.5 : 0);
    double seconds = Decimal.snap(roughShare * start.get(TIME), 0.1);
    double u = seconds / start.get(TIME);
    double value = Easing.smoothStep(u);
    return new Task.Answer(
        TEXT.get("smooth.prompt", start.get(TIME), seconds),
        start,
        VALUE,
        seconds,
        List.of(
            new Task.Blank(
                TEXT.get("smooth.blank"),
                "",
                value,
                0.01,
                List.of(
                    new Task.Mistake(u, TEXT.get("smooth.hint.share")),
                    new Task.Mistake(
                        Easing.smoothStep(seconds), TEXT.get("smooth.hint.seconds"))))),
        TEXT.get("smooth.hint"),
        TEXT.get(
            "smooth.worked",
            seconds,
            start.get(TIME),
            Decimal.rounded(u, 4),
            Decimal.rounded(value, 3)));
  }
}
