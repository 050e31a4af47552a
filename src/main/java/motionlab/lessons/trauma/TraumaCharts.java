package motionlab.lessons.trauma;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import motionlab.kit.EventHandles;
import motionlab.kit.stage.ShakeSetup;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.text.Messages;

/** The noise against the sines, the trauma itself, and the three angles. */
record TraumaCharts(TraumaRun run) {
  private static final Messages TEXT = TraumaLesson.TEXT;

  Chart chart(String id) {
    return switch (id) {
      case TraumaLesson.TRAUMA -> trauma();
      case TraumaLesson.ANGLES -> angles();
      default -> comparison();
    };
  }

  private Chart comparison() {
    Series noise =
        frames(
                TraumaLesson.PITCH,
                "noise",
                t -> run.degreesAt(CameraAngle.PITCH, t),
                Colour.CORRECTED)
            .styled(Dash.SOLID, Marker.CIRCLE);
    Series sine =
        frames(TraumaLesson.SINE, "sine", run::sineAt, Colour.CLASSIC)
            .styled(Dash.DASHED, Marker.TRIANGLE);
    return withinReach(
        TEXT.get("summary.compare", peak(noise), peak(sine)), "axis.pitch", List.of(sine, noise));
  }

  private Chart angles() {
    List<Series> series =
        List.of(
            angle(CameraAngle.YAW, Dash.DASHED, Marker.TRIANGLE),
            angle(CameraAngle.PITCH, Dash.SOLID, Marker.CIRCLE),
            angle(CameraAngle.ROLL, Dash.DOTTED, Marker.HOLLOW_DIAMOND));
    return withinReach(
        TEXT.get("summary.angles", peak(series.get(0)), peak(series.get(1)), peak(series.get(2))),
        "axis.angle",
        series);
  }

  private Series angle(CameraAngle rotation, Dash dash, Marker marker) {
    String id = rotation.id();
    return frames(id, id, t -> run.degreesAt(rotation, t), rotation.colour()).styled(dash, marker);
  }

  private Chart withinReach(String summary, String axisKey, List<Series> angles) {
    List<Series> series = new ArrayList<>(angles);
    for (int sign : new int[] {1, -1}) {
      series.add(
          smooth(
                  sign > 0 ? TraumaLesson.REACH : "reach-below",
                  sign > 0 ? TEXT.get("reach") : "",
                  t -> sign * run.reachDegrees(run.traumaAt(t)),
                  TraumaLesson.POWER.colour())
              .styled(Dash.LONG_DASH, Marker.NONE)
              .as(Series.Role.DETAIL));
    }
    Axis axis = Axis.covering(TEXT.get(axisKey), "°", series);
    return overTime(summary, axis, series);
  }

  private Chart trauma() {
    Series trauma =
        frames(TraumaLesson.TRAUMA, "trauma", run::traumaAt, TraumaLesson.STRENGTH.colour())
            .styled(Dash.SOLID, Marker.CIRCLE);
    Series intensity =
        smooth(
                TraumaLesson.REACH,
                TEXT.get("intensity", run.settings().get(TraumaLesson.POWER)),
                t -> run.intensity(run.traumaAt(t)),
                TraumaLesson.POWER.colour())
            .styled(Dash.LONG_DASH, Marker.NONE);
    return overTime(
        TEXT.get("summary.trauma", run.hits().count(), peak(trauma), peak(intensity)),
        Axis.covering(TEXT.get("axis.trauma"), "", List.of(), 0, 1),
        List.of(trauma, intensity));
  }

  private Chart overTime(String summary, Axis axis, List<Series> series) {
    return Chart.overTime(summary, run.clock().spanSeconds(), axis, series)
        .plusHandles(
            new EventHandles(TraumaLesson.HITS, run.settings())
                .at(axis.min() + 0.04 * axis.length(), hit -> Colour.TEXT));
  }

  private Series frames(String id, String labelKey, DoubleUnaryOperator value, Colour colour) {
    double[] times = run.clock().times();
    return Series.of(
        id, TEXT.get(labelKey), times, Arrays.stream(times).map(value).toArray(), colour);
  }

  private Series smooth(String id, String label, DoubleUnaryOperator value, Colour colour) {
    double[] times = ShakeSetup.fineTimes(run.clock().spanSeconds(), 1, run.hits());
    return Series.of(id, label, times, Arrays.stream(times).map(value).toArray(), colour);
  }

  private static double peak(Series series) {
    return Arrays.stream(series.ys()).map(Math::abs).max().orElse(0);
  }
}
