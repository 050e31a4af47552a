package motionlab.script;

import static motionlab.math.EngineMoves.clamp;
import static motionlab.math.EngineMoves.lerp;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.math.Angles;
import motionlab.math.EngineMoves;
import motionlab.math.WeightedAverage;
import motionlab.text.BadInput;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Every function and constant that code can use. Where engines differ, the spelling decides. */
final class Functions {
  /** It assigns its third argument, so the compiler calls it itself. */
  static final Pattern SMOOTH_DAMP = Pattern.compile("(Mathf|Vector[23])\\.SmoothDamp");

  /**
   * One function.
   *
   * @param movesTowards whether its second argument is where it leads
   */
  record Entry(int arguments, boolean movesTowards, Function<List<Formula>, Formula> compiler) {}

  private interface OfThree {
    double of(double a, double b, double c);
  }

  private interface OfFour {
    double of(double a, double b, double c, double d);
  }

  private static final String LIBRARIES =
      "(Mathf|MathF|Math|MathUtils|FMath|std|Vector[23]|Quaternion)";
  private static final Map<String, Entry> TABLE = new LinkedHashMap<>();
  private static final Map<String, Double> CONSTANTS =
      Map.of(
          "(Mathf\\.|MathF?\\.|M_|UE_)?PI",
          Math.PI,
          "TAU",
          2 * Math.PI,
          "Mathf\\.Deg2Rad",
          Math.PI / 180,
          "Mathf\\.Rad2Deg",
          180 / Math.PI,
          "(Mathf\\.)?Infinity|INF",
          Double.POSITIVE_INFINITY,
          "true",
          1.0,
          "false",
          0.0);

  /** For what people often call and we cannot run, the message that says what to write instead. */
  private static final Map<String, String> ADVICE =
      Map.of(
          "Input\\..*|.*\\.is_action\\w*", "input",
          ".*(Dist(ance)?|distance_?[tT]o|agnitude|\\.length|\\.Size)", "distance",
          ".*([nN]ormaliz\\w*|direction_to|GetSafeNormal)", "direction",
          "Quaternion\\..*|FRotator|FQuat.*|.*RInterpTo|.*[sS]lerp|.*Rotat(e|ion)|.*rotate\\w*",
              "rotation",
          ".*([tT]ranslate\\w*|move_and_\\w+|AddForce|\\.Move|MovePosition|Offset|\\.add\\w*)",
              "engine-move",
          "int|.*ToInt", "whole-cast");

  static {
    towards(
        "lerp lerpf mix std.lerp FMath.Lerp MathUtils.lerp Mathf.LerpUnclamped Vector2.LerpUnclamped Vector3.LerpUnclamped .lerp",
        EngineMoves::lerp);
    towards("Mathf.Lerp Vector2.Lerp Vector3.Lerp", (a, b, u) -> lerp(a, b, clamp(u, 0, 1)));
    towards(
        "Mathf.MoveTowards Vector2.MoveTowards Vector3.MoveTowards move_toward .move_toward",
        EngineMoves::moveTowards);
    towards("Mathf.LerpAngle", (a, b, u) -> Angles.lerpAngle(a, b, clamp(u, 0, 1)));
    towards("lerp_angle", EngineMoves::lerpRadians);
    towards("FMath.FInterpTo", (x, g, dt, speed) -> EngineMoves.interpTo(x, g, dt, speed, 1e-8));
    towards("FMath.VInterpTo", (x, g, dt, speed) -> EngineMoves.interpTo(x, g, dt, speed, 1e-4));
    towards("FMath.FInterpConstantTo", EngineMoves::interpConstantTo);
    towards("MathUtils.damp", WeightedAverage::corrected);
    put("Mathf.DeltaAngle", new Entry(2, true, ofTwo(Angles::shortestTurn)));
    ofOne("Mathf.Sign", x -> x < 0 ? -1 : 1);
    ofOne("exp expf", Math::exp);
    ofOne("log logf", Math::log);
    ofOne("sqrt sqrtf", Math::sqrt);
    ofOne("abs absf fabs", Math::abs);
    ofOne("sign signf signum", Math::signum);
    ofOne("floor floorf", Math::floor);
    ofOne("ceil ceilf ceiling", Math::ceil);
    ofOne("sin sinf", Math::sin);
    ofOne("cos cosf", Math::cos);
    ofOne("clamp01", x -> clamp(x, 0, 1));
    ofOne("deg_to_rad", Math::toRadians);
    ofOne("float .clone", x -> x);
    ofOne("IsValid is_instance_valid", x -> 1);
    put("pow powf", new Entry(2, false, ofTwo(Math::pow)));
    put("min minf", new Entry(2, false, ofTwo(Math::min)));
    put("max maxf", new Entry(2, false, ofTwo(Math::max)));
    put("clamp clampf", new Entry(3, false, ofThree(EngineMoves::clamp)));
  }

