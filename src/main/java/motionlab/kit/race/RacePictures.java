package motionlab.kit.race;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import motionlab.picture.Chart;
import motionlab.picture.Rect;
import motionlab.settings.Event;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/**
 * The charts and scenes that every race has.
 *
 * @param across the race after the x of the targets on the plane
 * @param up and after their y
 */
public record RacePictures(Race race, Race across, Race up, List<Event> targets) {
  /** How long to leave for reaching a clicked target, where the method has no duration. */
  public static final double SETTLING_SECONDS = 1;

  /** The function runs the race after one component of some targets. */
  public static RacePictures of(
      Settings settings, BiFunction<List<Event>, ToDoubleFunction<Event>, Race> racing) {
    List<Event> targets = RaceLesson.TARGETS.inOrder(settings);
    Race race = racing.apply(List.of(), Event::x);
    return targets.isEmpty()
        ? new RacePictures(race, race, race, targets)
        : new RacePictures(
            race, racing.apply(targets, Event::x), racing.apply(targets, Event::y), targets);
  }

  /** The starts are each entry's method at its start. */
  public Chart chart(String id, double seconds, Messages text, List<Supplier<Mover>> starts) {
    RaceCharts charts = new RaceCharts(race, text);
    return switch (id) {
      case RaceLesson.VELOCITY -> charts.velocities();
      case RaceLesson.ACCELERATION -> charts.accelerations();
      case RatesChart.ID -> new RatesChart(race, starts).at(seconds);
      default -> charts.positions();
    };
  }

  public RaceScene plane(Rect area) {
    return new PlaneScene(across, up, targets, area);
  }
}
