package motionlab.lessons.yourcode;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceLesson;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.picture.Chart;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Settings;

/**
 * A script in the level while the user has the keys. Interpreting the whole minute at every key
 * would take several refreshes, so it is worked out only as far as it is shown, and has no table.
 */
final class PlayedRun implements Run {
  private final Settings settings;
  private final List<Rule> rules;
  private final List<Race.Entry> entries;
  private final List<Clock> clocks;
  private final Casting casting;

  private PlayedRun(Settings settings, List<Rule> rules, Casting casting) {
    this.settings = settings;
    this.rules = rules;
    this.casting = casting;
    clocks = Timing.clocks(settings, YourCodeRun.span(settings));
    entries =
        IntStream.range(0, rules.size())
            .mapToObj(i -> YourCodeRun.entry(settings, i, rules.get(i), List.of(), false))
            .toList();
  }

  /** A lane or a gauge needs the whole run for its scale. */
  static Run of(Settings settings) {
    List<Rule> rules = Rule.allOf(settings);
    Casting casting =
        settings.get(YourCodeLesson.LEVEL) && !RaceLesson.showsPlane(settings)
            ? Casting.of(rules.get(0))
            : Casting.NONE;
    return casting.part() == Casting.Part.NONE || !settings.get(YourCodeLesson.CODE_DRAFT).isEmpty()
        ? new YourCodeRun(settings)
        : new PlayedRun(settings, rules, casting);
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return YourCodeRun.COLUMNS;
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    return new double[] {Double.NaN, Double.NaN};
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new YourCodeRun(settings).chart(id, seconds);
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    double until = request.wholeMotion() ? clock().spanSeconds() : request.seconds();
    List<List<Outing>> outings =
        casting.cast(rules).stream()
            .map(
                rule ->
                    clocks.stream()
                        .map(clock -> Outing.until(rule, casting, clock, until))
                        .toList())
            .toList();
    return ScenePicture.flat(
        new OutingScene(casting, entries, outings, request.area(), request).figures());
  }

  @Override
  public Working formula(double seconds) {
    return new CodeWorkings(rules.get(0), entries.get(0))
        .formula(clock(), clock().frameAt(seconds));
  }

  @Override
  public List<Working> workings(double seconds) {
    return CodeWorkings.all(rules, entries, clock(), seconds);
  }

  @Override
  public Snippet snippet() {
    return YourCodeRun.snippet(settings);
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    return YourCodeRun.facts(settings);
  }
}