  private Functions() {}

  /** The plain functions of mathematics are found in any letter case, after any library's name. */
  static Optional<Entry> named(String name) {
    String plain = name.replaceFirst("^" + LIBRARIES + "\\.", "").toLowerCase(Locale.ROOT);
    return Optional.ofNullable(TABLE.get(name))
        .or(
            () ->
                Optional.ofNullable(TABLE.get(plain))
                    .filter(entry -> !entry.movesTowards() && !name.startsWith("Vector")));
  }

  static boolean has(String name) {
    return named(name).isPresent() || SMOOTH_DAMP.matcher(name).matches();
  }

  static boolean movesTowards(Expression call) {
    return call.kind() == Expression.Kind.CALL
        && call.parts().size() > 1
        && named(call.text()).map(Entry::movesTowards).orElseGet(() -> has(call.text()));
  }

  /** Whether a called name is a value's method, such as position.lerp. */
  static boolean isMethod(Expression name) {
    return !name.owner().isEmpty()
        && !name.owner().matches(LIBRARIES)
        && (TABLE.containsKey("." + name.lastPart()) || name.lastPart().matches("copy|set"));
  }

  static Optional<Double> constant(String name) {
    return CONSTANTS.entrySet().stream()
        .filter(entry -> name.matches(entry.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** Advice if we have any, or else the message of that key, with the nearest known function. */
  static Refusal unknown(Expression call, String key) {
    String typed = BadInput.quote(call.text());
    String nearest =
        Stream.concat(TABLE.keySet().stream(), Stream.of("Mathf.SmoothDamp", "Vector3.SmoothDamp"))
            .min(
                Comparator.comparingInt(
                    known -> LevenshteinDistance.getDefaultInstance().apply(typed, known)))
            .orElseThrow();
    String advice =
        ADVICE.entrySet().stream()
            .filter(entry -> typed.matches(entry.getKey()))
            .map(Map.Entry::getValue)
            .sorted()
            .findFirst()
            .orElse(key);
    return new Refusal(call.span(), advice, typed, nearest.replaceFirst("^(FMath|std)\\.", "$1::"));
  }

  private static void put(String names, Entry entry) {
    Arrays.stream(names.split(" ")).forEach(name -> TABLE.put(name, entry));
  }

  private static void ofOne(String names, DoubleUnaryOperator function) {
    put(
        names,
        new Entry(
            1,
            false,
            parts -> {
              Formula a = parts.get(0);
              return numbers -> function.applyAsDouble(a.of(numbers));
            }));
  }

  static Function<List<Formula>, Formula> ofTwo(DoubleBinaryOperator function) {
    return parts -> {
      Formula a = parts.get(0);
      Formula b = parts.get(1);
      return numbers -> function.applyAsDouble(a.of(numbers), b.of(numbers));
    };
  }

  private static Function<List<Formula>, Formula> ofThree(OfThree function) {
    return parts -> {
      Formula[] of = parts.toArray(Formula[]::new);
      return numbers -> function.of(of[0].of(numbers), of[1].of(numbers), of[2].of(numbers));
    };
  }

  private static void towards(String names, OfThree function) {
    put(names, new Entry(3, true, ofThree(function)));
  }

  private static void towards(String names, OfFour function) {
    put(
        names,
        new Entry(
            4,
            true,
            parts -> {
              Formula[] of = parts.toArray(Formula[]::new);
              return numbers ->
                  function.of(
                      of[0].of(numbers), of[1].of(numbers), of[2].of(numbers), of[3].of(numbers));
            }));
  }
}
