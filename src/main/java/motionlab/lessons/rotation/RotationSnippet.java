package motionlab.lessons.rotation;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import motionlab.lesson.Snippet;
import motionlab.text.Decimal;
import org.joml.Quaterniondc;

/** Nlerp and slerp as code to take away. */
final class RotationSnippet {
  private static final String CODE =
      """
      static final double TIME = %s;
      // The start and the end, as unit quaternions x, y, z, w.
      static final double[] A = {%s};
      static final double[] B = {%s};
      // The result of the last call of nlerp or slerp.
      static double[] q = {0.0, 0.0, 0.0, 1.0};

      static double endsDot() {
        return A[0] * B[0] + A[1] * B[1] + A[2] * B[2] + A[3] * B[3];
      }

      // Sets q, and returns how many degrees that is from A.
      static double blend(double ofA, double ofB) {
        // B and -B are the same rotation; the nearer one gives the shorter arc.
        double side = endsDot() < 0.0 ? -1.0 : 1.0;
        double square = 0.0;
        for (int i = 0; i < 4; i++) {
          q[i] = ofA * A[i] + side * ofB * B[i];
          square += q[i] * q[i];
        }
        double chordSquare = 0.0;
        for (int i = 0; i < 4; i++) {
          q[i] /= Math.sqrt(square);
          chordSquare += (q[i] - A[i]) * (q[i] - A[i]);
        }
        return 4.0 * Math.asin(Math.sqrt(chordSquare) / 2.0) * 180.0 / Math.PI;
      }

      static double nlerp(double t) {
        double u = Math.min(1.0, t / TIME);
        return blend(1.0 - u, u);
      }

      static double slerp(double t) {
        double u = Math.min(1.0, t / TIME);
        double omega = Math.acos(Math.min(1.0, Math.abs(endsDot())));
        if (omega < 1e-6) return nlerp(t);
        return blend(Math.sin((1.0 - u) * omega) / Math.sin(omega), Math.sin(u * omega) / Math.sin(omega));
      }
      """;

  private RotationSnippet() {}

  static Snippet of(RotationRun run) {
    return new Snippet(
        CODE.formatted(
            Snippet.literal(run.settings().get(RotationLesson.TIME)),
            literals(run.arc().from()),
            literals(run.arc().to())),
        List.of(Map.entry(Way.NLERP.id(), "nlerp(t)"), Map.entry(Way.SLERP.id(), "slerp(t)")),
        true);
  }

  private static String literals(Quaterniondc q) {
    return DoubleStream.of(q.x(), q.y(), q.z(), q.w())
        .mapToObj(part -> Snippet.literal(Decimal.snap(part, 1e-12)))
        .collect(Collectors.joining(", "));
  }
}
