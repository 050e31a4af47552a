package motionlab.lessons.yourcode;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.RatesChart;
import motionlab.lesson.Challenge;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.picture.Colour;
import motionlab.script.Engine;
import motionlab.script.Reading;
import motionlab.script.Refusal;
import motionlab.script.Script;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;
import motionlab.settings.TextParameter.Kind;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.jspecify.annotations.Nullable;

/** Runs the lines that move something in the user's own game, at every frame rate. */
public final class YourCodeLesson extends Lesson {
  static final TextParameter CODE =
      new TextParameter("code", "float speed = 5;\nx = lerp(x, target, speed * dt);", Kind.CODE);
  static final TextParameter OTHER_CODE =
      new TextParameter(
          "other-code", "float speed = 5;\nx = lerp(x, target, 1 - exp(-speed * dt));", Kind.CODE);
  static final TextParameter CODE_DRAFT = new TextParameter("code-draft", "", Kind.DRAFT);
  static final TextParameter OTHER_DRAFT = new TextParameter("other-code-draft", "", Kind.DRAFT);
  static final TextParameter VALUES = new TextParameter("values", "", Kind.WORDS);
  static final TextParameter FOLLOW = new TextParameter("follow", "", Kind.WORDS);
  static final TextParameter TARGET_NAME = new TextParameter("target-name", "", Kind.WORDS);
  static final TextParameter AXIS = new TextParameter("axis", "", Kind.WORDS);
  static final TextParameter TRIAL = new TextParameter("trial", "", Kind.WORDS);
  static final ChoiceParameter ENGINE = new ChoiceParameter("engine", Script.AUTO, Engine.CHOICES);
  static final EventsParameter KEYS = EventsParameter.keys("right:1.4@0 jump:0.4@0.6");
  static final List<String> AXES = List.of("x", "y", "z");
  static final NumberParameter FROM = unitless(RaceLesson.FROM);
  static final NumberParameter TO = unitless(RaceLesson.TO);
  static final NumberParameter FIXED_FPS =
      NumberParameter.of("fixed-fps", 0, 0, 240, 1, "fps").limits(0, 1000);
  static final FlagParameter INTERPOLATE = new FlagParameter("interpolate", false);
  static final FlagParameter LEVEL = new FlagParameter("level", true);
  static final Colour VALUE_COLOUR = Colour.PURPLE;
  static final Messages TEXT = RaceLesson.RACE_TEXT.behind(YourCodeLesson.class);

  public YourCodeLesson() {
    super(
        "your-code",
        Group.INTERPOLATION,
        TEXT,
        List.of(
            Section.open("code")
                .plus(
                    new Widget.Code(
                        VALUES,
                        List.of(
                            CODE,
                            OTHER_CODE,
                            FOLLOW,
                            TARGET_NAME,
                            AXIS,
                            TRIAL,
                            CODE_DRAFT,
                            OTHER_DRAFT))),
            Timing.rates(60, 15),
            Section.open("motion", FROM, TO),
            Section.folded("fixed", FIXED_FPS, INTERPOLATE),
            Section.folded("world", ENGINE, LEVEL, KEYS),
            RaceLesson.plane(),
            Timing.timeline(2)));
  }

  /** The user's numbers may be metres or degrees. */
  private static NumberParameter unitless(NumberParameter like) {
    return NumberParameter.of(
            like.name(), like.initial(), like.sliderMin(), like.sliderMax(), like.step(), "")
        .limits(like.min(), like.max())
        .coloured(like.colour());
  }

  @Override
  public Run run(Settings settings) {
    return new YourCodeRun(settings);
  }

  @Override
  public Run played(Settings settings) {
    return PlayedRun.of(settings);
  }

  @Override
  public Optional<CodeEditor> editor() {
    return Optional.of(new YourCodeEditor(this));
  }

  @Override
  public List<String> chartIds() {
    return List.of(
        RaceLesson.POSITION, RatesChart.ID, RaceLesson.VELOCITY, RaceLesson.ACCELERATION);
  }

  @Override
  public boolean chartMoves(String chartId) {
    return chartId.equals(RatesChart.ID);
  }

  @Override
  public boolean shapesPicture(Parameter<?> parameter, Settings settings, boolean usually) {
    return usually
        && !(parameter.equals(TO) && Double.isNaN(Rule.of(settings, CODE).target()))
        && !(parameter.equals(KEYS) && settings.get(KEYS).equals(KEYS.initial()));
  }

  @Override
  public List<Parameter<?>> keyControls() {
    return List.of(VALUES, Timing.FPS, Timing.OTHER_FPS);
  }

