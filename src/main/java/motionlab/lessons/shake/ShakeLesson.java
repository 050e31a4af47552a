package motionlab.lessons.shake;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Viewpoint;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.EventsParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** A camera shake as a sum of decaying sines: aliasing, phases and drift. */
public final class ShakeLesson extends Lesson {
  static final NumberParameter FALLOFF =
      NumberParameter.of("falloff", 1, 0.25, 4, 0.05, "").coloured(Colour.GREEN);
  static final EventsParameter HITS = EventsParameter.times("hits", 0);
  static final String CLASSIC = "classic";
  static final String LAMP = "lamp";
  static final ChoiceParameter METHOD = ChoiceParameter.of("method", "corrected", CLASSIC);
  static final ChoiceParameter DRIVES = ChoiceParameter.of("drives", "camera", LAMP);
  static final Messages TEXT = Messages.COMMON.behind(ShakeLesson.class);

  static final String OFFSET = "offset";
  static final String WAVES = "waves";
  static final String LANES = "lanes";
  static final String DRIFT = "drift";
  static final String SPECTRUM = "spectrum";
  static final String ENVELOPE = "envelope";

  public ShakeLesson() {
    super(
        "shake",
        Group.CAMERA,
        TEXT,
        List.of(
            Section.open("shake", ShakeSetup.DECAY)
                .plus(WaveRow.widget(), ShakeSetup.hitButton(HITS))
                .plus(FALLOFF, METHOD, DRIVES),
            Section.folded("hits", HITS),
            Timing.rates(60, 0).folded(),
            Timing.timeline(1.5)));
  }

  @Override
  public Run run(Settings settings) {
    return new ShakeRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(OFFSET, WAVES, LANES, DRIFT, SPECTRUM);
  }

  @Override
  public boolean playsByItself() {
    return false;
  }

  @Override
  public Optional<Viewpoint> home() {
    return Optional.of(ShakeSetup.HOME);
  }

  @Override
  public List<Challenge> challenges() {
    return new ShakeChallenges(this).all();
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "invisible",
            "waves=1; freq1=60; decay=0.4; span=0.5",
            OFFSET,
            0.1,
            run -> List.of(offsetMark(run, 0.25, "mark.invisible"))),
        Preset.of(
            "alias",
            "waves=1; freq1=59; decay=2; span=2",
            OFFSET,
            0.25,
            run ->
                List.of(
                    Mark.point(0.75, run.cell(OFFSET, 0, 0.75), aliasText(run), Colour.CORRECTED))),
        Preset.of(
            "fold",
            "waves=2; freq1=59; freq2=40; amp2=15",
            SPECTRUM,
            0.25,
            run ->
                List.of(
                    Mark.point(
                        fact(run, "apparent1"),
                        fact(run, "amp1"),
                        aliasText(run),
                        Colour.CORRECTED))),
        Preset.of(
            "jump",
            "hits=0.05; span=0.2",
            OFFSET,
            0.05,
            run -> List.of(offsetMark(run, 0.05, "mark.jump"))),
        Preset.of(
            "harmonics",
            "freq1=2; freq2=4; freq3=6; amp2=20; amp3=12; phase2=0; phase3=0; span=1",
            WAVES,
            0.25,
            run ->
                List.of(
                    offsetMark(run, 0.25, "mark.together"),
                    Mark.point(
                        0.5, run.cell(OFFSET, 0, 0.5), TEXT.get("mark.again"), Colour.CORRECTED))),
        Preset.of(
            DRIFT,
            "method=classic; other-fps=120",
            DRIFT,
            1.2,
            run -> List.of(driftMark(run, 0), driftMark(run, 1))),
        Preset.of(
            LAMP,
            "drives=lamp; hits=0 0.7; decay=0.6; falloff=2",
            OFFSET,
            0.75,
            run -> List.of(offsetMark(run, 0.75, "mark.flash"))));
  }

  private static Mark offsetMark(Run run, double seconds, String textKey) {
    double offset = run.cell(OFFSET, 0, seconds);
    return Mark.point(seconds, offset, TEXT.get(textKey, offset), Colour.CORRECTED);
  }

  private static Mark driftMark(Run run, int clockIndex) {
    double drift = run.cell(DRIFT, clockIndex, 1.2);
    return Mark.point(
        1.2,
        drift,
        TEXT.get("mark.drift", drift, run.clocks().get(clockIndex).fps()),
        Colour.CLASSIC);
  }

  private static String aliasText(Run run) {
    return TEXT.get("mark.alias", fact(run, "freq1"), fact(run, "apparent1"));
  }

  private static double fact(Run run, String name) {
    return requireNonNull(run.facts(0).get(name));
  }
}
