package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.AXIS;
import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.ENGINE;
import static motionlab.lessons.yourcode.YourCodeLesson.FIXED_FPS;
import static motionlab.lessons.yourcode.YourCodeLesson.FOLLOW;
import static motionlab.lessons.yourcode.YourCodeLesson.FROM;
import static motionlab.lessons.yourcode.YourCodeLesson.INTERPOLATE;
import static motionlab.lessons.yourcode.YourCodeLesson.KEYS;
import static motionlab.lessons.yourcode.YourCodeLesson.TARGET_NAME;
import static motionlab.lessons.yourcode.YourCodeLesson.TO;
import static motionlab.lessons.yourcode.YourCodeLesson.TRIAL;
import static motionlab.lessons.yourcode.YourCodeLesson.VALUES;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Clock;
import motionlab.math.Angles;
import motionlab.script.Judge;
import motionlab.script.Motion;
import motionlab.script.Reading;
import motionlab.script.Refusal;
import motionlab.script.Script;
import motionlab.script.Setup;
import motionlab.script.Trial;
import motionlab.settings.Event;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;

/** One piece of the user's code, with all that it needs to run. */
record Rule(
    Script script,
    Reading reading,
    Setup setup,
    Trial trial,
    List<Event> keys,
    boolean interpolates) {
  // A keystroke's code is wanted for the check, the controls, the run and the verdict.
  private static final Recent<Script> SCRIPTS = new Recent<>(8);
  private static final Recent<Reading> READINGS = new Recent<>(16);
  private static final Recent<Judge> JUDGES = new Recent<>(3);

  /** Throws {@link Refusal} for code that cannot be run. */
  static Rule of(Settings settings, TextParameter code) {
    String text = settings.get(code);
    String engine = settings.get(ENGINE);
    Script script = SCRIPTS.get(List.of(text, engine), () -> new Script(text, engine));
    Trial trial = Trial.parse(settings.get(TRIAL));
    Map<String, Double> typed = Values.parse(settings.get(VALUES));
    Setup choices =
        new Setup(
            settings.get(FOLLOW), settings.get(TARGET_NAME), settings.get(AXIS), 0, 0, typed, 0);
    Reading reading =
        READINGS.get(
            List.of(
                script,
                choices.followed(),
                choices.target(),
                choices.axis(),
                typed.keySet(),
                trial),
            () -> Reading.of(script, choices, trial));
    Map<String, Double> values = new HashMap<>();
    typed.forEach((name, value) -> values.put(reading.key(name), value));
    // The other code has a fixed rate only if it has a physics step of its own.
    double fixedFps = code.equals(CODE) || reading.fixedFps() > 0 ? settings.get(FIXED_FPS) : 0;
    Setup setup =
        new Setup(
            reading.followed(),
            reading.target(),
            reading.axis(),
            settings.get(FROM),
            settings.get(TO),
            Map.copyOf(values),
            fixedFps);
    return new Rule(
        script, reading, setup, trial, KEYS.inOrder(settings), settings.get(INTERPOLATE));
  }

  /** The code, and then the other code if there is any. */
  static List<Rule> allOf(Settings settings) {
    return Stream.of(CODE, YourCodeLesson.OTHER_CODE)
        .filter(code -> code.equals(CODE) || !settings.get(code).isBlank())
        .map(code -> of(settings, code))
        .toList();
  }

  /**
   * It hears only of the numbers that the user has changed, so that what is drawn does not sway it,
   * and the window agrees with {@code check}.
   */
  Judge judge() {
    boolean movesStart =
        setup.from() != reading.declared().getOrDefault(setup.followed(), FROM.initial());
    boolean movesTarget =
        setup.to() != reading.declared().getOrDefault(setup.target(), TO.initial());
    Setup changed =
        new Setup(
            movesStart ? setup.followed() : "",
            movesTarget ? setup.target() : "",
            movesStart || movesTarget || !setup.values().isEmpty()
                ? setup.axis()
                : Setup.NONE.axis(),
            movesStart ? setup.from() : Double.NaN,
            movesTarget ? setup.to() : Double.NaN,
            setup.values(),
            setup.fixedFps() == reading.fixedFps() ? 0 : setup.fixedFps());
    return JUDGES.get(List.of(script, changed), () -> new Judge(script, changed));
  }

  Motion motion() {
    return new Motion(script, setup, trial, keys, interpolates);
  }

  Mover start() {
    Motion motion = motion();
    return new Mover() {
      @Override
      public double position() {
        return motion.position();
      }

      @Override
      public void advance(double dtSeconds) {
        motion.advance(dtSeconds);
      }

      @Override
      public Mover headingFor(double target) {
        motion.headFor(target);
        return this;
      }
    };
  }

  /** A run with no hitch. */
  Trajectory run(double fps, double seconds) {
    return Trajectory.of(start(), new Clock(fps, 0, 0, seconds));
  }

  /**
   * Where it is heading, or NaN. An angle that goes the short way may end a turn from its target.
   */
  double target() {
    Motion motion = motion();
    if (!(Math.abs(motion.target()) <= Mover.FARTHEST)) {
      return Double.NaN;
    }
    double turn = reading.fullTurn();
    double way = motion.target() - motion.position();
    return turn == 0
        ? motion.target()
        : motion.position() + Angles.wrap(way * 360 / turn) * turn / 360;
  }
}
