package motionlab.lessons.rotation;

import static motionlab.lessons.rotation.RotationLesson.ANGLES;
import static motionlab.lessons.rotation.RotationLesson.ANGLE_COLOURS;
import static motionlab.lessons.rotation.RotationLesson.ANGLE_NAMES;
import static motionlab.lessons.rotation.RotationLesson.SPEED;
import static motionlab.lessons.rotation.RotationLesson.TEXT;
import static motionlab.lessons.rotation.RotationLesson.TIME;
import static motionlab.lessons.rotation.RotationLesson.TURNED;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import motionlab.lesson.Clock;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Handle;
import motionlab.picture.Marker;
import motionlab.picture.Series;

/** How fast and how far each way turns, and the Euler angles themselves. */
record RotationCharts(RotationRun run) {
  private static final List<Dash> ANGLE_DASHES = List.of(Dash.SOLID, Dash.DASHED, Dash.DOTTED);

  Chart chart(String id) {
    double time = run.settings().get(TIME);
    double turn = run.turnDegrees();
    Chart chart =
        switch (id) {
          case TURNED ->
              chart(TEXT.get("summary.turned", turn), TURNED, "°", eachWay(run::turnedDegrees));
          case ANGLES ->
              chart(
                  TEXT.get(
                      "summary.angles", run.angleAt(0, 1), run.angleAt(1, 1), run.angleAt(2, 1)),
                  ANGLES,
                  "°",
                  angles());
          default ->
              chart(TEXT.get("summary.speed", turn / time), SPEED, "°/s", eachWay(run::speed));
        };
    return chart.plusHandles(
        List.of(
            new Handle(
                TIME.name(),
                time,
                id.equals(TURNED) ? turn : 0,
                Handle.Freedom.SIDEWAYS,
                TIME.colour())));
  }

  private Chart chart(String summary, String id, String unit, List<Series> series) {
    return Chart.overTime(
        summary,
        run.clock().spanSeconds(),
        Axis.covering(TEXT.get("axis." + id), unit, series, 0, 1),
        series);
  }

  private List<Series> eachWay(ToDoubleBiFunction<Way, Integer> atFrame) {
    Clock clock = run.clock();
    return Arrays.stream(Way.values())
        .map(
            way ->
                Series.of(
                        way.id(),
                        way.label(),
                        clock.times(),
                        clock.perFrame(frame -> atFrame.applyAsDouble(way, frame)),
                        way.colour)
                    .styled(way.dash, way.marker))
        .toList();
  }

  private List<Series> angles() {
    Clock clock = run.clock();
    return IntStream.range(0, 3)
        .mapToObj(
            i ->
                Series.of(
                        ANGLE_NAMES.get(i),
                        TEXT.get("angle." + ANGLE_NAMES.get(i)),
                        clock.times(),
                        clock.perFrame(frame -> run.angleAt(i, run.progress(frame))),
                        ANGLE_COLOURS.get(i))
                    .styled(ANGLE_DASHES.get(i), Marker.NONE))
        .toList();
  }
}
