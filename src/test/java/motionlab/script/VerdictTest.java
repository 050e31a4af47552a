package motionlab.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.script.Cases.Case;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictTest {
  @ParameterizedTest
  @MethodSource("motionlab.script.Cases#all")
  void eachCaseGetsItsVerdictOnItsLine(Case one) {
    Judge judge = one.judge();
    Verdict verdict = judge.verdict();
    assertThat(judge.script.engineId()).as(one.about()).isEqualTo(one.engine());
    assertThat(verdict.kind().word())
        .as(one + ": " + verdict.why(one.code()))
        .isEqualTo(one.verdict());
    if (!one.blamed().isBlank()) {
      assertThat(one.code().lines().toList().get(verdict.line(one.code()) - 1))
          .as(one.about())
          .contains(one.blamed());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fixed dt in Update | x | 30 | 60 | 6
          fixed dt in Update | x | 240 | 480 | 48
          a jump by hand | transform.position.y | 30 | 30 | 1.467
          a jump by the physics engine | transform.position.y | 60 | 85 | 3.18
          Unity's longest frame is a third of a second | x | 2 | 1 | 2
          an inferred whole number | x | 30 | 30 | 90
          an inferred whole number | x | 60 | 60 | 60
          an inferred whole number | x | 120 | 120 | 0
          Godot's longest frame is 8/60 s | x | 4 | 1 | 133.333
          Godot's Mathf.Lerp does not clamp | x | 30 | 1 | 133.333
          a distance is taken over the whole vector | position.y | 60 | 30 | 200
          lerp changes the vector that it is called on | mesh.position | 30 | 6 | 30.5
          lerp changes the vector that it is called on | mesh.position | 240 | 48 | 92.1
          """)
  void aCaseHasItsFigure(String about, String name, double fps, int frames, double expected) {
    Setup setup = new Setup(name, "", "x", Double.NaN, Double.NaN, Map.of(), 0);
    Motion motion =
        new Motion(
            new Script(Cases.named(about).code(), Script.AUTO),
            setup,
            Trial.PLAIN,
            Keyboard.USUAL,
            false);
    for (int frame = 0; frame < frames; frame++) {
      motion.advance(1 / fps);
    }
    assertThat(motion.position()).as(about).isCloseTo(expected, within(2e-3 * expected));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 void Update() {\n2   x −= 2f;\n3 }",
        " 9. void Update() {\n10.   x –= 2f;\n11. }",
        "\ufeffvoid Update() {\r\n\u00a0 x -= Input.GetAxis(“Horizontal”);\r\n}",
        "void Up\u200bdate() {\n  x\u200b -= 2f × 3f;\n}",
        "1 func _process(delta):\n2 \tx -= 2"
      })
  void textFromAWebPageOrASlideRuns(String code) {
    Verdict verdict = new Judge(new Script(code, Script.AUTO), Setup.NONE).verdict();
    assertThat(List.of(verdict.kind(), verdict.line(code)))
        .containsExactly(Verdict.Kind.DEPENDS, 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          function love.update(dt)~  x = x + 1~end | Lua
          def update(self):~    self.x += 1 | Python
          void Update() { Go(); } void Go() { x += 1; Go(); } | more than 64 deep
          var all = []; function draw() { let i = 0; while (i < 9999) all.push({i: i++}); } | objects
          void Update() { int i = 0; while (i < 30000) x += dt * i++; } | steps
          void Update() { x += (1; } | never closed
          """)
  void whatIsPastALimitIsNamed(String code, String named) {
    Checkup found = Checkup.of(code.replace('~', '\n'), Script.AUTO, true, false).orElseThrow();
    assertThat(found.verdict().kind()).isEqualTo(Verdict.Kind.UNKNOWN);
    assertThat(found.why()).contains(named);
  }

  @Test
  void thousandsOfVariablesInOneFunctionCountAgainstItsSteps() {
    String declarations =
        IntStream.range(0, 2500).mapToObj(i -> "var a" + i + " = x;").collect(Collectors.joining());
    Checkup found =
        Checkup.of("void Update() {" + declarations + " x += dt; }", Script.AUTO, true, false)
            .orElseThrow();
    assertThat(found.why()).contains("steps");
  }

  /** At 1 a second it takes ln 2 s, and at 2 a second half of that. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 9})
  void halfwayIsTheSameOnAnyTimeline(int seconds) {
    double[] slow =
        IntStream.rangeClosed(0, 50 * seconds).mapToDouble(i -> Math.exp(-i / 50.0)).toArray();
    double[] fast =
        IntStream.rangeClosed(0, 100 * seconds).mapToDouble(i -> Math.exp(-i / 100.0)).toArray();
    double[] quicker = DoubleStream.of(slow).map(left -> left * left).toArray();
    assertThat(Figures.of(quicker, 50, fast, 100).orElseThrow()).contains("0.35", "0.69");
  }

  @Test
  void aShakeIsComparedByHowLongItLasts() {
    Judge judge = Cases.named("a whole shake that falls by one a frame").judge();
    // Ten frames at each rate.
    assertThat(Figures.of(judge, 20, 100)).hasValue("It lasts 0.5 s at 20 fps and 0.1 s at 100.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"period = 0.1", "frequency = 10"})
  void godotsNoiseSwingsAsFastAsTheScriptSetsIt(String setting) {
    String code =
        """
        var noise = FastNoiseLite.new()
        var age = 0.0
        func _ready():
        \tnoise.%s
        func _process(delta):
        \tage += delta
        \tposition.x = noise.get_noise_1d(age)
        """
            .formatted(setting);
    Setup setup = new Setup("position", "", "x", Double.NaN, Double.NaN, Map.of(), 0);
    Motion motion = new Motion(new Script(code, "godot"), setup, Trial.PLAIN, List.of(), false);
    int crossings = 0;
    for (int frame = 0; frame < 60; frame++) {
      double before = motion.position();
      motion.advance(1 / 60.0);
      crossings += before * motion.position() < 0 ? 1 : 0;
    }
    assertThat(crossings).isBetween(5, 20);
  }

  @Test
  void flipsToAndFroDoNotAddUp() {
    Script script =
        new Script(
            "class A : MonoBehaviour { float side = 1; void Update() { side = -side; transform.rotation = Quaternion.Euler(0, 90 - 90 * side, 0); } }",
            Script.AUTO);
    Setup turn = new Setup("transform.rotation.y", "", "x", Double.NaN, Double.NaN, Map.of(), 0);
    Motion motion = new Motion(script, turn, Trial.PLAIN, List.of(), false);
    for (int frame = 1; frame <= 6; frame++) {
      motion.advance(0.1);
      assertThat(Math.round(Math.abs(motion.position()))).isEqualTo(frame % 2 * 180L);
    }
  }

  @Test
  void aStepOfAWholeNumberIsNotCuredByDt() {
    assertThat(Cure.of(Cases.named("a whole shake that falls by one a frame").judge())).isEmpty();
    assertThat(Cure.of(Cases.named("a shake that falls by two a frame").judge())).isPresent();
  }

  @Test
  void aLineShowsTheComponentOfAColourThatIsDrawn() {
    Script script =
        new Script(
            "class A : MonoBehaviour { Color tint = Color.white; void Update() { tint = Color.Lerp(tint, new Color(1, 1, 1, 0), 0.25f); } }",
            Script.AUTO);
    Setup alpha = new Setup("tint.a", "", "x", Double.NaN, Double.NaN, Map.of(), 0);
    assertThat(new Motion(script, alpha, Trial.PLAIN, List.of(), false).advanceTracing(0.1))
        .extracting(Motion.Line::result)
        .containsExactly(0.75);
  }

  @Test
  void aPictureKeepsNoMarkup() {
    String code =
        """
        export function Top() {
          const top = useRef();
          useFrame(() => { top.current.rotation.y += 0.1; });
          return <Label token="private">it's private</Label>;
        }
        """;
    Script script = new Script(code, Script.AUTO);
    String kept = Redaction.of(script, () -> new Judge(script, Setup.NONE));
    assertThat(kept).doesNotContain("private");
    assertThat(new Judge(new Script(kept, Script.AUTO), Setup.NONE).verdict().kind())
        .isEqualTo(Verdict.Kind.DEPENDS);
  }

  @Test
  void aPictureKeepsNoCommentStringOrIdleFunctionAndStillRuns() {
    String code =
        """
        extends Node2D
        var address = "private" # private
        class Notes:
        \tfunc _exit_tree():
        \t\treturn "private"
        func _process(delta):
        \tposition.x += Input.get_axis("ui_left", "ui_right")
        """;
    Script script = new Script(code, Script.AUTO);
    String kept = Redaction.of(script, () -> new Judge(script, Setup.NONE));
    assertThat(kept).doesNotContain("private", "_exit_tree").contains("ui_right");
    assertThat(new Judge(new Script(kept, Script.AUTO), Setup.NONE).verdict().kind())
        .isEqualTo(Verdict.Kind.DEPENDS);
  }

  @ParameterizedTest
  @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ValueSource(
      strings = {
        "void Update() { x += class * dt; }",
        "function f(class) { x += 1 }",
        "extends Node\n.y = 1\n.\n"
      })
  void aBrokenListOrLineDoesNotKeepTheParserGoing(String code) {
    assertThatCode(() -> Checkup.of(code, Script.AUTO, true, false)).doesNotThrowAnyException();
  }

  @Test
  void anEndlessNameIsRefused() {
    assertThatCode(() -> new Script("x += " + "a".repeat(201), Script.AUTO))
        .hasMessageContaining("name is too long");
  }
}
