package motionlab.kit.race;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import motionlab.kit.EventHandles;
import motionlab.lesson.Clock;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.settings.Event;
import motionlab.settings.Settings;

/** The x of each character on the plane over time, with the target that it chases. */
record ChaseChart(RaceLesson lesson, Settings settings, Race across) {
  Chart chart() {
    List<Event> targets = RaceLesson.TARGETS.inOrder(settings);
    List<Series> series = new ArrayList<>(chasers());
    series.add(target(targets));
    // A classic method that flies off is left to leave the picture.
    Axis axis =
        Axis.covering(
            lesson.text().get("axis.chase"),
            "px",
            series.stream().filter(one -> !one.id().equals(Method.CLASSIC.id())).toList());
    return Chart.overTime(
            lesson.text().get("summary.chase", targets.size()), clock().spanSeconds(), axis, series)
        .plusHandles(
            new EventHandles(RaceLesson.TARGETS, settings)
                .at(axis.min(), target -> RaceLesson.TO.colour()));
  }

  /** Each character's speed along x during the frame on screen, named SERIES-speed. */
  Map<String, Double> speeds(double seconds) {
    int frame = clock().frameAt(seconds);
    return chasers().stream()
        .collect(
            Collectors.toMap(
                series -> series.id() + "-speed",
                series ->
                    frame == 0
                        ? 0
                        : (series.ys()[frame] - series.ys()[frame - 1]) / clock().dt(frame)));
  }

  private List<Series> chasers() {
    List<Series> series = new ArrayList<>();
    for (Race.Entry entry : across.entries()) {
      double[] xs = entry.trajectories().get(0).positions();
      series.add(Series.of(entry.id(), entry.label(), clock().times(), xs, entry.colour()));
    }
    lesson
        .rivals(settings)
        .forEach(
            (id, mover) ->
                series.add(
                    Series.of(
                            id,
                            lesson.text().get("rival." + id),
                            clock().times(),
                            Trajectory.of(
                                    mover, clock(), RaceLesson.TARGETS.inOrder(settings), Event::x)
                                .positions(),
                            Colour.TEXT)
                        .styled(Dash.DASH_DOT, Marker.NONE)));
    return series;
  }

  private Clock clock() {
    return across.entries().get(0).trajectories().get(0).clock();
  }

  private Series target(List<Event> targets) {
    DoubleStream.Builder times = DoubleStream.builder().add(0);
    DoubleStream.Builder xs = DoubleStream.builder();
    double x = settings.get(RaceLesson.TO);
    for (Event target : targets) {
      if (target.seconds() < clock().spanSeconds()) {
        times.add(target.seconds()).add(target.seconds());
        xs.add(x).add(x);
        x = target.x();
      }
    }
    return Series.of(
            "target",
            lesson.text().get("chase.target"),
            times.add(clock().spanSeconds()).build().toArray(),
            xs.add(x).add(x).build().toArray(),
            RaceLesson.TO.colour())
        .styled(Dash.DASHED, Marker.NONE)
        .as(Series.Role.DETAIL);
  }
}
