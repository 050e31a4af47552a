package motionlab.lessons.blend;

import java.util.List;
import java.util.Random;
import motionlab.lesson.Challenge;
import motionlab.lesson.Run;
import motionlab.lesson.Task;
import motionlab.settings.Event;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** The blend's exercises. */
record BlendChallenges(BlendLesson lesson) {
  private static final Messages TEXT = BlendLesson.TEXT;
  private static final ModeControls AIM = ModeControls.AIM;

  List<Challenge> all() {
    return List.of(
        new Challenge("shares", 2, this::dealShares), new Challenge("match", this::dealMatch));
  }

  private Task dealShares(Random random) {
    double aimSeconds = Challenge.pick(random, 2, 5, 1);
    double overheadSeconds = Challenge.pick(random, 1, 2, 1);
    double interruptAt = Challenge.pick(random, 0.2, 1, 0.1);
    double askAt = Decimal.snap(interruptAt + Challenge.pick(random, 0.2, 0.8, 0.1), 0.1);
    Settings start =
        lesson
            .settings("aim-curve=linear; overhead-curve=linear; span=3")
            .with(AIM.time(), aimSeconds)
            .with(ModeControls.OVERHEAD.time(), overheadSeconds)
            .with(
                BlendLesson.PUSHES,
                List.of(
                    Event.word(AIM.name(), 0),
                    Event.word(ModeControls.OVERHEAD.name(), interruptAt)));
    Run run = lesson.run(start);
    double aimWeight = askAt / aimSeconds;
    double frozenWeight = interruptAt / aimSeconds;
    double letThrough = 1 - run.cell(ModeControls.OVERHEAD.shareId(), 0, askAt);
    return new Task.Answer(
        TEXT.get("shares.prompt", aimSeconds, interruptAt, overheadSeconds, askAt),
        start,
        BlendCharts.SHARES,
        askAt,
        List.of(
            blank(run, ModeControls.OVERHEAD, askAt, mistake(askAt / overheadSeconds, "own-start")),
            blank(
                run,
                AIM,
                askAt,
                mistake(aimWeight, "weight"),
                mistake(frozenWeight * letThrough, "frozen")),
            blank(
                run,
                ModeControls.FOLLOW,
                askAt,
                mistake(1 - aimWeight, "both"),
                mistake(letThrough, "both"),
                mistake((1 - frozenWeight) * letThrough, "frozen"))),
        TEXT.get("shares.hint"),
        TEXT.get(
            "shares.worked",
            askAt,
            interruptAt,
            overheadSeconds,
            1 - letThrough,
            letThrough,
            aimSeconds,
            Decimal.rounded(aimWeight, 3),
            Decimal.rounded(run.cell(AIM.shareId(), 0, askAt), 3),
            Decimal.rounded(run.cell(ModeControls.FOLLOW.shareId(), 0, askAt), 3)));
  }

  private static Task.Blank blank(
      Run run, ModeControls mode, double seconds, Task.Mistake... mistakes) {
    return new Task.Blank(
        TEXT.get("share-of", mode.label()),
        "",
        run.cell(mode.shareId(), 0, seconds),
        0.011,
        List.of(mistakes));
  }

  private static Task.Mistake mistake(double value, String hint) {
    return new Task.Mistake(value, TEXT.get("shares.hint." + hint));
  }

  private Task dealMatch(Random random) {
    Settings start =
        lesson.settings(
            "pushes=aim@0.5; aim-curve=ease-in; aim-exponent=1; aim-time=0.25; span=3.5");
    Settings hidden =
        start
            .with(AIM.time(), Challenge.pick(random, 1, 2.5, 0.25))
            .with(AIM.exponent(), Challenge.pick(random, 2, 4, 1))
            .with(AIM.fov(), Challenge.pick(random, 20, 50, 5));
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        BlendCharts.FOV,
        BlendCharts.FOV,
        lesson.run(hidden).chart(BlendCharts.FOV, 0).series(BlendCharts.FOV),
        List.of(AIM.time(), AIM.exponent(), AIM.fov()),
        hidden,
        2.5,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(AIM.fov()) - hidden.get(AIM.fov())) > 2,
                TEXT.get("match.hint.fov")),
            new Task.Hint(
                attempt -> Math.abs(attempt.get(AIM.time()) - hidden.get(AIM.time())) > 0.02,
                TEXT.get("match.hint.time")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.exponent"))));
  }
}
