package motionlab.lessons.morph;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import motionlab.kit.EasingCurve;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.math.Legs;
import motionlab.modelfile.ModelFiles;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Viewpoint;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.FlagParameter;
import motionlab.settings.ListParameter;
import motionlab.settings.ModelParameter;
import motionlab.settings.NameParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** Blending the vertices of one shape into those of another. */
public final class MorphLesson extends Lesson {
  static final String CUBE = "cube";
  static final String SPHERE = "sphere";
  static final String PYRAMID = "pyramid";

  static final Messages TEXT = Messages.COMMON.behind(MorphLesson.class);
  static final ModelParameter MESH = new ModelParameter("mesh", ModelFiles::load);
  static final ModelParameter TARGET = new ModelParameter("target", ModelFiles::load);
  static final NameParameter SHAPE_KEY = new NameParameter("shape-key", "1");
  static final ChoiceParameter CURVE =
      new ChoiceParameter("curve", EasingCurve.LINEAR, EasingCurve.NAMES);
  static final ListParameter ROUTE =
      new ListParameter(
          "route",
          List.of(CUBE, SPHERE, PYRAMID, SPHERE, CUBE),
          List.of(CUBE, SPHERE, PYRAMID, MESH.name(), TARGET.name()),
          2,
          10);
  static final NumberParameter MIX =
      NumberParameter.of("mix", 0, 0, 1, 0.01, "").coloured(Colour.PURPLE);
  static final NumberParameter DIVISIONS =
      NumberParameter.whole("divisions", 25, 1, 60, "").limits(1, 200);
  static final NumberParameter TIME =
      NumberParameter.of("time", 2, 0.1, 10, 0.1, "s").coloured(Colour.ORANGE);
  static final NumberParameter HOLD =
      NumberParameter.of("hold", 0.5, 0, 5, 0.1, "s").coloured(Colour.SKY);
  static final ChoiceParameter TESSELLATION =
      ChoiceParameter.of("tessellation", "grid", "subdivide");
  static final NumberParameter LEVELS = NumberParameter.whole("levels", 3, 0, 7, "");
  static final FlagParameter WIREFRAME = new FlagParameter("wireframe", false);
  static final FlagParameter SHUFFLE = new FlagParameter("shuffle", false);

  /** The probe's x, y and z. */
  static final List<NumberParameter> PROBE =
      List.of(probe("x", Colour.VERMILION), probe("y", Colour.GREEN), probe("z", Colour.BLUE));

  static final String COORDINATES = "probe";
  static final String VOLUME = "volume";
  static final String SHARES = "shares";
  private static final double JUST_BEFORE_SECONDS = 1e-6;

  private final GeometryCache geometries = new GeometryCache();

  public MorphLesson() {
    super(
        "morph",
        Group.SHAPE,
        TEXT,
        List.of(
            Section.open("morph", ROUTE)
                .plus(
                    new Widget.Scrubber(
                        MIX,
                        (settings, seconds) -> legs(settings).at(seconds).mix(),
                        MorphLesson::secondsForMix),
                    Widget.of(DIVISIONS)
                        .shownIf(
                            settings -> !settings.get(MESH).isPresent() && !subdivides(settings)))
                .plus(TIME, HOLD, WIREFRAME, SHUFFLE),
            Section.folded("curve")
                .plus(
                    new Widget.Gallery(
                        CURVE,
                        (settings, name) -> new EasingCurve(name)::value,
                        (settings, seconds) -> legs(settings).at(seconds).mix())),
            Section.folded("cells", TESSELLATION)
                .plus(Widget.of(LEVELS).shownIf(MorphLesson::subdivides))
                .shownIf(settings -> !settings.get(MESH).isPresent()),
            Section.folded("probe", PROBE.toArray(NumberParameter[]::new)),
            Section.folded("models", MESH, TARGET)
                .plus(Widget.of(SHAPE_KEY).shownIf(OwnModels::usesShapeKey)),
            Timing.rate(60),
            Section.folded("timeline", Timing.HITCH, Timing.HITCH_AT, Timing.SPAN_GROWS)
                .plus(
                    Widget.of(Timing.SPAN.startingAt(10))
                        .shownIf(settings -> !settings.get(Timing.SPAN_GROWS)))));
  }

