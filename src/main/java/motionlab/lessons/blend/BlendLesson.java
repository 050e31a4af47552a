package motionlab.lessons.blend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.picture.Viewpoint;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.text.BadInput;
import motionlab.text.Messages;

/** A stack of camera modes that blend into one another, and the push that makes it jump. */
public final class BlendLesson extends Lesson {
  static final String SEAMLESS = "seamless";
  static final ChoiceParameter STACK = ChoiceParameter.of("stack", "classic", SEAMLESS);
  static final ChoiceParameter MODE =
      new ChoiceParameter("mode", ModeControls.AIM.name(), ModeControls.NAMES);
  static final EventsParameter PUSHES =
      EventsParameter.words(
          "pushes", ModeControls.NAMES, Event.word("aim", 0.5), Event.word("follow", 2));
  static final FlagParameter OUTSIDE = new FlagParameter("outside", false);
  static final NumberParameter WALK = NumberParameter.of("walk", 1, 0, 5, 0.1, "m/s");
  static final NumberParameter PITCH =
      NumberParameter.of("pitch", -10, -90, 90, 1, "°").limits(-360, 360);
  static final NumberParameter YAW =
      NumberParameter.of("yaw", 0, -180, 180, 1, "°").limits(-3600, 3600);
  static final NumberParameter SPIN = NumberParameter.of("spin", 0, -180, 180, 1, "°/s");
  static final Messages TEXT = Messages.COMMON.behind(BlendLesson.class);

  public BlendLesson() {
    super("blend", Group.CAMERA, TEXT, controls());
  }

  private static List<Section> controls() {
    Section blending =
        Section.open("blend")
            .plus(
                new Widget.Buttons(
                    IntStream.range(0, ModeControls.ALL.size())
                        .mapToObj(BlendLesson::pushButton)
                        .toList()))
            .plus(STACK, MODE);
    List<Section> placements = new ArrayList<>();
    // The mode that is selected at the start comes first, and so gives presenter mode its sliders.
    for (ModeControls mode :
        List.of(ModeControls.AIM, ModeControls.FOLLOW, ModeControls.OVERHEAD)) {
      Predicate<Settings> selected = settings -> settings.is(MODE, mode.name());
      for (Parameter<?> parameter :
          List.of(mode.time(), mode.curve(), mode.exponent(), mode.fov())) {
        blending = blending.plus(Widget.of(parameter).shownIf(selected));
      }
      placements.add(
          Section.folded(mode.name(), mode.back(), mode.side(), mode.up(), mode.turn())
              .plus(new Widget.Range("pitch-limits", mode.pitchMin(), mode.pitchMax()))
              .shownIf(selected));
    }
    return Stream.of(
            List.of(blending),
            placements,
            List.of(
                Section.folded("player", WALK, PITCH, YAW, SPIN),
                Section.folded("script", PUSHES, OUTSIDE),
                Timing.rate(60),
                Timing.timeline(4)))
        .flatMap(List::stream)
        .toList();
  }

  private static Widget.Action pushButton(int index) {
    String mode = ModeControls.NAMES.get(index);
    return new Widget.Action(
        "push-" + mode,
        (char) ('1' + index),
        false,
        (settings, seconds) -> PUSHES.adding(settings, Event.word(mode, seconds)));
  }

  @Override
  protected void check(Settings settings) {
    for (ModeControls mode : ModeControls.ALL) {
      if (settings.get(mode.pitchMax()) < settings.get(mode.pitchMin())) {
        throw new BadInput(
            TEXT.get(
                "bad.pitch-limits",
                mode.pitchMax().name(),
                settings.text(mode.pitchMax()),
                mode.pitchMin().name(),
                settings.text(mode.pitchMin())));
      }
    }
  }

  @Override
  public Run run(Settings settings) {
    return new BlendRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(BlendCharts.SHARES, BlendCharts.FOV, BlendCharts.YAW, BlendCharts.CURVES);
  }

  @Override
  public boolean chartMoves(String chartId) {
    return chartId.equals(BlendCharts.CURVES);
  }

  @Override
  public Optional<Viewpoint> home() {
    return Optional.of(new Viewpoint(-70, 18, 1));
  }

  /** The usual aim is so close and narrow that it loses the player. */
  @Override
  public Preset opening() {
    return Preset.unlisted(
        "aim-back=3; aim-side=0.5; aim-up=0; aim-fov=40; aim-time=1; follow-time=1; aim-curve=ease-in-out; follow-curve=ease-in-out; aim-exponent=2; follow-exponent=2",
        BlendCharts.SHARES,
        0.85);
  }

  @Override
  public List<Preset> presets() {
    return BlendPresets.all();
  }

  @Override
  public List<Challenge> challenges() {
    return new BlendChallenges(this).all();
  }

  /** Not the mode whose sliders are on show, but the time of each that is pushed. */
  @Override
  public boolean shapesPicture(Parameter<?> parameter, Settings settings, boolean usually) {
    Optional<ModeControls> owner =
        ModeControls.ALL.stream()
            .filter(mode -> parameter.name().startsWith(mode.name() + "-"))
            .findFirst();
    if (owner.isEmpty()) {
      return usually && !parameter.equals(MODE);
    }
    return !settings.get(parameter).equals(defaults().get(parameter))
        || (parameter.equals(owner.get().time())
            && PUSHES.inOrder(settings).stream()
                .anyMatch(push -> push.word().equals(owner.get().name())));
  }
}
