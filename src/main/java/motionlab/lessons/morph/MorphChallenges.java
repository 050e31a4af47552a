package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.COORDINATES;
import static motionlab.lessons.morph.MorphLesson.HOLD;
import static motionlab.lessons.morph.MorphLesson.PROBE;
import static motionlab.lessons.morph.MorphLesson.TEXT;
import static motionlab.lessons.morph.MorphLesson.TIME;
import static motionlab.lessons.morph.MorphLesson.VOLUME;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.Task;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Following one vertex by hand, and recovering a hidden timing. */
record MorphChallenges(Lesson lesson) {
  private static final double TOLERANCE_VOLUME = 1500;

  List<Challenge> all() {
    return List.of(
        new Challenge("vertex", 2, this::dealVertex), new Challenge("match", this::dealMatch));
  }

  private Task dealVertex(Random random) {
    Settings start =
        lesson
            .settings("route=cube,pyramid; divisions=10; time=1; wireframe=true")
            .with(PROBE.get(1), Challenge.pick(random, -15, 20, 5))
            .with(PROBE.get(2), Challenge.pick(random, 5, 20, 5));
    // Never a half, where swapping the weights would go unnoticed.
    double mix =
        Decimal.snap(
            0.5 + Challenge.pick(random, 0.1, 0.35, 0.05) * (random.nextBoolean() ? 1 : -1), 0.05);
    Run run = lesson.run(start);
    List<Task.Blank> blanks =
        Stream.of("x", "z")
            .map(
                axis ->
                    new Task.Blank(
                        axis,
                        "",
                        run.cell(axis, 0, mix),
                        0.1,
                        List.of(
                            new Task.Mistake(
                                run.cell(axis, 0, 1 - mix), TEXT.get("vertex.hint.swapped")),
                            new Task.Mistake(run.cell(axis, 0, 1), TEXT.get("vertex.hint.end")),
                            new Task.Mistake(
                                mix * run.cell(axis, 0, 1), TEXT.get("vertex.hint.half")))))
            .toList();
    return new Task.Answer(
        TEXT.get(
            "vertex.prompt",
            start.get(PROBE.get(0)),
            start.get(PROBE.get(1)),
            start.get(PROBE.get(2)),
            mix),
        start,
        COORDINATES,
        mix,
        blanks,
        TEXT.get("vertex.hint"),
        TEXT.get(
            "vertex.worked",
            run.cell("x", 0, 0),
            run.cell("y", 0, 0),
            run.cell("z", 0, 0),
            run.cell("x", 0, 1) / run.cell("x", 0, 0),
            run.cell("x", 0, 1),
            run.cell("z", 0, 1),
            mix,
            1 - mix,
            run.cell("x", 0, mix),
            run.cell("z", 0, mix)));
  }

  private Task dealMatch(Random random) {
    Settings start =
        lesson.settings("route=cube,sphere,cube; divisions=8; time=0.5; hold=0; span=10; fps=20");
    Settings hidden =
        start
            .with(TIME, Challenge.pick(random, 1, 3.4, 0.2))
            .with(HOLD, Challenge.pick(random, 0.4, 2.4, 0.2));
    double period = hidden.get(TIME) + hidden.get(HOLD);
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        VOLUME,
        VOLUME,
        lesson.run(hidden).chart(VOLUME, 0).series(VOLUME),
        List.of(TIME, HOLD),
        hidden,
        TOLERANCE_VOLUME,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(TIME) - period) < 0.15,
                TEXT.get("match.hint.period")),
            new Task.Hint(
                attempt -> Math.abs(attempt.get(TIME) - hidden.get(TIME)) > 0.05,
                TEXT.get("match.hint.time")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.hold"))));
  }
}