  @Override
  public List<Preset> presets() {
    return YourCodePresets.all();
  }

  @Override
  public List<Challenge> challenges() {
    return new YourCodeChallenges(this).all();
  }

  /** Whether the other code is one of ours, which has nothing to do with code that is pasted. */
  static boolean hasExampleBeside(Settings settings) {
    return settings.get(OTHER_CODE).equals(OTHER_CODE.initial())
        || YourCodePresets.hasOtherCode(settings.get(OTHER_CODE));
  }

  /** New code brings its own numbers, and leaves behind the choices that no longer fit it. */
  @Override
  protected Edit consequences(Settings before, Settings after) {
    if (Collections.disjoint(
        after.differingFrom(before),
        List.of(CODE, OTHER_CODE, FOLLOW, TARGET_NAME, AXIS, TRIAL, ENGINE))) {
      return Edit.NONE;
    }
    Reading old = reading(before, CODE);
    Reading now = reading(after, CODE);
    Edit edit =
        following(
                before,
                FROM,
                old.declared().get(old.followed()),
                now.declared().get(now.followed()))
            .and(
                following(
                    before, TO, old.declared().get(old.target()), now.declared().get(now.target())))
            .and(following(before, FIXED_FPS, old.fixedFps(), now.fixedFps()))
            .and(VALUES, valuesThatStillFit(before, after));
    if (!now.followed().equals(now.key(after.get(FOLLOW)))) {
      edit = edit.and(FOLLOW, "");
    }
    if (!now.target().equals(now.key(after.get(TARGET_NAME)))) {
      edit = edit.and(TARGET_NAME, "");
    }
    return !after.get(CODE).equals(before.get(CODE)) && hasExampleBeside(before)
        ? edit.and(OTHER_CODE, "")
        : edit;
  }

  /** A parameter follows what the code declares, unless the user has moved it away from that. */
  private static Edit following(
      Settings before, NumberParameter parameter, @Nullable Double was, @Nullable Double is) {
    return before.get(parameter).equals(Objects.requireNonNullElse(was, parameter.initial()))
        ? Edit.of(parameter, within(parameter, Objects.requireNonNullElse(is, parameter.initial())))
        : Edit.NONE;
  }

  private static double within(NumberParameter parameter, double value) {
    return Double.isNaN(value)
        ? 0
        : Math.max(parameter.min(), Math.min(parameter.max(), value)) + 0.0;
  }

  /** A slider gives way when its name goes, or when the code gives the name a new number. */
  private static String valuesThatStillFit(Settings before, Settings after) {
    Map<String, Double> values = Values.parse(before.get(VALUES));
    values
        .keySet()
        .removeIf(
            name ->
                declarations(after, name).isEmpty()
                    || !declarations(before, name).containsAll(declarations(after, name)));
    return Values.format(values);
  }

  /** What each rule that uses a name declares it to be. */
  private static List<Optional<Double>> declarations(Settings settings, String name) {
    return Stream.of(CODE, OTHER_CODE)
        .filter(code -> !settings.get(code).isBlank())
        .map(code -> reading(settings, code))
        .filter(reading -> reading.takesValue(name))
        .map(reading -> Optional.ofNullable(reading.declared().get(reading.key(name))))
        .toList();
  }

  @Override
  protected void check(Settings settings) {
    Reading reading = reading(settings, CODE);
    checkChoice(settings, FOLLOW, reading, reading.followable());
    checkChoice(settings, TARGET_NAME, reading, reading.possibleTargets());
    if (!settings.get(OTHER_CODE).isBlank()) {
      reading(settings, OTHER_CODE);
    }
  }

  private static void checkChoice(
      Settings settings, TextParameter choice, Reading reading, List<String> options) {
    String chosen = settings.get(choice);
    if (!chosen.isEmpty() && !options.contains(reading.key(chosen))) {
      throw refusal(choice, chosen, options);
    }
  }

  private static Reading reading(Settings settings, TextParameter code) {
    if (!settings.get(AXIS).isEmpty() && !AXES.contains(settings.get(AXIS))) {
      throw refusal(AXIS, settings.get(AXIS), AXES);
    }
    try {
      return Rule.of(settings, code).reading();
    } catch (Refusal e) {
      throw new BadInput(e.placedIn(settings.get(code))).about(code.name());
    }
  }

  private static BadInput refusal(TextParameter choice, String chosen, List<String> options) {
    return new BadInput(TEXT.get("bad.choice", BadInput.quote(chosen), String.join(", ", options)))
        .about(choice.name());
  }
}
