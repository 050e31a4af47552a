package motionlab.lessons.rotation;

import static motionlab.lessons.rotation.RotationLesson.FROM;
import static motionlab.lessons.rotation.RotationLesson.TEXT;
import static motionlab.lessons.rotation.RotationLesson.TIME;
import static motionlab.lessons.rotation.RotationLesson.TO;
import static motionlab.lessons.rotation.RotationLesson.TURNED;

import java.util.List;
import java.util.Random;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.Task;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/** Finding the short way, and recovering a hidden turn. */
record RotationChallenges(Lesson lesson) {
  private static final String YAW_ONLY = "to-pitch=0; to-roll=0; ";

  List<Challenge> all() {
    return List.of(
        new Challenge("short-way", 2, this::dealShortWay), new Challenge("match", this::dealMatch));
  }

  private Task dealShortWay(Random random) {
    double from = Challenge.pick(random, 100, 170, 5);
    double to = Challenge.pick(random, -170, -100, 5);
    double seconds = Challenge.pick(random, 1, 3, 2);
    Settings start =
        lesson.settings(YAW_ONLY + "time=4").with(FROM.get(0), from).with(TO.get(0), to);
    Run run = lesson.run(start);
    double turned = run.cell(Way.SLERP.id(), 0, seconds);
    return new Task.Answer(
        TEXT.get("short-way.prompt", from, to, start.get(TIME), seconds),
        start,
        TURNED,
        seconds,
        List.of(
            new Task.Blank(
                TEXT.get("short-way.blank"),
                "°",
                turned,
                0.6,
                List.of(
                    new Task.Mistake(
                        (from - to) * seconds / start.get(TIME), TEXT.get("short-way.hint.long")),
                    new Task.Mistake(turned / 2, TEXT.get("short-way.hint.half")),
                    new Task.Mistake(
                        run.cell(Way.SLERP.id(), 0, start.get(TIME)),
                        TEXT.get("short-way.hint.whole"))))),
        TEXT.get("short-way.hint"),
        TEXT.get(
            "short-way.worked",
            from,
            to,
            to + 360,
            to + 360 - from,
            seconds,
            start.get(TIME),
            turned));
  }

  private Task dealMatch(Random random) {
    NumberParameter yaw = TO.get(0);
    Settings start = lesson.settings(YAW_ONLY + "to-yaw=30; time=1; span=5; fps=20");
    Settings hidden =
        start
            .with(yaw, Challenge.pick(random, 100, 170, 10))
            .with(TIME, Challenge.pick(random, 1.5, 4, 0.5));
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        TURNED,
        Way.NLERP.id(),
        lesson.run(hidden).chart(TURNED, 0).series(Way.NLERP.id()),
        List.of(yaw, TIME),
        hidden,
        4,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(Math.abs(attempt.get(yaw)) - hidden.get(yaw)) > 4,
                TEXT.get("match.hint.yaw")),
            new Task.Hint(
                attempt -> attempt.get(TIME) < hidden.get(TIME), TEXT.get("match.hint.early")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.late"))));
  }
}
