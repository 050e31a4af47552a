package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.race.RaceLesson;
import motionlab.lesson.Clock;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.picture.Colour;
import motionlab.picture.Mark;

/**
 * The commonest kinds of motion code, each in the dialect where people meet it, beside its cure.
 */
final class YourCodePresets {
  private static final String JUMP =
      """
      var velocity = 600.0
      var gravity = 1500.0

      func _process(delta):
      """;

  private static final String UNITY_LERP =
      """
      public float speed = 10f;

      void Update() {
        transform.position = Vector3.Lerp(
          transform.position, target.position,
          %s);
      }""";

  /** The words hold the rest of the settings. The marks are on a column, at each rate shown. */
  private record Example(String id, String code, String otherCode, String words, double seconds) {
    Preset preset() {
      String all =
          "code=%s; other-code=%s; %s"
              .formatted(Lesson.escaped(code), Lesson.escaped(otherCode), words);
      return Preset.of(id, all, RaceLesson.POSITION, seconds, this::marks);
    }

    private List<Mark> marks(Run run) {
      List<Mark> marks = new ArrayList<>();
      for (int rate = 0; rate < run.clocks().size(); rate++) {
        Clock clock = run.clocks().get(rate);
        double position = run.cell(YourCodeLesson.CODE.name(), rate, seconds);
        if (rate == 0 || Math.abs(position - marks.get(0).y()) > 0.5) {
          marks.add(
              Mark.point(
                  clock.time(clock.frameAt(seconds)),
                  position,
                  TEXT.get("mark." + id, position, clock.fps()),
                  Colour.CLASSIC));
        }
      }
      return marks;
    }
  }

  private static final List<Example> EXAMPLES =
      List.of(
          new Example(
              "constant",
              "const share = 0.1;\ncamera.position.lerp(target, share);",
              "const share = 0.1;\ncamera.position.lerp(target,\n  1 - Math.pow(1 - share, 60 * dt));",
              "other-fps=30",
              0.5),
          new Example(
              "speed-dt",
              UNITY_LERP.formatted("speed * Time.deltaTime"),
              UNITY_LERP.formatted("1f - Mathf.Exp(-speed * Time.deltaTime)"),
              "other-fps=30; span=0.6",
              0.1),
          new Example(
              "blows-up",
              "const speed = 10;\n\nx = THREE.MathUtils.lerp(x, target, speed * dt);",
              "const speed = 10;\n\nx = THREE.MathUtils.lerp(x, target,\n  1 - Math.exp(-speed * dt));",
              "fps=4; other-fps=0",
              0.5),
          new Example(
              "move-towards",
              "public float speed = 80f;\n\nvoid Update() {\n  x = Mathf.MoveTowards(x, target,\n    speed * Time.deltaTime);\n}",
              "x = Mathf.Lerp(x, target,\n  1f - Mathf.Exp(-2f * Time.deltaTime));",
              "other-fps=20",
              1.25),
          new Example(
              "smooth-damp",
              "public float smoothTime = 0.3f;\n\nvoid LateUpdate() {\n  x = Mathf.SmoothDamp(x, target,\n    ref velocity, smoothTime);\n}",
              "public float smoothTime = 0.3f;\n\nx = Mathf.Lerp(0f, target,\n  Time.time / smoothTime);",
              "other-fps=10; span=1.2",
              0.3),
          new Example(
              "interp-to",
              "float Speed = 2.f;\n\nvoid ATurret::Tick(float DeltaTime) {\n  Yaw = FMath::FInterpTo(Yaw, TargetYaw,\n    DeltaTime, Speed);\n}",
              "float Speed = 2.f;\n\nYaw = FMath::Lerp(Yaw, TargetYaw,\n  1.f - FMath::Exp(-Speed * DeltaTime));",
              "to=90; other-fps=10; span=3",
              0.5),
          new Example(
              "angle",
              "angle = Mathf.Lerp(angle, target,\n  1f - Mathf.Exp(-3f * Time.deltaTime));",
              "angle = Mathf.LerpAngle(angle, target,\n  1f - Mathf.Exp(-3f * Time.deltaTime));",
              "from=170; to=-170; other-fps=0",
              0.25),
          new Example(
              "jump",
              JUMP + "\tvelocity -= gravity * delta\n\ty += velocity * delta",
              JUMP
                  + "\ty += velocity * delta\n\ty -= gravity * delta * delta / 2\n\tvelocity -= gravity * delta",
              "fps=120; other-fps=30; span=0.8",
              0.4),
          new Example(
              "fixed-step",
              JUMP.replace("_process", "_physics_process")
                  + "\tvelocity -= gravity * delta\n\ty += velocity * delta",
              "",
              "fixed-fps=50; other-fps=0; span=0.4",
              0.12),
          new Example(
              "interpolate",
              JUMP.replace("_process", "_physics_process")
                  + "\tvelocity -= gravity * delta\n\ty += velocity * delta",
              "",
              "fixed-fps=50; interpolate=true; other-fps=0; span=0.4",
              0.12));

  private YourCodePresets() {}

  static List<Preset> all() {
    return EXAMPLES.stream().map(Example::preset).toList();
  }

  static boolean hasOtherCode(String code) {
    return EXAMPLES.stream().anyMatch(example -> example.otherCode().equals(code));
  }
}
