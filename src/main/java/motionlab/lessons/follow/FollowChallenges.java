package motionlab.lessons.follow;

import static motionlab.lessons.follow.FollowLesson.SCREEN;
import static motionlab.lessons.follow.FollowLesson.TEXT;
import static motionlab.lessons.follow.FollowLesson.WEIGHT;
import static motionlab.lessons.follow.FollowLesson.ZONE_X;

import java.util.List;
import java.util.Random;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Controller;
import motionlab.lesson.Challenge;
import motionlab.lesson.Task;
import motionlab.settings.Settings;

/** Work out how far a camera trails, and find a hidden one's settings. */
record FollowChallenges(FollowLesson lesson) {
  /** By then, the slowest camera that is dealt has long settled. */
  private static final double STEADY_SECONDS = 6;

  Task trail(Random random) {
    double speed = Challenge.pick(random, 2, 15, 0.5);
    double weight = Challenge.pick(random, 4, 11, 1);
    Settings start =
        lesson
            .settings("keys=right:6@0; span=6; other-fps=" + (random.nextBoolean() ? 20 : 30))
            .with(Controller.RUN, speed)
            .with(WEIGHT, weight);
    FollowRun run = new FollowRun(start);
    List<Task.Blank> blanks =
        run.contenders().stream()
            .filter(Contender::classic)
            .map(
                who ->
                    new Task.Blank(
                        TEXT.get("trail.blank", who.clock().fps()),
                        TEXT.get("unit.tiles"),
                        run.screenX(who, who.clock().frameAt(STEADY_SECONDS)),
                        0.02,
                        List.of(
                            new Task.Mistake(
                                weight * speed / who.clock().fps(), TEXT.get("trail.hint.after")),
                            new Task.Mistake(
                                speed / who.clock().fps(), TEXT.get("trail.hint.stride")))))
            .toList();
    double fps = run.clock().fps();
    double otherFps = run.clocks().get(1).fps();
    return new Task.Answer(
        TEXT.get("trail.prompt", speed, weight),
        start,
        SCREEN,
        STEADY_SECONDS,
        blanks,
        TEXT.get("trail.hint"),
        TEXT.get(
            "trail.worked",
            speed,
            weight,
            fps,
            blanks.get(0).value(),
            otherFps,
            blanks.get(1).value()));
  }

  Task match(Random random) {
    Settings start =
        lesson.settings("keys=right:2@0.2; weight=2; other-fps=0; span=4; watch=corrected");
    Settings hidden =
        start
            .with(WEIGHT, Challenge.pick(random, 6, 24, 2))
            .with(ZONE_X, Challenge.pick(random, 1, 6, 1));
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        SCREEN,
        Contender.CORRECTED,
        lesson.run(hidden).chart(SCREEN, 0).series(Contender.CORRECTED),
        List.of(WEIGHT, ZONE_X),
        hidden,
        0.11,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(ZONE_X) - hidden.get(ZONE_X)) > 0.1,
                TEXT.get("match.hint.zone")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.weight"))));
  }
}
