package motionlab.lessons.blend;

import static java.util.Objects.requireNonNull;

import java.util.List;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.math.Angles;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Viewpoint;
import motionlab.text.Messages;

/** The discoveries of the blend lesson. */
final class BlendPresets {
  private static final Messages TEXT = BlendLesson.TEXT;

  /** At 1.5 s the weights are ½, ½ and 1, and the bottom mode is pushed again. */
  private static final String THREE_BLENDING =
      "pushes=aim@0.5 overhead@1 follow@1.5; follow-curve=linear; aim-curve=linear; overhead-curve=linear; follow-time=1.5; aim-time=2; overhead-fov=120; span=3";

  private BlendPresets() {}

  static List<Preset> all() {
    return List.of(
        Preset.of(
            "curves",
            "aim-curve=ease-in; aim-exponent=3; aim-time=1; follow-exponent=3; follow-time=1",
            BlendCharts.SHARES,
            1,
            run ->
                List.of(
                    followTop(run, 1, "mark.ease-in", ModeControls.AIM),
                    followTop(run, 2.5, "mark.ease-out", ModeControls.FOLLOW))),
        Preset.of(
            "resume",
            "pushes=aim@0.5 follow@1.1; aim-time=1; follow-time=1; aim-curve=linear; follow-curve=linear; span=2.5",
            BlendCharts.SHARES,
            1.1,
            run -> List.of(followTop(run, 1.1, "mark.resumes", ModeControls.FOLLOW))),
        Preset.of(
            "jump",
            THREE_BLENDING,
            BlendCharts.FOV,
            1.5,
            run -> List.of(pushMark(run, 1.5, "mark.jump", Colour.CLASSIC))),
        Preset.of(
                "short-way",
                "pushes=aim@1.5; follow-turn=150; aim-turn=-150; aim-back=4; aim-fov=80; aim-time=1.5; aim-curve=linear; outside=true; walk=0",
                BlendCharts.YAW,
                2.7,
                run ->
                    List.of(
                        Mark.point(
                            3,
                            run.cell("yaw", 0, 3),
                            TEXT.get(
                                "mark.short-way",
                                Angles.shortestTurn(
                                    run.cell("yaw", 0, 1.5), run.cell("yaw", 0, 3))),
                            Colour.CLASSIC)))
            .seenFrom(new Viewpoint(20, 40, 1)),
        Preset.of(
            "cut",
            "aim-time=0",
            BlendCharts.FOV,
            0.5,
            run -> List.of(pushMark(run, 0.5, "mark.cut", Colour.CLASSIC))),
        Preset.of(
            "seamless",
            THREE_BLENDING + "; stack=seamless",
            BlendCharts.FOV,
            1.5,
            run -> List.of(pushMark(run, 1.5, "mark.seamless", Colour.CORRECTED))));
  }

  /**
   * On the upper edge of the lowest band, which is follow's. The text's {0} is the mode's share, in
   * percent.
   */
  private static Mark followTop(Run run, double seconds, String textKey, ModeControls mode) {
    return Mark.point(
        seconds,
        run.cell(ModeControls.FOLLOW.shareId(), 0, seconds),
        TEXT.get(textKey, 100 * run.cell(mode.shareId(), 0, seconds)),
        mode.colour());
  }

  private static Mark pushMark(Run run, double seconds, String textKey, Colour colour) {
    double before = run.cell(BlendCharts.FOV, 0, seconds);
    double after = requireNonNull(run.facts(seconds).get(BlendRun.FOV_AFTER_PUSH));
    return Mark.point(seconds, after, TEXT.get(textKey, before, after), colour);
  }
}
