package motionlab.app;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.settings.EventsParameter;
import motionlab.settings.Settings;
import motionlab.slide.SlideRun;

/** Finds when a run has nothing more to show. */
final class Settling {
  private static final int SAMPLES = 100;

  /** As a part of how far the column ever is from its end. */
  private static final double UNSEEN_CHANGE = 0.01;

  private Settling() {}

  /** After the last event, and the last change that shows in any column of the table. */
  static double seconds(SlideRun slideRun) {
    Run run = slideRun.run();
    Settings settings = slideRun.slide().settings();
    double step = run.clock().spanSeconds() / SAMPLES;
    double settled =
        settings.all(EventsParameter.class).stream()
            // The table does not follow a chase on the plane.
            .mapToDouble(
                events ->
                    events.form() == EventsParameter.Form.POINT && !settings.get(events).isEmpty()
                        ? run.clock().spanSeconds()
                        : events.lastSeconds(settings))
            .max()
            .orElse(0);
    for (Clock clock : run.clocks()) {
      List<double[]> rows =
          IntStream.rangeClosed(0, SAMPLES)
              .mapToObj(i -> run.cells(run.clocks().indexOf(clock), clock.frameAt(i * step)))
              .toList();
      for (int column = 0; column < run.columns().size(); column++) {
        settled = Math.max(settled, step * samplesUntilStill(rows, column));
      }
    }
    return settled;
  }

  private static int samplesUntilStill(List<double[]> rows, int column) {
    double[] gaps =
        rows.stream()
            .mapToDouble(row -> Math.abs(row[column] - rows.get(SAMPLES)[column]))
            .toArray();
    double slack = UNSEEN_CHANGE * Arrays.stream(gaps).max().orElseThrow();
    // A column that has diverged, and so holds NaN, never comes to rest.
    return 1 + IntStream.range(0, SAMPLES).filter(i -> !(gaps[i] <= slack)).max().orElse(-1);
  }
}
