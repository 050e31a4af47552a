package motionlab.lessons.blend;

import java.util.List;
import java.util.Locale;
import motionlab.math.BlendCurve;
import motionlab.math.CameraMode;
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
  static final List<BlendCurve> CURVES =
      List.of(BlendCurve.LINEAR, BlendCurve.EASE_IN, BlendCurve.EASE_OUT, BlendCurve.EASE_IN_OUT);
  static final ModeControls FOLLOW =
      of(
          Colour.GREEN,
          Dash.SOLID,
          new CameraMode(
              "follow",
              new CameraMode.Boom(4, 0, 0.5),
              0,
              80,
              -89,
              89,
              new CameraMode.Transition(0.5, BlendCurve.EASE_OUT, 4)));
  static final ModeControls AIM =
      of(
          Colour.PURPLE,
          Dash.DASHED,
          new CameraMode(
              "aim",
              new CameraMode.Boom(1.2, 0.6, 0.1),
              0,
              30,
              -60,
              60,
              new CameraMode.Transition(0.5, BlendCurve.EASE_OUT, 4)));
  static final ModeControls OVERHEAD =
      of(
          Colour.ORANGE,
          Dash.DOTTED,
          new CameraMode(
              "overhead",
              new CameraMode.Boom(12, 0, 0),
              90,
              60,
              -89,
              -60,
              new CameraMode.Transition(1, BlendCurve.EASE_IN_OUT, 2)));
  static final List<ModeControls> ALL = List.of(FOLLOW, AIM, OVERHEAD);
  static final List<String> NAMES = ALL.stream().map(ModeControls::name).toList();

  private static ModeControls of(Colour colour, Dash dash, CameraMode initial) {
    String prefix = initial.name() + "-";
    return new ModeControls(
        initial.name(),
        colour,
        dash,
        NumberParameter.of(prefix + "back", initial.boom().back(), 0, 20, 0.1, "m")
            .coloured(colour),
        NumberParameter.of(prefix + "side", initial.boom().side(), -5, 5, 0.1, "m")
            .coloured(colour),
        NumberParameter.of(prefix + "up", initial.boom().up(), -5, 5, 0.1, "m").coloured(colour),
        NumberParameter.of(prefix + "turn", initial.turn(), -180, 180, 1, "°").coloured(colour),
        NumberParameter.of(prefix + "fov", initial.fov(), 5, 150, 1, "°").coloured(colour),
        NumberParameter.of(prefix + "pitch-min", initial.minPitch(), -89, 89, 1, "°")
            .coloured(colour),
        NumberParameter.of(prefix + "pitch-max", initial.maxPitch(), -89, 89, 1, "°")
            .coloured(colour),
        NumberParameter.of(prefix + "time", initial.transition().seconds(), 0, 5, 0.05, "s")
            .coloured(colour),
        new ChoiceParameter(
            prefix + "curve",
            word(initial.transition().curve()),
            CURVES.stream().map(ModeControls::word).toList()),
        NumberParameter.of(prefix + "exponent", initial.transition().exponent(), 0.25, 8, 0.25, "")
            .coloured(colour));
  }

  static ModeControls named(String name) {
    return ALL.get(NAMES.indexOf(name));
  }

  /** A curve as the user writes it. */
  static String word(BlendCurve curve) {
    return curve.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  CameraMode mode(Settings settings) {
    return new CameraMode(
        name,
        new CameraMode.Boom(settings.get(back), settings.get(side), settings.get(up)),
        settings.get(turn),
        settings.get(fov),
        settings.get(pitchMin),
        settings.get(pitchMax),
        new CameraMode.Transition(
            settings.get(time),
            CURVES.get(curve.options().indexOf(settings.get(curve))),
            settings.get(exponent)));
  }

  /** Its column and its series. */
  String shareId() {
    return "share-" + name;
  }
}
