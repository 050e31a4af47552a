package motionlab.lessons.blend;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.lesson.Snippet;
import motionlab.settings.Event;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/** The stack as code to take away. */
final class BlendSnippet {
  private static final String CURVES_AND_SHARES =
      """

      // The stack, from the top down. Alphas and weights are by mode.
      static int depth = 1;
      static int[] order = {0, 0, 0};
      static double[] alphas = {1.0, 0.0, 0.0};
      static double[] weights = {1.0, 0.0, 0.0};

      // With the exponent 1 / e, each curve is its own inverse.
      static double curve(int mode, double a, double e) {
        if (CURVES[mode] == 0) return a;
        if (CURVES[mode] == 1) return Math.pow(a, e);
        if (CURVES[mode] == 2) return 1 - Math.pow(1 - a, e);
        return a < 0.5 ? Math.pow(2 * a, e) / 2 : 1 - Math.pow(2 - 2 * a, e) / 2;
      }

      static void setWeight(int mode, double weight) {
        weights[mode] = weight;
        alphas[mode] = curve(mode, weight, 1 / EXPONENTS[mode]);
      }

      static double share(int mode) {
        double letThrough = 1;
        for (int i = 0; i < depth; i++) {
          if (order[i] == mode) return letThrough * weights[mode];
          letThrough *= 1 - weights[order[i]];
        }
        return 0;
      }

      static void push(int mode) {
        if (order[0] == mode) return;
        double[] shares = {share(0), share(1), share(2)};
        int place = 0;
        while (place < depth && order[place] != mode) place++;
        if (place == depth) depth++;
        for (int i = place; i > 0; i--) order[i] = order[i - 1];
        order[0] = mode;
        setWeight(mode, TIMES[mode] == 0 ? 1 : shares[mode]);
      """;

  private static final String CLASSIC_ENDING =
      """
        // Classic: with three modes blending, this can make the view jump.
        setWeight(order[depth - 1], 1);
      }
      """;

  private static final String SEAMLESS_ENDING =
      """
        // Seamless: every mode keeps its share.
        double sum = 0;
        for (int i = depth - 1; i > 0; i--) {
          sum += shares[order[i]];
          setWeight(order[i], sum == 0 ? 1 : shares[order[i]] / sum);
        }
      }
      """;

  private static final String UPDATE_AND_BLEND =
      """

      static void update(double dt) {
        for (int i = 0; i < depth; i++) {
          int mode = order[i];
          alphas[mode] = TIMES[mode] == 0 ? 1 : alphas[mode] + dt / TIMES[mode];
          if (alphas[mode] >= 1 - 1e-9) {
            alphas[mode] = 1;
            depth = i + 1;
          }
          weights[mode] = curve(mode, alphas[mode], EXPONENTS[mode]);
        }
      }

      static double wrap(double degrees) {
        return degrees - 360 * Math.ceil((degrees - 180) / 360);
      }

      // Blends one number of each mode's view: a field of view, a coordinate or an angle.
      static double blend(double[] byMode, boolean shortWay) {
        double result = byMode[order[depth - 1]];
        for (int i = depth - 2; i >= 0; i--) {
          double gap = byMode[order[i]] - result;
          result += weights[order[i]] * (shortWay ? wrap(gap) : gap);
        }
        return result;
      }

      // A mode holds the player's pitch within its limits, measured round the circle.
      static double modePitch(int mode, double playerPitch) {
        double middle = (PITCH_MINS[mode] + PITCH_MAXES[mode]) / 2;
        double pitch = middle + wrap(playerPitch - middle);
        return Math.max(PITCH_MINS[mode], Math.min(PITCH_MAXES[mode], pitch));
      }

      // Where a mode puts the camera, in metres from the player's eyes. Axis 0 is x (right), 1 is
      // y (up) and 2 is z (backwards).
      static double modeOffset(int mode, int axis, double playerPitch, double playerYaw) {
        double pitch = modePitch(mode, playerPitch) * Math.PI / 180;
        double yaw = (playerYaw + TURNS[mode]) * Math.PI / 180;
        double behind = BACKS[mode] * Math.cos(pitch) + UPS[mode] * Math.sin(pitch);
        if (axis == 0) return SIDES[mode] * Math.cos(yaw) - behind * Math.sin(yaw);
        if (axis == 1) return UPS[mode] * Math.cos(pitch) - BACKS[mode] * Math.sin(pitch);
        return SIDES[mode] * Math.sin(yaw) + behind * Math.cos(yaw);
      }

      static double cameraOffset(int axis, double playerPitch, double playerYaw) {
        double[] byMode = {0, 0, 0};
        for (int m = 0; m < 3; m++) byMode[m] = modeOffset(m, axis, playerPitch, playerYaw);
        return blend(byMode, false);
      }

      static double cameraPitch(double playerPitch) {
        double[] byMode = {0, 0, 0};
        for (int m = 0; m < 3; m++) byMode[m] = modePitch(m, playerPitch);
        return blend(byMode, true);
      }

      // An example: call once a frame, with the time at its end. Returns the field of view.
      static int pushed = 0;

      static double tick(double t, double dt) {
        while (PUSH_TIMES[pushed] <= t - dt + 1e-9) push(PUSH_MODES[pushed++]);
        update(dt);
        return blend(FOVS, false);
      }
      """;