  private static NumberParameter probe(String axis, Colour colour) {
    return NumberParameter.of("probe-" + axis, 25, -25, 25, 0.5, "").coloured(colour);
  }

  static boolean subdivides(Settings settings) {
    return settings.is(TESSELLATION, "subdivide");
  }

  static Legs legs(Settings settings) {
    return new Legs(settings.get(ROUTE).size() - 1, settings.get(TIME), settings.get(HOLD));
  }

  /** With no hold, mix 1 is the next leg's start, where a drag would run on into that leg. */
  private static double secondsForMix(Settings settings, double nowSeconds, double mix) {
    Legs legs = legs(settings);
    int leg = legs.at(nowSeconds).leg();
    double seconds = legs.startSeconds(leg) + mix * legs.morphSeconds();
    return legs.at(seconds).leg() == leg ? seconds : seconds - JUST_BEFORE_SECONDS;
  }

  @Override
  public Run run(Settings settings) {
    return new MorphRun(settings, geometries.of(settings));
  }

  @Override
  public List<String> chartIds() {
    return List.of(COORDINATES, SHARES, VOLUME);
  }

  @Override
  public Preset opening() {
    return Preset.unlisted("route=cube,sphere,cube", SHARES, 1);
  }

  @Override
  public Optional<Viewpoint> home() {
    return Optional.of(new Viewpoint(28, 20, 1));
  }

  @Override
  public boolean hasMesh() {
    return true;
  }

  @Override
  public List<Challenge> challenges() {
    return new MorphChallenges(this).all();
  }

  @Override
  public Map<String, Supplier<Settings>> examples() {
    return Map.of(
        TEXT.get("example.fish"),
        () ->
            change(defaults(), Edit.of(MESH, Pufferfish.calm()).and(TARGET, Pufferfish.puffed())));
  }

  @Override
  protected Edit consequences(Settings before, Settings after) {
    return OwnModels.consequences(before, after);
  }

  @Override
  protected Settings normalised(Settings settings) {
    return OwnModels.withShapeKeyNumbered(settings);
  }

  @Override
  protected void check(Settings settings) {
    OwnModels.check(settings);
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "straight",
            "route=cube,sphere; divisions=4; wireframe=true; probe-x=-25; probe-y=12.5",
            COORDINATES,
            1,
            run ->
                List.of(
                    Mark.point(
                        1,
                        run.cell("z", 0, 1),
                        TEXT.get("mark.straight", run.cell("z", 0, 1)),
                        Colour.TEXT))),
        Preset.of(
            "poor-sphere",
            "route=cube,sphere; divisions=2; wireframe=true",
            VOLUME,
            2.2,
            run -> markVolume(run, "mark.poor-sphere")),
        Preset.of(
            "collapsed",
            "route=cube,pyramid",
            VOLUME,
            2.2,
            run -> markVolume(run, "mark.collapsed")),
        Preset.of(
            "shuffled",
            "route=cube,sphere; divisions=4; shuffle=true",
            VOLUME,
            2.2,
            run -> markVolume(run, "mark.shuffled")));
  }

  private static List<Mark> markVolume(Run run, String key) {
    double seconds = TIME.initial();
    double volume = run.cell(VOLUME, 0, seconds);
    Map<String, Double> facts = run.facts(seconds);
    return List.of(
        Mark.point(
            seconds,
            volume,
            TEXT.get(
                key,
                Math.round(volume),
                Math.round(requireNonNull(facts.get("sphere-percent"))),
                requireNonNull(facts.get("collapsed"))),
            Colour.TEXT));
  }
}
