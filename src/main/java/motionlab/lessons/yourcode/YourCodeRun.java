package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.FROM;
import static motionlab.lessons.yourcode.YourCodeLesson.OTHER_CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;
import static motionlab.lessons.yourcode.YourCodeLesson.TO;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import motionlab.kit.race.LaneScene;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.RacePictures;
import motionlab.kit.race.RaceScene;
import motionlab.kit.race.Sprites;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Clock;
import motionlab.lesson.CodeEditor.Sheet;
import motionlab.lesson.Drag;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Tolerance;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.script.Figures;
import motionlab.script.Reading.Look;
import motionlab.settings.Event;
import motionlab.settings.Settings;

/** The user's rules, replayed at each frame rate. It gives no verdict, so that it is cheap. */
final class YourCodeRun implements Run {
  static final List<String> COLUMNS = List.of(CODE.name(), OTHER_CODE.name());

  private final Settings settings;
  private final List<Rule> rules;
  private final List<Clock> clocks;
  private final RacePictures pictures;
  private final Race race;
  private final Axis reach;
  private final Casting casting;
  private final List<List<Outing>> outings;

  YourCodeRun(Settings settings) {
    this.settings = settings;
    rules = Rule.allOf(settings);
    clocks = Timing.clocks(settings, span(settings));
    pictures = RacePictures.of(settings, this::race);
    race = pictures.race();
    reach = race.reach("");
    casting =
        settings.get(YourCodeLesson.LEVEL) && !showsPlane() ? Casting.of(rule()) : Casting.NONE;
    outings =
        casting.cast(rules).stream()
            .map(rule -> clocks.stream().map(clock -> Outing.of(rule, casting, clock)).toList())
            .toList();
  }

  static double span(Settings settings) {
    boolean moves = !settings.get(RaceLesson.TARGETS).isEmpty();
    boolean isPlayed = !settings.get(YourCodeLesson.KEYS).equals(YourCodeLesson.KEYS.initial());
    return Timing.span(
        settings,
        Math.max(
            moves ? RaceLesson.TARGETS.lastSeconds(settings) + RacePictures.SETTLING_SECONDS : 0,
            isPlayed
                ? YourCodeLesson.KEYS.lastSeconds(settings) + RacePictures.SETTLING_SECONDS
                : 0));
  }

  Rule rule() {
    return rules.get(0);
  }

  /** Its name and colour, and its runs. */
  static Race.Entry entry(
      Settings settings, int index, Rule rule, List<Trajectory> runs, boolean isOneCurve) {
    Sheet sheet = YourCodeEditor.SHEETS.get(index);
    // While the text cannot be run, the last that could must not pass for it.
    boolean isOld = !settings.get(sheet.draft()).isEmpty();
    return new Race.Entry(
        sheet.code().name(),
        TEXT.get(isOld ? "name.old" : "name." + sheet.code().name()),
        rule.reading().drawnName(),
        isOld ? Colour.MUTED : sheet.colour(),
        isOneCurve,
        rule.target(),
        runs);
  }

  private Race race(List<Event> events, ToDoubleFunction<Event> component) {
    List<Race.Entry> entries = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      Rule rule = rules.get(i);

      List<Trajectory> runs =
          clocks.stream()
              .map(clock -> Trajectory.of(rule.start(), clock, events, component))
              .toList();
      entries.add(entry(settings, i, rule, runs, isOneCurve(rule, runs)));
    }
    return new Race(
        entries.get(0).trajectories().get(0).positions()[0], rule().target(), "", entries);
  }

  /** Whether its frames lie on one curve, at the rates on show and at the usual ones. */
  private boolean isOneCurve(Rule rule, List<Trajectory> runs) {
    Trajectory other = runs.get(runs.size() - 1);
    return runs.size() > 1
        && rule.setup().fixedFps() == 0
        && Arrays.stream(runs.get(0).clock().times())
            .filter(
                seconds ->
                    Math.abs(other.clock().time(other.clock().frameAt(seconds)) - seconds)
                        < Tolerance.ROUNDING)
            .allMatch(seconds -> Math.abs(runs.get(0).at(seconds) - other.at(seconds)) < 1e-6)
        && new Arrival(rule, 0, Math.min(span(settings), Timing.SPAN.sliderMax())).spread() < 1e-6;
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return COLUMNS;
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    double[] cells = {Double.NaN, Double.NaN};
    for (int i = 0; i < rules.size(); i++) {
      cells[i] = race.entries().get(i).trajectories().get(clockIndex).positions()[frame];
    }
    return cells;
  }

  @Override
  public Chart chart(String id, double seconds) {
    return pictures.chart(
        id, seconds, TEXT, rules.stream().<Supplier<Mover>>map(rule -> rule::start).toList());
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    Banner banner = new Banner(sentence(), request.area());
    List<Figure> figures =
        new ArrayList<>(
            !outings.isEmpty()
                ? new OutingScene(
                        casting,
                        race.entries(),
                        outings,
                        banner.sentence().isEmpty() ? request.area() : banner.above(),
                        request)
                    .figures()
                : showsGauges()
                    ? new GaugeScene(race, rule().reading().look(), reach, banner.above(), request)
                        .figures()
                    : raceScene(banner.above()).figures(request));
    figures.addAll(banner.figures());
    return ScenePicture.flat(figures);
  }

  /** How the two runs on show differ. */
  private String sentence() {
    if (!settings.get(YourCodeLesson.CODE_DRAFT).isEmpty()) {
      return TEXT.get("scene.old");
    }
    List<Trajectory> runs = race.entries().get(0).trajectories();
    int slower = clocks.get(0).fps() <= clocks.get(runs.size() - 1).fps() ? 0 : 1;
    return runs.size() < 2
            || settings.get(Timing.HITCH) > 0
            || race.entries().get(0).sameAtAnyRate()
        ? ""
        : Figures.of(
                runs.get(slower).positions(),
                clocks.get(slower).fps(),
                runs.get(1 - slower).positions(),
                clocks.get(1 - slower).fps())
            .orElse("");
  }

  @Override
  public Optional<Drag> grab(SceneRequest request, double x, double y) {
    Rect area = new Banner("", request.area()).above();
    return !outings.isEmpty() || showsGauges() || (!showsPlane() && rule().reading().targetIsOwn())
        ? Optional.empty()
        : raceScene(area).grab(TO, x, y);
  }

  private RaceScene raceScene(Rect area) {
    return showsPlane()
        ? pictures.plane(area)
        : new LaneScene(pictures.race(), area, reach, Sprites::runner);
  }

  private boolean showsPlane() {
    return RaceLesson.showsPlane(settings) && race.hasTarget() && Double.isFinite(race.from());
  }

  private boolean showsGauges() {
    return !showsPlane() && rule().reading().look() != Look.DISTANCE;
  }

  @Override
  public Working formula(double seconds) {
    return new CodeWorkings(rule(), race.entries().get(0))
        .formula(clock(), clock().frameAt(seconds));
  }

  @Override
  public List<Working> workings(double seconds) {
    return CodeWorkings.all(rules, race.entries(), clock(), seconds);
  }

  /** The usual cure for a lerp. The window shows the user's own in its place. */
  @Override
  public Snippet snippet() {
    return snippet(settings);
  }

  static Snippet snippet(Settings settings) {
    return Snippet.of(CureExample.class).with("FROM", settings.get(FROM));
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    return facts(settings);
  }

  static Map<String, Double> facts(Settings settings) {
    return Map.of(
        "spread",
        new Arrival(Rule.of(settings, CODE), settings.get(Timing.FPS), span(settings)).spread());
  }
}