  private BlendSnippet() {}

  static Snippet of(Settings settings) {
    boolean seamless = settings.is(BlendLesson.STACK, BlendLesson.SEAMLESS);
    List<Event> pushes = BlendLesson.PUSHES.inOrder(settings);
    String code =
        "// Modes: 0 follow, 1 aim, 2 overhead. Curves: 0 linear, 1 in, 2 out, 3 in-out.\n"
            + byMode("TIMES", settings, ModeControls::time)
            + byMode("EXPONENTS", settings, ModeControls::exponent)
            + byMode("FOVS", settings, ModeControls::fov)
            + byMode("TURNS", settings, ModeControls::turn)
            + byMode("BACKS", settings, ModeControls::back)
            + byMode("SIDES", settings, ModeControls::side)
            + byMode("UPS", settings, ModeControls::up)
            + byMode("PITCH_MINS", settings, ModeControls::pitchMin)
            + byMode("PITCH_MAXES", settings, ModeControls::pitchMax)
            + array(
                "int",
                "CURVES",
                ModeControls.ALL.stream()
                    .map(
                        mode ->
                            ModeControls.CURVES.indexOf(mode.mode(settings).transition().curve())))
            + "\n// The pushes, and a last one that never comes.\n"
            + array(
                "double",
                "PUSH_TIMES",
                Stream.concat(pushes.stream().map(Event::seconds), Stream.of(1e30))
                    .map(Snippet::literal))
            + array(
                "int",
                "PUSH_MODES",
                Stream.concat(
                    pushes.stream().map(push -> ModeControls.NAMES.indexOf(push.word())),
                    Stream.of(0)))
            + CURVES_AND_SHARES
            + (seamless ? SEAMLESS_ENDING : CLASSIC_ENDING)
            + UPDATE_AND_BLEND;
    return new Snippet(code, columns(settings, seamless), false);
  }

  private static List<Map.Entry<String, String>> columns(Settings settings, boolean seamless) {
    String pitch = Snippet.literal(settings.get(BlendLesson.PITCH));
    String yaw =
        "%s + %s * t"
            .formatted(
                Snippet.literal(settings.get(BlendLesson.YAW)),
                Snippet.literal(settings.get(BlendLesson.SPIN)));
    IntFunction<String> offset = axis -> "cameraOffset(%s, %s, %s)".formatted(axis, pitch, yaw);
    return List.of(
        Map.entry("fov", "tick(t, dt)"),
        Map.entry("x", offset.apply(0)),
        Map.entry("y", offset.apply(1) + " + " + Snippet.literal(Replay.EYE_HEIGHT_METRES)),
        Map.entry(
            "z", offset.apply(2) + " - t * " + Snippet.literal(settings.get(BlendLesson.WALK))),
        Map.entry("pitch", "cameraPitch(" + pitch + ")"),
        Map.entry("yaw", "wrap(%s + blend(TURNS, %s))".formatted(yaw, !seamless)),
        Map.entry("depth", "depth"),
        Map.entry("share-follow", "share(0)"),
        Map.entry("share-aim", "share(1)"),
        Map.entry("share-overhead", "share(2)"));
  }

  private static String byMode(
      String name, Settings settings, Function<ModeControls, NumberParameter> parameter) {
    return array(
        "double",
        name,
        ModeControls.ALL.stream().map(parameter).map(settings::get).map(Snippet::literal));
  }

  private static String array(String type, String name, Stream<?> values) {
    return "static %s[] %s = {%s};\n"
        .formatted(type, name, values.map(String::valueOf).collect(Collectors.joining(", ")));
  }
}
