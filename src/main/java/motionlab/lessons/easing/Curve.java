package motionlab.lessons.easing;

import static motionlab.lessons.easing.EasingLesson.CURVE_INK;
import static motionlab.lessons.easing.EasingLesson.TEXT;
import static motionlab.lessons.easing.EasingLesson.VALUE;
import static motionlab.lessons.easing.EasingLesson.X1;
import static motionlab.lessons.easing.EasingLesson.X2;
import static motionlab.lessons.easing.EasingLesson.Y1;
import static motionlab.lessons.easing.EasingLesson.Y2;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import motionlab.lesson.Snippet;
import motionlab.math.CubicBezier;
import motionlab.math.EaseFamily;
import motionlab.math.Smoothstep;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import org.apache.commons.lang3.StringUtils;

/** One curve of the gallery: its values, their arithmetic and its code. */
sealed interface Curve {
  String LINEAR = "linear";
  String BEZIER = "bezier";

  /** In the gallery's order. Its first three rows of seven put each family in a column. */
  List<String> NAMES = names();

  double value(double u);

  /** How the value follows from u. */
  List<Working> workings(double u);

  /** Code that declares {@code static double ease(double u)}. */
  String code();

  static Curve of(Settings settings, String name) {
    return switch (name) {
      case LINEAR -> new Polynomial(name, u -> u, "u");
      case "smoothstep" -> new Polynomial(name, Smoothstep::smoothstep, "u * u * (3.0 - 2.0 * u)");
      case "smootherstep" ->
          new Polynomial(
              name, Smoothstep::smootherstep, "u * u * u * (u * (6.0 * u - 15.0) + 10.0)");
      case BEZIER ->
          new Bezier(
              new CubicBezier(
                  settings.get(X1), settings.get(Y1), settings.get(X2), settings.get(Y2)));
      default -> FamilyCurve.named(name);
    };
  }

  private static List<String> names() {
    List<String> ends = List.of("in-", "out-", "in-out-");
    List<String> names = new ArrayList<>();
    ends.forEach(
        prefix ->
            Stream.of("sine", "quad", "cubic", "quart", "quint", "expo", "circ")
                .forEach(family -> names.add(prefix + family)));
    Stream.of("back", "elastic")
        .forEach(family -> ends.forEach(prefix -> names.add(prefix + family)));
    names.add(LINEAR);
    ends.forEach(prefix -> names.add(prefix + "bounce"));
    names.addAll(List.of("smoothstep", "smootherstep", BEZIER));
    return List.copyOf(names);
  }

  /** A curve that is one expression in u. */
  record Polynomial(String name, DoubleUnaryOperator function, String expression) implements Curve {
    @Override
    public double value(double u) {
      return function.applyAsDouble(u);
    }

    @Override
    public List<Working> workings(double u) {
      return List.of(
          Working.of(
              name, VALUE, TEXT.get("working." + name), u, Working.Term.of(value(u), CURVE_INK)));
    }

    @Override
    public String code() {
      return "static double ease(double u) {\n  return " + expression + ";\n}\n";
    }
  }

  /** The curve that the user shapes. */
  record Bezier(CubicBezier shape) implements Curve {
    @Override
    public double value(double u) {
      return shape.at(u).y();
    }

    @Override
    public List<Working> workings(double u) {
      CubicBezier.Point point = shape.at(u);
      String sum = "3(1 − s)²s·{0} + 3(1 − s)s²·{1} + s³ = {2}";
      return List.of(
          Working.of(
              TEXT.get("working.solve"),
              VALUE,
              sum + "  →  s = {3}",
              X1.term(shape.x1()),
              X2.term(shape.x2()),
              point.x(),
              point.s()),
          Working.of(
              TEXT.get("value"),
              VALUE,
              sum,
              Y1.term(shape.y1()),
              Y2.term(shape.y2()),
              Working.Term.of(point.y(), CURVE_INK)));
    }

    @Override
    public String code() {
      return """
          static double bezier(double first, double second, double s) {
            return 3.0 * (1.0 - s) * s * ((1.0 - s) * first + s * second) + s * s * s;
          }

          // Finds the s at which the curve's x is u, and returns its y there.
          static double ease(double u) {
            if (u == 0.0 || u == 1.0) return u;
            double low = 0.0;
            double high = 1.0;
            for (int i = 0; i < 53; i++) {
              double middle = (low + high) / 2.0;
              if (bezier(%s, %s, middle) < u) low = middle;
              else high = middle;
            }
            return bezier(%s, %s, high);
          }
          """
          .formatted(
              Snippet.literal(shape.x1()),
              Snippet.literal(shape.x2()),
              Snippet.literal(shape.y1()),
              Snippet.literal(shape.y2()));
    }
  }

  /** A family's curve, eased at one end or both. */
  record FamilyCurve(EaseFamily family, EaseFamily.Ends ends) implements Curve {
    static FamilyCurve named(String name) {
      String constant = name.toUpperCase(Locale.ROOT).replace('-', '_');
      return new FamilyCurve(
          EaseFamily.valueOf(StringUtils.substringAfterLast(constant, "_")),
          EaseFamily.Ends.valueOf(StringUtils.substringBeforeLast(constant, "_")));
    }

    @Override
    public double value(double u) {
      return family.ease(ends, u).value();
    }

    @Override
    public List<Working> workings(double u) {
      EaseFamily.Eased eased = family.ease(ends, u);
      String name = family.name().toLowerCase(Locale.ROOT);
      String part =
          switch (ends) {
            case IN -> "in";
            case OUT -> "out";
            case IN_OUT -> u < 0.5 ? "first-half" : "second-half";
          };
      // At its ends a curve is given its value outright, so its formula would mislead there.
      String formula = eased.x() == 0 || eased.x() == 1 ? "end" : name;
      return List.of(
          Working.of(TEXT.get("working.read"), "", TEXT.get("working.x." + part), u, eased.x()),
          Working.of(
              name,
              VALUE,
              "f(x) = " + TEXT.get("working." + formula),
              eased.x(),
              eased.in(),
              pull(),
              period()),
          Working.of(
              TEXT.get("value"),
              VALUE,
              TEXT.get("working.value." + part),
              eased.in(),
              Working.Term.of(eased.value(), CURVE_INK)));
    }

    @Override
    public String code() {
      return FamilyCode.of(this);
    }

    double pull() {
      return ends == EaseFamily.Ends.IN_OUT ? EaseFamily.IN_OUT_BACK_PULL : EaseFamily.BACK_PULL;
    }

    double period() {
      return ends == EaseFamily.Ends.IN_OUT
          ? EaseFamily.IN_OUT_ELASTIC_PERIOD
          : EaseFamily.ELASTIC_PERIOD;
    }
  }
}
