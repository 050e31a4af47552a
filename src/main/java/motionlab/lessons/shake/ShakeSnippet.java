package motionlab.lessons.shake;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import motionlab.lesson.Snippet;
import motionlab.math.Hits;
import motionlab.math.SineShake;

/** The shake as code to take away. */
final class ShakeSnippet {
  private ShakeSnippet() {}

  static Snippet of(SineShake shake, Hits hits) {
    String terms =
        shake.waves().stream()
            .map(
                wave ->
                    "  sum += %s * Math.sin(2.0 * Math.PI * %s * t + %s);"
                        .formatted(
                            Snippet.literal(wave.amplitude()),
                            Snippet.literal(wave.hertz()),
                            Snippet.literal(wave.phaseRadians())))
            .collect(Collectors.joining("\n"));
    String code =
        """
        static final double DECAY = %s;
        static final double FALLOFF = %s;

        // The offset in centimetres, t seconds after the latest hit.
        // Each frame, put the camera at its rest position plus this.
        static double shakeOffset(double t) {
          if (t < -1e-9 || t >= DECAY - 1e-9) {
            return 0.0;
          }
          double sum = 0.0;
        %s
          return Math.pow(1.0 - t / DECAY, FALLOFF) * sum;
        }
        """
            .formatted(
                Snippet.literal(shake.decaySeconds()), Snippet.literal(shake.falloff()), terms);
    // The caller keeps the time of the latest hit. Before the first, t is negative.
    String sinceHit = "-1.0";
    for (int hit = 0; hit < hits.count(); hit++) {
      sinceHit =
          "t >= %1$s - 1e-9 ? t - %1$s : %2$s"
              .formatted(Snippet.literal(hits.secondsOf(hit)), sinceHit);
    }
    return new Snippet(
        code, List.of(Map.entry(ShakeLesson.OFFSET, "shakeOffset(" + sinceHit + ")")), true);
  }
}
