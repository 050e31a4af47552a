package motionlab.lessons.yourcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import motionlab.lesson.Clock;
import motionlab.script.Stroll;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class OutingTest {
  private static final String GODOT_PLAYER =
      """
      extends CharacterBody2D
      func _process(delta):
      \tvelocity.x = 192 * Input.get_axis("ui_left", "ui_right")
      \tif is_on_floor() and Input.is_action_just_pressed("jump"):
      \t\tvelocity.y = -480
      \tvelocity.y += 1200 * delta
      \tmove_and_slide()
      """;
  private static final String UNITY_PLAYER =
      """
      public class Hero : MonoBehaviour {
        CharacterController body;
        float rise;
        void Start() { body = GetComponent<CharacterController>(); }
        void Update() {
          if (body.isGrounded) rise = Input.GetButtonDown("Jump") ? 15 : 0;
          rise -= 37.5f * Time.deltaTime;
          body.Move(new Vector3(6 * Input.GetAxisRaw("Horizontal"), rise, 0) * Time.deltaTime);
        }
      }
      """;
  private static final String UNITY_BODY =
      """
      public class Hero : MonoBehaviour {
        public Rigidbody2D body;
        void Update() {
          body.velocity = new Vector2(6 * Input.GetAxisRaw("Horizontal"), body.velocity.y);
          if (Input.GetButtonDown("Jump")) body.AddForce(Vector2.up * 7, ForceMode2D.Impulse);
        }
      }
      """;

  /** Each walks at one tile a second, and rises by one for a jump. */
  static final List<String> WAYS_TO_READ_KEYS =
      List.of(
          """
          public class Hero : MonoBehaviour {
            void Update() {
              if (Input.GetKey(KeyCode.A)) transform.Translate(-Time.deltaTime, 0, 0);
              if (Input.GetKey(KeyCode.D)) transform.Translate(Time.deltaTime, 0, 0);
              if (Keyboard.current[Key.Space].wasPressedThisFrame) transform.Translate(0, 1, 0);
            }
          }
          """,
          """
          public class Hero : MonoBehaviour {
            Vector2 way;
            void OnMove(InputValue value) { way = value.Get<Vector2>(); }
            void OnJump() { transform.Translate(0, 1, 0); }
            void Update() { transform.Translate(way * Time.deltaTime); }
          }
          """,
          """
          public class Hero : MonoBehaviour {
            float way;
            public void Move(InputAction.CallbackContext c) { way = c.ReadValue<Vector2>().x; }
            public void Jump(InputAction.CallbackContext c) { if (c.performed) transform.Translate(0, 1, 0); }
            void Update() { transform.Translate(way * Time.deltaTime, 0, 0); }
          }
          """,
          """
          public class Hero : MonoBehaviour {
            Controls controls;
            Vector2 way;
            void Awake() {
              controls = new Controls();
              controls.Hero.Move.performed += c => way = c.ReadValue<Vector2>();
              controls.Hero.Move.canceled += c => way = Vector2.zero;
              controls.Hero.Jump.performed += OnJump;
            }
            void OnJump(InputAction.CallbackContext c) { transform.Translate(0, 1, 0); }
            void Update() { transform.Translate(way * Time.deltaTime); }
          }
          """,
          """
          extends Node2D
          func _process(delta):
          \tposition += 32 * delta * Input.get_vector("links", "rechts", "hoch", "runter")
          \tif Input.is_action_just_pressed("jump"):
          \t\tposition.y -= 32
          """);

  static final List<String> FRAME_PLAYERS = List.of(GODOT_PLAYER, UNITY_PLAYER);
  static final List<String> CAMERAS =
      List.of(
          """
          public class Tracker : MonoBehaviour {
            public Transform hero;
            void LateUpdate() { transform.position = Vector3.Lerp(transform.position, hero.position, 0.1f); }
          }
          """,
          """
          extends Camera2D
          @onready var hero = $"../Hero"
          func _process(delta):
          \tposition = position.lerp(hero.position, 0.1)
          """);

  private static Rule rule(String code, String words) {
    Settings settings = new YourCodeLesson().settings(words);
    return Rule.of(settings.with(Edit.of(YourCodeLesson.CODE, code)), YourCodeLesson.CODE);
  }

  private static Outing outing(Rule rule, double fps) {
    return Outing.of(rule, Casting.of(rule), new Clock(fps, 0, 0, 3));
  }

  @ParameterizedTest
  @FieldSource("WAYS_TO_READ_KEYS")
  void theKeysReachAPlayerHoweverItReadsThem(String code) {
    Rule rule = rule(code, "keys=right:0.5@0 left:1.5@1 jump:0.2@0.3");
    assertThat(Casting.of(rule).part()).isEqualTo(Casting.Part.PLAYER);
    Stroll stroll = new Stroll(rule.script(), rule.setup(), rule.trial(), rule.keys(), (x, y) -> 0);
    for (int frame = 0; frame < 180; frame++) {
      stroll.advance(1 / 60.0, 0, 0);
    }
    assertThat(stroll.x()).isCloseTo(-1, within(0.04));
    assertThat(stroll.y()).isCloseTo(1, within(1e-9));
  }

  @ParameterizedTest
  @FieldSource("FRAME_PLAYERS")
  void aPlayerReachesTheLedgeAt60FpsAndMissesItAt15(String code) {
    Rule rule = rule(code, "");
    // 15²/(2·37.5) tiles, less the half of a frame's rise that this order of steps loses.
    double ledge = 0.97 * (3 - 15 / 120.0);
    assertThat(outing(rule, 60).xs()[180]).isCloseTo(6 * 1.4, within(1e-6));
    assertThat(outing(rule, 60).ys()[180]).isCloseTo(ledge, within(1e-6));
    assertThat(outing(rule, 15).ys()[45]).isCloseTo(0, within(1e-9));
  }

  @Test
  void aRigidBodyStandsOnTheLedgeAndFallsOffItsEnd() {
    Rule rule = rule(UNITY_BODY, "keys=right:1.4@0 jump:0.1@0.6 right:0.5@1.7");
    Outing outing = outing(rule, 60);
    assertThat(outing.ys()[100]).isEqualTo(Casting.of(rule).level().ledges().get(0).y());
    assertThat(outing.ys()[180]).isZero();
  }

  @ParameterizedTest
  @FieldSource("CAMERAS")
  void aCameraLagsFurtherAtALowerRate(String code) {
    Rule rule = rule(code, "keys=right:3@0");
    for (int fps : new int[] {60, 30}) {
      // A lerp by s settles (1 − s)/s strides behind.
      assertThat(18 - outing(rule, fps).xs()[3 * fps]).isCloseTo(9 * 6.0 / fps, within(1e-3));
    }
  }

  @Test
  void whatNeitherReadsKeysNorFilmsStaysInItsLane() {
    String chaser = CAMERAS.get(0).replace("LateUpdate", "Update");
    for (String code : List.of(chaser, YourCodeLesson.CODE.initial())) {
      assertThat(Casting.of(rule(code, "")).part()).isEqualTo(Casting.Part.NONE);
    }
  }

  @ParameterizedTest
  @FieldSource("FRAME_PLAYERS")
  void aPlayThatGoesOnFromKeyToKeyIsItsOwnReplay(String code) {
    Clock clock = new Clock(60, 0, 0, 3);
    // The last goes back before what has been shown.
    List<String> keys =
        List.of(
            "right:9@0.1", "right:9@0.1 jump:9@0.6", "right:1.1@0.1 jump:0.3@0.6", "left:1@0.2");
    double[] shownSeconds = {0.6, 0.9, 2, 2.5};
    for (int i = 0; i < keys.size(); i++) {
      Rule rule = rule(code, "keys=" + keys.get(i));
      int frame = clock.frameAt(shownSeconds[i]);
      Outing played = Outing.until(rule, Casting.of(rule), clock, shownSeconds[i]);
      Outing whole = outing(rule, 60);
      assertThat(played.xs()).startsWith(Arrays.copyOf(whole.xs(), frame + 1));
      assertThat(played.ys()).startsWith(Arrays.copyOf(whole.ys(), frame + 1));
      assertThat(played.xs()[frame]).isNotZero();
      assertThat(played.xs()[frame + 1]).as("a frame that was not wanted").isZero();
    }
  }
}
