package motionlab.lessons.jump;

import static motionlab.kit.level.Controller.BUFFER;
import static motionlab.kit.level.Controller.COYOTE;
import static motionlab.kit.level.Controller.CUT;
import static motionlab.kit.level.Controller.FALL;
import static motionlab.kit.level.Controller.HEIGHT;
import static motionlab.kit.level.Controller.LEDGE;
import static motionlab.kit.level.Controller.RISE;
import static motionlab.kit.level.Controller.RUN;

import java.util.List;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Controller;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** A jump that is designed by its height and time, and that a slow machine makes too low. */
public final class JumpLesson extends Lesson {
  static final String SPEED_FIRST = "speed-first";
  static final ChoiceParameter ORDER = ChoiceParameter.of("order", SPEED_FIRST, "position-first");
  static final FlagParameter SQUASH = new FlagParameter("squash", false);
  static final FlagParameter SHAKE = new FlagParameter("shake", false);
  static final EventsParameter KEYS = EventsParameter.keys("right:1.4@0 jump:0.4@0.6");

  static final Messages TEXT = Controller.TEXT.behind(JumpLesson.class);
  static final String HEIGHT_CHART = "height";
  static final String ARC = "arc";
  static final String SPEED = "speed";
  static final String PEAK = "peak";

  public JumpLesson() {
    super(
        "jump",
        Group.PLAY,
        TEXT,
        List.of(
            Section.open("jump", HEIGHT, RISE, FALL, Contender.WATCH),
            Timing.rates(60, 20),
            Section.folded("feel", CUT, COYOTE, BUFFER, SQUASH, SHAKE),
            Section.folded("order", ORDER),
            Section.folded("level", RUN, LEDGE, KEYS),
            Timing.timeline(2)));
  }

  @Override
  public Run run(Settings settings) {
    return new JumpRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(HEIGHT_CHART, ARC, SPEED, PEAK);
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of("missed", "other-fps=30", HEIGHT_CHART, 1.5, JumpLesson::markPeaks),
        Preset.of("rates", "other-fps=30; fps=120", PEAK, 1.5, JumpCharts::markRates),
        Preset.of(
            "swapped",
            "order=position-first; ledge=3.25",
            HEIGHT_CHART,
            1.5,
            JumpLesson::markPeaks),
        Preset.of(
            "swallowed",
            "hitch=0.4; hitch-at=0.6; other-fps=0",
            HEIGHT_CHART,
            1.5,
            run -> List.of(mark(run, Contender.CLASSIC, 1.02, "mark.swallowed"))),
        Preset.of(
            "hop",
            "keys=right:1.9@0 jump:0.1@0.1 jump:0.4@0.9; cut=true; fall=2; ledge=0; other-fps=0",
            HEIGHT_CHART,
            1.3,
            run -> List.of(markPeak(run, 0.5, "mark.tap"), markPeak(run, 1.4, "mark.held"))),
        Preset.of(
            "coyote",
            "keys=right:2.2@0 jump:0.4@0.6 jump:0.3@1.75; coyote=0.1; other-fps=0",
            HEIGHT_CHART,
            2,
            run -> List.of(mark(run, Contender.CORRECTED, 1.75, "mark.late"))),
        Preset.of(
            "buffer",
            "keys=jump:0.1@0 jump:0.1@0.7; buffer=0.15; other-fps=0",
            HEIGHT_CHART,
            1,
            run -> List.of(mark(run, Contender.CORRECTED, 0.7, "mark.early"))));
  }

  private static Mark mark(Run run, String column, double seconds, String textKey) {
    return Mark.point(
        run.clock().time(run.clock().frameAt(seconds)),
        run.cell(column, 0, seconds),
        TEXT.get(textKey),
        column.equals(Contender.CLASSIC) ? Colour.CLASSIC : Colour.CORRECTED);
  }

  /** The top of the corrected player's jump that is under way then. */
  private static Mark markPeak(Run run, double seconds, String textKey) {
    JumpRun jumps = (JumpRun) run;
    return markPeak(jumps, new Contender(false, 0, run.clock()), seconds, textKey);
  }

  private static List<Mark> markPeaks(Run run) {
    JumpRun jumps = (JumpRun) run;
    return jumps.contenders().stream()
        .filter(Contender::classic)
        .map(contender -> markPeak(jumps, contender, 1.5, "mark.peak"))
        .toList();
  }

  private static Mark markPeak(JumpRun run, Contender contender, double seconds, String textKey) {
    double peakY = run.track(contender).at(seconds).peakY();
    int frame = run.track(contender).at(seconds).tookOffFrame();
    while (run.track(contender).pose(frame).peakY() < peakY) {
      frame++;
    }
    return Mark.point(
        contender.clock().time(frame),
        peakY,
        TEXT.get(textKey, Decimal.rounded(peakY, 3), contender.clock().fps()),
        contender.colour());
  }

  @Override
  public List<Challenge> challenges() {
    JumpChallenges dealer = new JumpChallenges(this);
    return List.of(new Challenge("design", dealer::design), new Challenge("match", dealer::match));
  }
}
