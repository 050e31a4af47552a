package motionlab.lessons.trauma;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.lesson.Snippet;
import motionlab.math.Hits;
import motionlab.math.NoiseShake;
import motionlab.settings.Settings;

/** The noise shake as code to take away. Its hash needs 64-bit integers, which GLSL lacks. */
final class TraumaSnippet {
  private static final String FUNCTIONS =
      """
      static double traumaAfterHit = 0;
      static double hitTime = 0;

      static double trauma(double t) {
        return Math.max(0.0, traumaAfterHit - (t - hitTime) / DECAY);
      }

      // Call when something hits, at the time t.
      static void hit(double t) {
        traumaAfterHit = Math.min(1.0, trauma(t) + STRENGTH);
        hitTime = t;
      }

      // Within -1 and 1, and always the same for a stream and cell.
      static double slope(long stream, long cell) {
        long hash = (cell * 1103515245 + stream * 907633385 + 12345) % 2147483647;
        for (int i = 0; i < 3; i++) hash = (hash * hash + 1013904223) % 2147483647;
        return 2.0 * hash / 2147483647 - 1;
      }

      static double noise(long stream, double x) {
        long cell = (long) (Math.floor(x));
        double u = x - cell;
        double left = slope(stream, cell) * u;
        double right = slope(stream, cell + 1) * (u - 1);
        return 2 * (left + u * u * u * (u * (6 * u - 15) + 10) * (right - left));
      }

      // In degrees. Axis 0 is yaw, 1 is pitch and 2 is roll.
      static double angle(int axis, double t) {
        long stream = 3 * SEED + axis;
        double offset = (axis + 0.5 + 0.2 * slope(stream, 0)) / 3;
        return MAX_ANGLE * Math.pow(trauma(t), POWER) * noise(stream, FREQ * t + offset);
      }

      // An example: call once a frame to replay the hits. The last never comes.
      static int replayed = 0;

      static double tick(double t) {
        while (HITS[replayed] <= t + 1e-9) hit(HITS[replayed++]);
        return trauma(t);
      }
      """;

  private TraumaSnippet() {}

  static Snippet of(Settings settings, NoiseShake noise, Hits hits) {
    String times =
        DoubleStream.concat(
                IntStream.range(0, hits.count()).mapToDouble(hits::secondsOf),
                DoubleStream.of(1e30))
            .mapToObj(Snippet::literal)
            .collect(Collectors.joining(", "));
    String constants =
        """
        static final double STRENGTH = %s;
        static final double DECAY = %s;
        static final double MAX_ANGLE = %s;
        static final double POWER = %s;
        static final double FREQ = %s;
        static final long SEED = %s;
        static final double[] HITS = {%s};
        """
            .formatted(
                Snippet.literal(settings.get(TraumaLesson.STRENGTH)),
                Snippet.literal(settings.get(TraumaLesson.DECAY)),
                Snippet.literal(noise.maxDegrees()),
                Snippet.literal(noise.power()),
                Snippet.literal(noise.hertz()),
                noise.seed(),
                times);
    return new Snippet(
        constants + FUNCTIONS,
        List.of(
            Map.entry("trauma", "tick(t)"),
            Map.entry("yaw", "angle(0, t)"),
            Map.entry("pitch", "angle(1, t)"),
            Map.entry("roll", "angle(2, t)")),
        false);
  }
}
