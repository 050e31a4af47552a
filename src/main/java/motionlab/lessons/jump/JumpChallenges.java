package motionlab.lessons.jump;

import static motionlab.kit.level.Controller.FALL;
import static motionlab.kit.level.Controller.HEIGHT;
import static motionlab.kit.level.Controller.RISE;
import static motionlab.lessons.jump.JumpLesson.HEIGHT_CHART;
import static motionlab.lessons.jump.JumpLesson.TEXT;

import java.util.List;
import java.util.Random;
import motionlab.kit.level.Contender;
import motionlab.lesson.Challenge;
import motionlab.lesson.Task;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Work a jump out on paper, and find one by eye. */
record JumpChallenges(JumpLesson lesson) {
  /** The rise is a whole number of frames, and every answer has at most three decimals. */
  Task design(Random random) {
    double height = Challenge.pick(random, 1, 6, 0.25);
    double rise = List.of(0.2, 0.25, 0.4, 0.5).get(random.nextInt(4));
    Settings start =
        lesson
            .settings("keys=jump:1@0; ledge=0; other-fps=0; fps=" + 20 * (1 + random.nextInt(3)))
            .with(HEIGHT, height)
            .with(RISE, rise);
    JumpRun run = new JumpRun(start);
    double launch = run.controller().launchSpeed();
    double gravity = run.controller().gravity();
    double peak = run.cell(Contender.CLASSIC, 0, rise);
    int frames = run.clock().frameAt(rise);
    return new Task.Answer(
        TEXT.get("design.prompt", height, rise, run.clock().fps()),
        start,
        HEIGHT_CHART,
        rise,
        List.of(
            new Task.Blank(
                TEXT.get("design.launch"),
                TEXT.get("unit.speed"),
                launch,
                0.06,
                List.of(new Task.Mistake(height / rise, TEXT.get("design.hint.average")))),
            new Task.Blank(
                TEXT.get("design.gravity"),
                TEXT.get("unit.gravity"),
                gravity,
                0.51,
                List.of(new Task.Mistake(gravity / 2, TEXT.get("design.hint.gravity")))),
            new Task.Blank(
                TEXT.get("design.peak"),
                TEXT.get("unit.tiles"),
                peak,
                0.02,
                List.of(
                    new Task.Mistake(height, TEXT.get("design.hint.exact")),
                    new Task.Mistake(2 * height - peak, TEXT.get("design.hint.order"))))),
        TEXT.get("design.hint"),
        TEXT.get(
            "design.worked",
            height,
            rise,
            launch,
            gravity,
            frames,
            Decimal.rounded(gravity / run.clock().fps(), 4),
            Decimal.rounded(launch - gravity / run.clock().fps(), 4),
            Decimal.rounded(peak, 4)));
  }

  Task match(Random random) {
    Settings start =
        lesson
            .settings("keys=jump:1@0.2; height=1; rise=0.2; ledge=0; other-fps=0; span=2")
            .with(Contender.WATCH, Contender.CORRECTED);
    Settings hidden =
        start
            .with(HEIGHT, Challenge.pick(random, 2, 5, 0.5))
            .with(RISE, Challenge.pick(random, 0.4, 0.8, 0.1))
            .with(FALL, Challenge.pick(random, 1, 4, 1));
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        HEIGHT_CHART,
        Contender.CORRECTED,
        lesson.run(hidden).chart(HEIGHT_CHART, 0).series(Contender.CORRECTED),
        List.of(HEIGHT, RISE, FALL),
        hidden,
        0.15,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(HEIGHT) - hidden.get(HEIGHT)) > 0.05,
                TEXT.get("match.hint.height")),
            new Task.Hint(
                attempt -> Math.abs(attempt.get(RISE) - hidden.get(RISE)) > 0.005,
                TEXT.get("match.hint.rise")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.fall"))));
  }
}
