package motionlab.kit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import motionlab.lesson.Snippet;
import motionlab.math.Easing;

/** One of {@link Easing}'s curves, by the name that users know it by. */
public record EasingCurve(String name) {
  public static final String LINEAR = "linear";

  /** In the gallery's order. Its first three rows of seven put each family in a column. */
  public static final List<String> NAMES = names();

  private static final Map<String, DoubleUnaryOperator> FUNCTIONS =
      Map.ofEntries(
          Map.entry("linear", Easing::linear),
          Map.entry("smoothStep", Easing::smoothStep),
          Map.entry("smootherStep", Easing::smootherStep),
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

  /** Which ends of the motion are eased. A curve of no family is read as it is, like an ease in. */
  public enum Ends {
    IN,
    OUT,
    IN_OUT
  }

  public Ends ends() {
    return name.startsWith("in-out-") ? Ends.IN_OUT : name.startsWith("out-") ? Ends.OUT : Ends.IN;
  }

  /** Its name without its ends. */
  public String family() {
    return name.substring(name.lastIndexOf('-') + 1);
  }

  public double value(double u) {
    double eased = easeIn(placeToRead(u));
    return switch (ends()) {
      case IN -> eased;
      case OUT -> Easing.flip(eased);
      case IN_OUT -> Easing.joinHalves(u, eased);
    };
  }

  public double placeToRead(double u) {
    return switch (ends()) {
      case IN -> u;
      case OUT -> Easing.flip(u);
      case IN_OUT -> Easing.thereAndBack(u);
    };
  }

  public double easeIn(double x) {
    return requireNonNull(FUNCTIONS.get(functionName())).applyAsDouble(x);
  }

  /** Puts this curve into an example that has an easeOut and calls an easeInOut, both cubic. */
  public Snippet code(Snippet example) {
    String function = "Easing." + functionName();
    String whole =
        switch (ends()) {
          case IN -> function;
          case OUT -> "easeOut";
          case IN_OUT -> "easeInOut";
        };
    return example.calling(whole, "easeInOut").calling(function, "Easing.cubic");
  }

  private String functionName() {
    String function = family().replace("step", "Step");
    return ends() == Ends.IN_OUT && FUNCTIONS.containsKey(function + "InOut")
        ? function + "InOut"
        : function;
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
    names.addAll(List.of("smoothstep", "smootherstep"));
    return List.copyOf(names);
  }
}
