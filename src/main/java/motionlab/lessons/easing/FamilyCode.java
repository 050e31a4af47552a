package motionlab.lessons.easing;

import motionlab.lesson.Snippet;
import motionlab.text.Decimal;

/** A family's curve as code to take away. */
final class FamilyCode {
  private FamilyCode() {}

  static String of(Curve.FamilyCurve curve) {
    String whole =
        switch (curve.ends()) {
          case IN -> "easeIn(u)";
          case OUT -> "1.0 - easeIn(1.0 - u)";
          case IN_OUT -> "u < 0.5 ? easeIn(2.0 * u) / 2.0 : 1.0 - easeIn(2.0 - 2.0 * u) / 2.0";
        };
    return """
        static double easeIn(double x) {
          if (x == 0.0 || x == 1.0) return x;
        %s}

        static double ease(double u) {
          return %s;
        }
        """
        .formatted(body(curve).indent(2), whole);
  }

  private static String body(Curve.FamilyCurve curve) {
    return switch (curve.family()) {
      case SINE -> "return 1.0 - Math.cos(x * Math.PI / 2.0);";
      case QUAD -> "return x * x;";
      case CUBIC -> "return x * x * x;";
      case QUART -> "return x * x * x * x;";
      case QUINT -> "return x * x * x * x * x;";
      case EXPO -> "return Math.pow(2.0, 10.0 * x - 10.0);";
      case CIRC -> "return 1.0 - Math.sqrt(1.0 - x * x);";
      case BACK ->
          "double pull = %s;\nreturn x * x * ((pull + 1.0) * x - pull);"
              .formatted(Decimal.rounded(curve.pull(), 9));
      case ELASTIC ->
          "return Math.pow(2.0, 10.0 * x - 10.0) * Math.cos(2.0 * Math.PI * (1.0 - x) / %s);"
              .formatted(Snippet.literal(curve.period()));
      case BOUNCE ->
          """
          double time = 2.75 * (1.0 - x);
          double peak = time < 1.0 ? 0.0 : time < 2.0 ? 1.5 : time < 2.5 ? 2.25 : 2.625;
          double flight = time < 1.0 ? 1.0 : time < 2.0 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
          return flight * flight - (time - peak) * (time - peak);
          """;
    };
  }
}
