package motionlab.lessons.shake;

import java.util.List;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Widget;
import motionlab.math.SineShake;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/** The controls of one wave, and how its curve is drawn. Waves count from 1. */
record WaveRow(
    int number,
    NumberParameter freq,
    NumberParameter amp,
    NumberParameter phase,
    FlagParameter muted,
    Colour colour,
    Dash dash,
    Marker marker) {
  static final NumberParameter COUNT = NumberParameter.whole("waves", 3, 1, 8, "");

  // No two share a marker. The hues that would be taken for the sum's, or the drift's, come last.
  static final List<WaveRow> ALL =
      List.of(
          of(1, ShakeSetup.USUAL_WAVES.get(0), Colour.PURPLE, Dash.SOLID, Marker.CIRCLE),
          of(2, ShakeSetup.USUAL_WAVES.get(1), Colour.ORANGE, Dash.DASHED, Marker.SQUARE),
          of(3, ShakeSetup.USUAL_WAVES.get(2), Colour.SKY, Dash.DOTTED, Marker.TRIANGLE),
          of(4, faint(19), Colour.YELLOW, Dash.DASH_DOT, Marker.DIAMOND),
          of(5, faint(23), Colour.TEXT, Dash.LONG_DASH, Marker.HOLLOW_CIRCLE),
          of(6, faint(29), Colour.GREEN, Dash.SOLID, Marker.HOLLOW_SQUARE),
          of(7, faint(31), Colour.VERMILION, Dash.DASHED, Marker.HOLLOW_TRIANGLE),
          of(8, faint(37), Colour.BLUE, Dash.DOTTED, Marker.HOLLOW_DIAMOND));

  private static SineShake.Wave faint(double hertz) {
    return new SineShake.Wave(hertz, 1, 0);
  }

  private static WaveRow of(
      int number, SineShake.Wave wave, Colour colour, Dash dash, Marker marker) {
    return new WaveRow(
        number,
        NumberParameter.of("freq" + number, wave.hertz(), 0, 60, 0.5, "Hz")
            .limits(0, 500)
            .coloured(colour),
        NumberParameter.of("amp" + number, wave.amplitude(), 0, 50, 0.1, "cm")
            .limits(0, 1000)
            .coloured(colour),
        NumberParameter.of("phase" + number, wave.phaseRadians(), 0, 2 * Math.PI, 0.01, "rad")
            .limits(-100, 100)
            .coloured(colour),
        new FlagParameter("mute" + number, false),
        colour,
        dash,
        marker);
  }

  static Widget widget() {
    return new Widget.Rows(
        "wave",
        COUNT,
        ALL.stream()
            .map(row -> new Widget.Rows.Row(List.of(row.freq, row.amp, row.phase), row.muted))
            .toList());
  }

  static List<WaveRow> inUse(Settings settings) {
    return ALL.subList(0, settings.whole(COUNT));
  }

  static List<WaveRow> unmuted(Settings settings) {
    return inUse(settings).stream().filter(row -> !settings.get(row.muted)).toList();
  }

  /** Its column and its series. */
  String id() {
    return "wave" + number;
  }

  String label() {
    return ShakeLesson.TEXT.get("wave", number);
  }

  /** A muted wave has no amplitude. */
  SineShake.Wave wave(Settings settings) {
    return new SineShake.Wave(
        settings.get(freq), settings.get(muted) ? 0 : settings.get(amp), settings.get(phase));
  }
}
