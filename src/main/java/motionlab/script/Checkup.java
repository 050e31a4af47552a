package motionlab.script;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * All that {@code check} says of one script.
 *
 * @param engineId empty for code that cannot be run
 * @param line 0 where none is named
 * @param cured empty if there is no cure, or none was asked for
 */
public record Checkup(String engineId, Verdict verdict, int line, String why, String cured) {
  private static final int SLOW_FPS = 30;
  private static final int FAST_FPS = 120;

  /** For telling, without parsing it, whether a file might run over time. */
  private static final Pattern MAY_RUN =
      Pattern.compile(
          "(?i)update|tick|_process|yield|await|AnimationFrame|AnimationLoop|useFrame|draw|animate|loop|render");

  /** Empty for a script with no frame's callback and no coroutine, unless it must be answered. */
  public static Optional<Checkup> of(
      String code, String engineId, boolean mustAnswer, boolean cures) {
    if (!mustAnswer && !MAY_RUN.matcher(code).find()) {
      return Optional.empty();
    }
    try {
      Script script = new Script(code, engineId);
      if (!mustAnswer && !script.outline.runsOverTime()) {
        return Optional.empty();
      }
      Judge judge = new Judge(script, Setup.NONE);
      Verdict verdict = judge.verdict();
      String figures = Figures.of(judge, SLOW_FPS, FAST_FPS).map(text -> " " + text).orElse("");
      String cured = cures ? Cure.of(judge).map(Cure::code).orElse("") : "";
      return Optional.of(
          new Checkup(
              script.engineId(), verdict, verdict.line(code), verdict.why(code) + figures, cured));
    } catch (Refusal e) {
      Verdict verdict = Verdict.refused(e);
      return Optional.of(new Checkup("", verdict, verdict.line(code), verdict.why(code), ""));
    }
  }
}
