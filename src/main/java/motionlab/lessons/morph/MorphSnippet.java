package motionlab.lessons.morph;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.lesson.Snippet;
import motionlab.math.Legs;
import motionlab.text.Decimal;

/** One vertex's walk along the route, as code to take away. */
final class MorphSnippet {
  private static final String CODE =
      """
      static final double TIME = %s;
      static final double HOLD = %s;
      static final double LAST_LEG = %s;
      // One vertex in each shape of the route: %s.
      static final double[] X = {%s};
      static final double[] Y = {%s};
      static final double[] Z = {%s};

      static int legAt(double t) {
        return (int) (Math.min(LAST_LEG, Math.floor((t + 1e-9) / (TIME + HOLD))));
      }

      static double mixAt(double t) {
        return Math.min(1.0, (t - legAt(t) * (TIME + HOLD)) / TIME);
      }

      static double blend(double a, double b, double t) {
        return (1.0 - mixAt(t)) * a + mixAt(t) * b;
      }

      // Do the same for every vertex, and leave the triangles alone.
      static double vertexX(double t) { return blend(X[legAt(t)], X[legAt(t) + 1], t); }
      static double vertexY(double t) { return blend(Y[legAt(t)], Y[legAt(t) + 1], t); }
      static double vertexZ(double t) { return blend(Z[legAt(t)], Z[legAt(t) + 1], t); }
      """;

  private MorphSnippet() {}

  static Snippet of(MorphRun run) {
    Legs legs = run.legs();
    IntFunction<String> stops =
        axis ->
            IntStream.rangeClosed(0, legs.count())
                .mapToObj(
                    stop -> Snippet.literal(Decimal.snap(run.probeAtStop(stop).get(axis), 1e-8)))
                .collect(Collectors.joining(", "));
    return new Snippet(
        CODE.formatted(
            Snippet.literal(legs.morphSeconds()),
            Snippet.literal(legs.holdSeconds()),
            Snippet.literal(legs.count() - 1),
            String.join(", ", run.settings().get(MorphLesson.ROUTE)),
            stops.apply(0),
            stops.apply(1),
            stops.apply(2)),
        List.of(
            Map.entry("leg", "legAt(t)"),
            Map.entry("mix", "mixAt(t)"),
            Map.entry("x", "vertexX(t)"),
            Map.entry("y", "vertexY(t)"),
            Map.entry("z", "vertexZ(t)")),
        true);
  }
}
