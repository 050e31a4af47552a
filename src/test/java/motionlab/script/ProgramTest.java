package motionlab.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import motionlab.text.CodeText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTest {
  /** From 10 towards 100, after one frame of half a second. */
  private static double afterAFrame(String code) {
    Program.State state =
        new Program(code.replace("\\n", "\n"), UserChoices.NONE).start(10, 100, Map.of());
    state.step(0.5, 0.5, null);
    return state.position();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          x = 2 + 3 * 4 - 6 / 2 ~ 11
          x = -7.0 % 4 ~ -3
          x = .5 + 2.f + 0.25f + 1e-2 + 1_000 ~ 1002.76
          x = -2 ** 2 ~ -4
          x = 1\\n  + 2\\nx *= 3 ~ 9
          x++ ~ 11
          x = x > 5 && !(x > 20) ? 1 : 2 ~ 1
          x = 1 if not x > 5 or false else 2 ~ 2
          x = x < 5 ? 1 : x < 20 ? 2 : 3 ~ 2
          if (x < 5) x = 1; else if (x < 20) x = 2; else x = 3; ~ 2
          if (x < 5)\\n  x = 1\\nelse\\n  x = 2 ~ 2
          if (x < 5) { x = 1 }\\nelse { x = 2 } ~ 2
          if x > 5:\\n  if x > 20:\\n    x = 1\\nelse:\\n  x = 2\\nx += 1 ~ 11
          if x < 5: x = 1\\nelif x < 20: x = 2\\nelse: x = 3 ~ 2
          x += 1; if (x > 5) return; x = 0; ~ 11
          /* a */ x = t # b ~ 0.5
          function f(timestamp) { x = timestamp } ~ 500
          void Update() { static float n = 4; n += 1; x = n; } ~ 5
          this.x = (float) this.x / 4 ~ 2.5
          x = Mathf.Lerp(x, target, 2) ~ 100
          x = lerp(x, target, 2) ~ 190
          x = Mathf.DeltaAngle(0, -180) ~ 180
          x = lerp_angle(0, 3 * PI / 2, 1) / PI ~ -0.5
          x = FMath::FInterpConstantTo(x, target, dt, 8) ~ 14
          x = FMath::FInterpTo(x, target, dt, 0) ~ 100
          x = THREE.MathUtils.damp(x, target, 2 * log(2), dt) ~ 55
          x = Mathf.Sign(0) + sign(0) + std::MAX(1, 2) + Mathf.Clamp01(7) ~ 4
          x = Mathf.SmoothDamp(x, target, ref v, 1, 0) ~ 10
          p.y += 1; p = p + new Vector3(1, 2, 3) + Vector3.up ~ 14
          """)
  void runsWhatTheLanguagesShare(String code, double expected) {
    assertThat(afterAFrame(code)).isCloseTo(expected, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          x += 1/60 ~ 6 ~ divides whole numbers
          x = (int) x ~ 5 ~ Integer shift
          x = x >> 3 ~ 5 ~ Integer shift
          x = x ^ 2 ~ 5 ~ pow(a, b)
          while (x < 5) x += 1 ~ 1 ~ Loops
          x = "far" ~ 5 ~ Text has no value
          x = lerpp(x, 1, 2) ~ 5 ~ The nearest is “lerp”
          x = lerp(x, 1) ~ 5 ~ must be 3, not 2
          x = 2 (x + 1) ~ 5 ~ To multiply
          x = 3 * ~ 7 ~ before it is complete
          x = 3 4 ~ 7 ~ “4” was not expected
          x = 1 } ~ 7 ~ closes nothing
          func _process(d):\\nx += 1 ~ 17 ~ Indent
          Runtime.getRuntime().exit(1) ~ 1 ~ cannot be run here
          float speed = 5; ~ 1 ~ Nothing is assigned
          void Update() { x += 1; } void FixedUpdate() { x += 2; } ~ 27 ~ Keep the one
          p.y += 1; p = p * p.x ~ 19 ~ stands for its y alone
          """)
  void refusesAtTheRightColumnAndSaysWhatToWrite(String code, int column, String words) {
    assertThatThrownBy(() -> afterAFrame(code))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.span().start() + 1).isEqualTo(column))
        .hasMessageContaining(words);
  }

  @Test
  void theLimitsAreReachedAndNotPassed() {
    assertThat(afterAFrame("x += 1;".repeat(200))).isEqualTo(210);
    assertThat(afterAFrame("x = " + "(".repeat(32) + 1 + ")".repeat(32))).isOne();
    assertThatThrownBy(() -> afterAFrame("x += 1;".repeat(201)))
        .hasMessageContaining("200 statements");
    assertThatThrownBy(() -> afterAFrame("x = " + "(".repeat(33) + 1 + ")".repeat(33)))
        .hasMessageContaining("32");
    assertThatThrownBy(() -> afterAFrame("x = 1" + " ".repeat(3996))).hasMessageContaining("4000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-",
        "!",
        "x+",
        "x?1:",
        "x**",
        "x.",
        "if(x)",
        "x if x else ",
        "x=>",
        "new ",
        "a ",
        "x(x)."
      })
  void longChainsAreRefusedWithoutOverflowingTheStack(String link) {
    String chain = link.repeat(3980 / link.length());
    assertThatThrownBy(() -> afterAFrame((link.startsWith("if") ? "" : "x = ") + chain + "x;"))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void commentsGoAndTheRestStays() {
    assertThat(
            CodeText.withoutComments(
                "// by Ann\nx = 1 # hers\n  /* a\n b */\nlog(\"a // b\"); y/**/= 2"))
        .isEqualTo("x = 1\nlog(\"a // b\"); y = 2");
  }
}
