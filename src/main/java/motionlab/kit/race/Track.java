package motionlab.kit.race;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.lesson.Clock;
import motionlab.picture.Axis;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** Where one method is at the end of each frame of one clock. */
record Track(Method method, int clockIndex, Clock clock, double[] positions) {
  String label() {
    return Messages.COMMON.get("at-rate", method.label(), clock.fps());
  }

  double positionAt(double seconds) {
    return positions[clock.frameAt(seconds)];
  }

  /**
   * The least and greatest position worth showing. A run that flies off is left to leave the
   * picture, so that the others can still be read.
   */
  static Axis reach(List<Track> tracks, Settings settings, String label) {
    double from = settings.get(RaceLesson.FROM);
    double to = settings.get(RaceLesson.TO);
    DoubleSummaryStatistics sound =
        DoubleStream.concat(
                DoubleStream.of(from, to),
                positions(tracks.stream().filter(track -> track.method == Method.CORRECTED)))
            .summaryStatistics();
    double slack = 1.5 * Math.max(1, sound.getMax() - sound.getMin());
    DoubleSummaryStatistics all = positions(tracks.stream()).summaryStatistics();
    return Axis.covering(
        label,
        "px",
        List.of(),
        from,
        to,
        Math.max(all.getMin(), sound.getMin() - slack),
        Math.min(all.getMax(), sound.getMax() + slack));
  }

  private static DoubleStream positions(Stream<Track> tracks) {
    return tracks.flatMapToDouble(track -> Arrays.stream(track.positions)).filter(Double::isFinite);
  }
}
