package motionlab.lessons.blend;

import static motionlab.lessons.blend.BlendLesson.TEXT;

import java.util.List;
import motionlab.math.BlendCurve;
import motionlab.math.CameraModes.Aim;
import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Offset;
import motionlab.math.CameraModes.Transition;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/** The parameters of one camera mode, named MODE-NAME, and its colour. */
record ModeControls(
    String name,
    Colour colour,
    Dash dash,
    NumberParameter back,
    NumberParameter side,
    NumberParameter up,
    NumberParameter turn,
    NumberParameter fov,
    NumberParameter pitchMin,
    NumberParameter pitchMax,
    NumberParameter time,
    ChoiceParameter curve,
    NumberParameter exponent) {
  /** As the user writes them, in the order of their numbers in {@link BlendCurve}. */
  static final List<String> CURVES = List.of("linear", "ease-in", "ease-out", "ease-in-out");

  static final ModeControls FOLLOW =
      of(
          "follow",
          Colour.GREEN,
          Dash.SOLID,
          new Offset(4, 0, 0.5),
          new Aim(0, 80, -89, 89),
          new Transition(0.5, BlendCurve.EASE_OUT, 4));
  static final ModeControls AIM =
      of(
          "aim",
          Colour.PURPLE,
          Dash.DASHED,
          new Offset(1.2, 0.6, 0.1),
          new Aim(0, 30, -60, 60),
          new Transition(0.5, BlendCurve.EASE_OUT, 4));
  static final ModeControls OVERHEAD =
      of(
          "overhead",
          Colour.ORANGE,
          Dash.DOTTED,
          new Offset(12, 0, 0),
          new Aim(90, 60, -89, -60),
          new Transition(1, BlendCurve.EASE_IN_OUT, 2));
  static final List<ModeControls> ALL = List.of(FOLLOW, AIM, OVERHEAD);
  static final List<String> NAMES = ALL.stream().map(ModeControls::name).toList();

  private static ModeControls of(
      String name, Colour colour, Dash dash, Offset offset, Aim aim, Transition transition) {
    String prefix = name + "-";
    return new ModeControls(
        name,
        colour,
        dash,
        NumberParameter.of(prefix + "back", offset.back(), 0, 20, 0.1, "m").coloured(colour),
        NumberParameter.of(prefix + "side", offset.side(), -5, 5, 0.1, "m").coloured(colour),
        NumberParameter.of(prefix + "up", offset.up(), -5, 5, 0.1, "m").coloured(colour),
        NumberParameter.of(prefix + "turn", aim.turn(), -180, 180, 1, "°").coloured(colour),
        NumberParameter.of(prefix + "fov", aim.fov(), 5, 150, 1, "°").coloured(colour),
        NumberParameter.of(prefix + "pitch-min", aim.minPitch(), -89, 89, 1, "°").coloured(colour),
        NumberParameter.of(prefix + "pitch-max", aim.maxPitch(), -89, 89, 1, "°").coloured(colour),
        NumberParameter.of(prefix + "time", transition.seconds(), 0, 5, 0.05, "s").coloured(colour),
        new ChoiceParameter(prefix + "curve", CURVES.get(transition.curve()), CURVES),
        NumberParameter.of(prefix + "exponent", transition.exponent(), 0.25, 8, 0.25, "")
            .coloured(colour));
  }

  static ModeControls named(String name) {
    return ALL.get(NAMES.indexOf(name));
  }

  static ModeControls of(Mode mode) {
    return ALL.get(mode.id());
  }

  Mode mode(Settings settings) {
    return new Mode(
        NAMES.indexOf(name),
        new Offset(settings.get(back), settings.get(side), settings.get(up)),
        new Aim(
            settings.get(turn), settings.get(fov), settings.get(pitchMin), settings.get(pitchMax)),
        new Transition(
            settings.get(time), CURVES.indexOf(settings.get(curve)), settings.get(exponent)));
  }

  String label() {
    return TEXT.get("mode." + name);
  }

  static String curveLabel(int curve) {
    return TEXT.get("curve." + CURVES.get(curve));
  }

  /** Its column and its series. */
  String shareId() {
    return "share-" + name;
  }
}
