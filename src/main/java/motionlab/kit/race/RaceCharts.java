package motionlab.kit.race;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import motionlab.lesson.Clock;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Handle;
import motionlab.picture.Mark;
import motionlab.picture.Series;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** The position of each track over time, and its first and second differences. */
record RaceCharts(RaceLesson lesson, Settings settings, List<Track> tracks) {
  Chart chart(String id) {
    return switch (id) {
      case RaceLesson.VELOCITY -> differences(id, 1, "px/s");
      case RaceLesson.ACCELERATION -> differences(id, 2, "px/s²");
      default -> positions();
    };
  }

  private Chart positions() {
    double to = settings.get(RaceLesson.TO);
    Messages text = lesson.text();
    String summary =
        text.get(
            "summary.position",
            settings.get(RaceLesson.FROM),
            to,
            tracks.get(0).clock().fps(),
            tracks.get(0).positionAt(span()),
            tracks.get(1).positionAt(span()));
    List<Handle> handles = new ArrayList<>();
    handles.add(
        new Handle(
            RaceLesson.TO.name(), 0, to, Handle.Freedom.UP_AND_DOWN, RaceLesson.TO.colour()));
    lesson
        .duration()
        .ifPresent(
            time ->
                handles.add(
                    new Handle(
                        time.name(),
                        settings.get(time),
                        to,
                        Handle.Freedom.SIDEWAYS,
                        time.colour())));
    return Chart.overTime(
            summary, span(), Track.reach(tracks, settings, text.get("chart.position")), series(0))
        .plusMarks(List.of(Mark.level(to, text.get("target", to), RaceLesson.TO.colour())))
        .plusHandles(handles);
  }

  private Chart differences(String id, int order, String unit) {
    List<Series> series = series(order);
    String label = lesson.text().get("chart." + id);
    double peak =
        Arrays.stream(series.get(0).ys()).filter(Double::isFinite).map(Math::abs).max().orElse(0);
    return Chart.overTime(
        lesson.text().get("summary.difference", label, peak, unit),
        span(),
        Axis.covering(label, unit, series, 0),
        series);
  }

  private List<Series> series(int order) {
    return tracks.stream()
        .map(
            track -> {
              double[] values = track.positions();
              for (int i = 0; i < order; i++) {
                values = changePerSecond(values, track.clock());
              }
              return Series.of(
                      track.method().seriesId(track.clockIndex()),
                      track.label(),
                      track.clock().times(),
                      values,
                      track.method().colour())
                  .styled(
                      track.clockIndex() == 0 ? Dash.SOLID : Dash.DASHED,
                      track.method().marker(track.clockIndex()));
            })
        .toList();
  }

  /** Frame 0 has nothing before it to differ from, so it is a gap. */
  private static double[] changePerSecond(double[] values, Clock clock) {
    return clock.perFrame(
        frame -> frame == 0 ? Double.NaN : (values[frame] - values[frame - 1]) / clock.dt(frame));
  }

  private double span() {
    return tracks.get(0).clock().spanSeconds();
  }
}
