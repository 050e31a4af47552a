package motionlab.lessons.easing;

import static motionlab.lessons.easing.EasingLesson.CURVE_COLOUR;
import static motionlab.lessons.easing.EasingLesson.TEXT;
import static motionlab.lessons.easing.EasingLesson.VALUE;
import static motionlab.lessons.easing.EasingLesson.X1;
import static motionlab.lessons.easing.EasingLesson.X2;
import static motionlab.lessons.easing.EasingLesson.Y1;
import static motionlab.lessons.easing.EasingLesson.Y2;

import java.util.List;
import java.util.stream.Stream;
import motionlab.kit.EasingCurve;
import motionlab.lesson.Snippet;
import motionlab.math.CubicBezier;
import motionlab.math.Easing;
import motionlab.picture.Working;
import motionlab.settings.Settings;

/** One curve of the gallery: its values, their arithmetic and its code. */
sealed interface Curve {
  String LINEAR = EasingCurve.LINEAR;
  String BEZIER = "bezier";

  /** In the gallery's order. */
  List<String> NAMES = Stream.concat(EasingCurve.NAMES.stream(), Stream.of(BEZIER)).toList();

  double value(double u);

  /** How the value follows from u. */
  List<Working> workings(double u);

  /** The example, calling this curve. */
  Snippet code(Snippet example);

  static Curve of(Settings settings, String name) {
    return switch (name) {
      case LINEAR, "smoothstep", "smootherstep" -> new Polynomial(new EasingCurve(name));
      case BEZIER ->
          new Bezier(settings.get(X1), settings.get(Y1), settings.get(X2), settings.get(Y2));
      default -> new FamilyCurve(new EasingCurve(name));
    };
  }

  /** A curve that is one expression in u. */
  record Polynomial(EasingCurve curve) implements Curve {
    @Override
    public double value(double u) {
      return curve.value(u);
    }

    @Override
    public List<Working> workings(double u) {
      return List.of(
          Working.of(
              curve.name(),
              VALUE,
              TEXT.get("working." + curve.name()),
              u,
              Working.Term.of(value(u), CURVE_COLOUR)));
    }

    @Override
    public Snippet code(Snippet example) {
      return curve.code(example);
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

  /** A family's curve, eased at one end or both. */
  record FamilyCurve(EasingCurve curve) implements Curve {
    @Override
    public double value(double u) {
      return curve.value(u);
    }

    @Override
    public List<Working> workings(double u) {
      EasingCurve.Ends ends = curve.ends();
      double x = curve.placeToRead(u);
      String part =
          switch (ends) {
            case IN -> "in";
            case OUT -> "out";
            case IN_OUT -> u < 0.5 ? "first-half" : "second-half";
          };
      // At its ends a curve may be given its value outright, so its formula would mislead there.
      String formula = x == 0 || x == 1 ? "end" : curve.family();
      return List.of(
          Working.of(TEXT.get("working.read"), "", TEXT.get("working.x." + part), u, x),
          Working.of(
              curve.family(),
              VALUE,
              "f(x) = " + TEXT.get("working." + formula),
              x,
              curve.easeIn(x),
              ends == EasingCurve.Ends.IN_OUT ? Easing.IN_OUT_BACK_PULL : Easing.BACK_PULL,
              ends == EasingCurve.Ends.IN_OUT
                  ? Easing.IN_OUT_ELASTIC_PERIOD
                  : Easing.ELASTIC_PERIOD),
          Working.of(
              TEXT.get("value"),
              VALUE,
              TEXT.get("working.value." + part),
              curve.easeIn(x),
              Working.Term.of(value(u), CURVE_COLOUR)));
    }

    @Override
    public Snippet code(Snippet example) {
      return curve.code(example);
    }
  }
}
