package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.OTHER_CODE;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import motionlab.lesson.Timing;
import motionlab.script.Dialect;
import motionlab.script.Reading;
import motionlab.script.Refusal;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/**
 * Finds the exponential that a rule follows at one frame rate, and writes it in the rule's words.
 */
final class Cure {
  private static final int FRAMES = 12;

  /** As a part of the first step. Engines snap to the target at some such distance. */
  private static final double SMALLEST_STEP = 1e-2;

  private Cure() {}

  /** The k of 1 − exp(−k·dt), if every frame closes the same share of its gap. */
  static OptionalDouble decayRate(Rule rule, double fps) {
    double[] x = rule.run(fps, FRAMES / fps).positions();
    double first = x[1] - x[0];
    double kept = (x[2] - x[1]) / first;
    for (int frame = 3; frame <= FRAMES; frame++) {
      double expected = kept * (x[frame - 1] - x[frame - 2]);
      if (frame > 3 && Math.abs(expected) < SMALLEST_STEP * Math.abs(first)) {
        break;
      }
      if (!(Math.abs(x[frame] - x[frame - 1] - expected) <= 1e-6 * Math.abs(first))) {
        return OptionalDouble.empty();
      }
    }
    return kept > 0 && kept < 1 - 1e-9
        ? OptionalDouble.of(-fps * Math.log(kept))
        : OptionalDouble.empty();
  }

  /** Code that does at every rate what the user's does at theirs; none if theirs already does. */
  static Optional<String> of(Settings settings) {
    Rule rule = Rule.of(settings, CODE);
    double fps = settings.get(Timing.FPS);
    OptionalDouble found = decayRate(rule, fps);
    if (found.isEmpty() || rule.fixedFps() > 0 || hasRate(rule, 2 * fps, found.getAsDouble())) {
      return Optional.empty();
    }
    String share = share(rule, found.getAsDouble());
    String code = rule.program().code();
    // The user's own lines are kept where one lerp is all that needs to change.
    Stream<String> mended =
        rule.program().lerpShares().stream()
            .map(span -> code.substring(0, span.start()) + share + code.substring(span.end()));
    return Stream.concat(mended, Stream.of(written(rule, share)))
        .filter(cure -> cures(settings.with(OTHER_CODE, cure), rule, found.getAsDouble()))
        .findFirst();
  }

  private static boolean cures(Settings settings, Rule original, double k) {
    double fps = settings.get(Timing.FPS);
    try {
      Rule cure = Rule.of(settings, OTHER_CODE);
      double[] wanted = original.run(fps, 1 / fps).positions();
      return hasRate(cure, fps, k)
          && hasRate(cure, 2 * fps, k)
          && Math.abs(cure.run(fps, 1 / fps).end() - wanted[1])
              < 1e-3 * Math.abs(wanted[1] - wanted[0]);
    } catch (Refusal e) {
      return false;
    }
  }

  private static boolean hasRate(Rule rule, double fps, double k) {
    return Math.abs(decayRate(rule, fps).orElse(0) / k - 1) < 1e-4;
  }

  private static String share(Rule rule, double k) {
    Dialect dialect = Dialect.of(rule.program().code());
    String form =
        switch (dialect) {
          case UNITY -> "1f - Mathf.Exp(-%sf * %s)";
          case UNREAL -> "1.f - FMath::Exp(-%sf * %s)";
          case JAVASCRIPT -> "1 - Math.exp(-%s * %s)";
          case GODOT, PLAIN -> "1.0 - exp(-%s * %s)";
        };
    String usualDt =
        switch (dialect) {
          case UNITY -> "Time.deltaTime";
          case UNREAL -> "DeltaTime";
          case GODOT -> "delta";
          case JAVASCRIPT, PLAIN -> "dt";
        };
    String digits = Decimal.significant(k, 6);
    return form.formatted(
        digits.contains(".") ? digits : digits + ".0", rule.reading().dtSpelling().orElse(usualDt));
  }

  /** One new line in the user's names. */
  private static String written(Rule rule, String share) {
    Reading reading = rule.reading();
    String x = reading.spelling(reading.followed());
    String target = reading.target().isEmpty() ? "target" : reading.spelling(reading.target());
    Dialect dialect = Dialect.of(rule.program().code());
    String step = "(%s - %s) * (%s)".formatted(target, x, share);
    if (x.endsWith("()")) {
      return "%s(%s + %s);".formatted(x.replaceFirst("Get(\\w+)\\(\\)$", "Set$1"), x, step);
    }
    return x + " += " + step + (dialect == Dialect.GODOT ? "" : ";");
  }
}
