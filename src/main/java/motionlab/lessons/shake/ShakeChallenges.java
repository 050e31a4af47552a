package motionlab.lessons.shake;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Challenge;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.picture.Series;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** The shake's exercises. */
record ShakeChallenges(ShakeLesson lesson) {
  private static final Messages TEXT = ShakeLesson.TEXT;
  private static final WaveRow SLOW = WaveRow.ALL.get(0);
  private static final WaveRow FAST = WaveRow.ALL.get(1);

  List<Challenge> all() {
    return List.of(
        new Challenge("recover", this::dealRecover),
        new Challenge("alias", 2, this::dealAlias),
        new Challenge("fade", this::dealFade));
  }

  private Task dealRecover(Random random) {
    Settings start =
        lesson.settings(
            "waves=2; freq1=1; amp1=10; freq2=4; amp2=0; phase2=0; decay=5; span=1; fps=120");
    Settings hidden =
        start
            .with(SLOW.freq(), Challenge.pick(random, 1, 3, 1))
            .with(SLOW.amp(), Challenge.pick(random, 20, 35, 5))
            .with(FAST.freq(), Challenge.pick(random, 7, 12, 1))
            .with(FAST.amp(), Challenge.pick(random, 6, 12, 2));
    return new Task.Tune(
        TEXT.get("recover.prompt"),
        start,
        ShakeLesson.OFFSET,
        ShakeLesson.OFFSET,
        frames(hidden),
        List.of(SLOW.freq(), SLOW.amp(), FAST.freq(), FAST.amp()),
        hidden,
        2.5,
        List.of(
            new Task.Hint(
                attempt -> !hasFrequency(attempt, hidden.get(SLOW.freq())),
                TEXT.get("recover.hint.slow")),
            new Task.Hint(
                attempt -> !hasFrequency(attempt, hidden.get(FAST.freq())),
                TEXT.get("recover.hint.fast")),
            new Task.Hint(attempt -> true, TEXT.get("recover.hint.amplitudes"))));
  }

  private static boolean hasFrequency(Settings attempt, double hertz) {
    return Stream.of(SLOW, FAST).anyMatch(row -> Math.abs(attempt.get(row.freq()) - hertz) < 0.1);
  }

  private Task dealAlias(Random random) {
    double fps = Challenge.pick(random, 20, 60, 1);
    double hertz = fps - Challenge.pick(random, 1, 9, 1);
    Settings start =
        lesson.settings("waves=1; decay=2").with(Timing.FPS, fps).with(SLOW.freq(), hertz);
    return new Task.Answer(
        TEXT.get("alias.prompt", hertz, fps),
        start,
        ShakeLesson.OFFSET,
        0,
        List.of(
            new Task.Blank(
                TEXT.get("alias.blank"),
                "Hz",
                SLOW.wave(start).apparentHertz(fps),
                0.1,
                List.of(
                    new Task.Mistake(hertz, TEXT.get("alias.hint.true")),
                    new Task.Mistake(hertz - fps / 2, TEXT.get("alias.hint.half")),
                    new Task.Mistake(fps / 2, TEXT.get("alias.hint.half"))))),
        TEXT.get("alias.hint"),
        TEXT.get("alias.worked", hertz, fps, SLOW.wave(start).apparentHertz(fps)));
  }

  private Task dealFade(Random random) {
    Settings start = lesson.settings("waves=1; freq1=5; decay=0.3; span=3");
    Settings hidden =
        start
            .with(ShakeSetup.DECAY, Challenge.pick(random, 1, 2.75, 0.25))
            .with(ShakeLesson.FALLOFF, Challenge.pick(random, 0.5, 3, 0.5));
    return new Task.Tune(
        TEXT.get("fade.prompt"),
        start,
        ShakeLesson.OFFSET,
        ShakeLesson.OFFSET,
        frames(hidden),
        List.of(ShakeSetup.DECAY, ShakeLesson.FALLOFF),
        hidden,
        1.5,
        List.of(
            new Task.Hint(
                attempt -> attempt.get(ShakeSetup.DECAY) < hidden.get(ShakeSetup.DECAY) - 0.1,
                TEXT.get("fade.hint.short")),
            new Task.Hint(
                attempt -> attempt.get(ShakeSetup.DECAY) > hidden.get(ShakeSetup.DECAY) + 0.1,
                TEXT.get("fade.hint.long")),
            new Task.Hint(attempt -> true, TEXT.get("fade.hint.falloff"))));
  }

  private Series frames(Settings settings) {
    return lesson.run(settings).chart(ShakeLesson.OFFSET, 0).series(ShakeLesson.OFFSET);
  }
}
