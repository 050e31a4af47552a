package motionlab.lessons.easing;

import static java.util.Objects.requireNonNull;
import static motionlab.lessons.easing.EasingLesson.CURVE_COLOUR;
import static motionlab.lessons.easing.EasingLesson.TEXT;
import static motionlab.lessons.easing.EasingLesson.VALUE;
import static motionlab.lessons.easing.EasingLesson.X1;
import static motionlab.lessons.easing.EasingLesson.X2;
import static motionlab.lessons.easing.EasingLesson.Y1;
import static motionlab.lessons.easing.EasingLesson.Y2;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import motionlab.lesson.Snippet;
import motionlab.math.CubicBezier;
import motionlab.math.Easing;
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

  /** The example, calling this curve. */
  Snippet code(Snippet example);

  static Curve of(Settings settings, String name) {
    return switch (name) {
      case LINEAR -> new Polynomial(name, "linear", Easing::linear);
      case "smoothstep" -> new Polynomial(name, "smoothStep", Easing::smoothStep);
      case "smootherstep" -> new Polynomial(name, "smootherStep", Easing::smootherStep);
      case BEZIER ->
          new Bezier(settings.get(X1), settings.get(Y1), settings.get(X2), settings.get(Y2));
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
  record Polynomial(String name, String functionName, DoubleUnaryOperator function)
      implements Curve {
    @Override
    public double value(double u) {
      return function.applyAsDouble(u);
    }

    @Override
    public List<Working> workings(double u) {
      return List.of(
          Working.of(
              name,
              VALUE,
              TEXT.get("working." + name),
              u,
              Working.Term.of(value(u), CURVE_COLOUR)));
    }

    @Override
    public Snippet code(Snippet example) {
      return example.calling("Easing." + functionName, "easeInOut");
    }
  }

  /** The curve that the user shapes. */
  record Bezier(double x1, double y1, double x2, double y2) implements Curve {
    @Override
    public double value(double u) {
      return CubicBezier.bezier(x1, y1, x2, y2, u);
    }

    @Override
    public List<Working> workings(double u) {
      String sum = "3(1 − s)²s·{0} + 3(1 − s)s²·{1} + s³ = {2}";
      return List.of(
          Working.of(
              TEXT.get("working.solve"),
              VALUE,
              sum + "  →  s = {3}",
              X1.term(x1),
              X2.term(x2),
              u,
              CubicBezier.parameterAt(x1, x2, u)),
          Working.of(
              TEXT.get("value"),
              VALUE,
              sum,
              Y1.term(y1),
              Y2.term(y2),
              Working.Term.of(value(u), CURVE_COLOUR)));
    }

    @Override
    public Snippet code(Snippet example) {
      return example
          .calling("easeBezier", "easeInOut")
          .with("X1", x1)
          .with("Y1", y1)
          .with("X2", x2)
          .with("Y2", y2);
    }
  }

  /** Which ends of the motion are eased. */
  enum Ends {
    IN,
    OUT,
    IN_OUT
  }

  /** A family's curve, eased at one end or both. */
  record FamilyCurve(String family, Ends ends) implements Curve {
    private static final Map<String, DoubleUnaryOperator> FUNCTIONS =
        Map.ofEntries(
            Map.entry("sine", Easing::sine),
            Map.entry("quad", Easing::quad),
            Map.entry("cubic", Easing::cubic),
            Map.entry("quart", Easing::quart),
            Map.entry("quint", Easing::quint),
            Map.entry("expo", Easing::expo),
            Map.entry("circ", Easing::circ),
            Map.entry("back", Easing::back),
            Map.entry("backInOut", Easing::backInOut),
            Map.entry("elastic", Easing::elastic),
            Map.entry("elasticInOut", Easing::elasticInOut),
            Map.entry("bounce", Easing::bounce));

    static FamilyCurve named(String name) {
      return new FamilyCurve(
          StringUtils.substringAfterLast(name, "-"),
          name.startsWith("in-out-") ? Ends.IN_OUT : name.startsWith("in-") ? Ends.IN : Ends.OUT);
    }

    @Override
    public double value(double u) {
      double eased = easeIn(placeToRead(u));
      return switch (ends) {
        case IN -> eased;
        case OUT -> Easing.flip(eased);
        case IN_OUT -> Easing.joinHalves(u, eased);
      };
    }

    @Override
    public List<Working> workings(double u) {
      double x = placeToRead(u);
      String part =
          switch (ends) {
            case IN -> "in";
            case OUT -> "out";
            case IN_OUT -> u < 0.5 ? "first-half" : "second-half";
          };
      // At its ends a curve may be given its value outright, so its formula would mislead there.
      String formula = x == 0 || x == 1 ? "end" : family;
      return List.of(
          Working.of(TEXT.get("working.read"), "", TEXT.get("working.x." + part), u, x),
          Working.of(
              family,
              VALUE,
              "f(x) = " + TEXT.get("working." + formula),
              x,
              easeIn(x),
              ends == Ends.IN_OUT ? Easing.IN_OUT_BACK_PULL : Easing.BACK_PULL,
              ends == Ends.IN_OUT ? Easing.IN_OUT_ELASTIC_PERIOD : Easing.ELASTIC_PERIOD),
          Working.of(
              TEXT.get("value"),
              VALUE,
              TEXT.get("working.value." + part),
              easeIn(x),
              Working.Term.of(value(u), CURVE_COLOUR)));
    }

    @Override
    public Snippet code(Snippet example) {
      String function = "Easing." + functionName();
      String whole = ends == Ends.IN ? function : ends == Ends.OUT ? "easeOut" : "easeInOut";
      return example.calling(whole, "easeInOut").calling(function, "Easing.cubic");
    }

    private double placeToRead(double u) {
      return ends == Ends.IN ? u : ends == Ends.OUT ? Easing.flip(u) : Easing.thereAndBack(u);
    }

    private double easeIn(double x) {
      return requireNonNull(FUNCTIONS.get(functionName())).applyAsDouble(x);
    }

    private String functionName() {
      return ends == Ends.IN_OUT && FUNCTIONS.containsKey(family + "InOut")
          ? family + "InOut"
          : family;
    }
  }
}
