package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.AXIS;
import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.FIXED_FPS;
import static motionlab.lessons.yourcode.YourCodeLesson.FOLLOW;
import static motionlab.lessons.yourcode.YourCodeLesson.FROM;
import static motionlab.lessons.yourcode.YourCodeLesson.INTERPOLATE;
import static motionlab.lessons.yourcode.YourCodeLesson.OTHER_CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.TARGET_NAME;
import static motionlab.lessons.yourcode.YourCodeLesson.TO;
import static motionlab.lessons.yourcode.YourCodeLesson.VALUES;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Clock;
import motionlab.math.Angles;
import motionlab.script.Program;
import motionlab.script.Reading;
import motionlab.script.UserChoices;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;

/**
 * One piece of the user's code, with all that it needs to run.
 *
 * @param fixedFps the rate that it runs at whatever the frame rate; 0 for once a frame
 */
record Rule(
    Program program,
    double from,
    double to,
    Map<String, Double> values,
    double fixedFps,
    boolean interpolates) {
  private static final int MOST_REMEMBERED = 16;

  /** A keystroke's code is read for the check, the controls and the run, so it is remembered. */
  private static final Map<List<Object>, Program> PROGRAMS = new ConcurrentHashMap<>();

  /** Throws {@link Refusal} for code that cannot be run. */
  static Rule of(Settings settings, TextParameter code) {
    Map<String, Double> values = Values.parse(settings.get(VALUES));
    UserChoices choices =
        new UserChoices(
            settings.get(FOLLOW),
            settings.get(TARGET_NAME),
            settings.get(AXIS),
            Set.copyOf(values.keySet()));
    if (PROGRAMS.size() > MOST_REMEMBERED) {
      PROGRAMS.clear();
    }
    Program program =
        PROGRAMS.computeIfAbsent(
            List.of(settings.get(code), choices), key -> new Program(settings.get(code), choices));
    double fixedFps = code.equals(CODE) ? settings.get(FIXED_FPS) : 0;
    return new Rule(
        program, settings.get(FROM), settings.get(TO), values, fixedFps, settings.get(INTERPOLATE));
  }

  /** The code, and then the other code if there is any. */
  static List<Rule> allOf(Settings settings) {
    return settings.get(OTHER_CODE).isBlank()
        ? List.of(of(settings, CODE))
        : List.of(of(settings, CODE), of(settings, OTHER_CODE));
  }

  Reading reading() {
    return program.reading();
  }

  RuleMover start() {
    return new RuleMover(program.start(from, to, values), fixedFps, interpolates);
  }

  /** A run with no hitch. */
  Trajectory run(double fps, double seconds) {
    return Trajectory.of(start(), new Clock(fps, 0, 0, seconds));
  }

  /**
   * Where it is heading, or NaN. An angle that goes the short way may end a turn from its target.
   */
  double target() {
    Program.State state = program.start(from, to, values);
    if (!(Math.abs(state.target()) <= Mover.FARTHEST)) {
      return Double.NaN;
    }
    double turn = reading().fullTurn();
    double way = state.target() - state.position();
    return turn == 0
        ? state.target()
        : state.position() + Angles.wrap(way * 360 / turn) * turn / 360;
  }
}
