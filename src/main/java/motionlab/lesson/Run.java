package motionlab.lesson;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import motionlab.picture.Chart;
import motionlab.picture.Mesh;
import motionlab.picture.ScenePicture;
import motionlab.picture.Table;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A lesson replayed with one set of settings. Everything that is shown or exported comes from here.
 * Several threads may use a run at once, so it does not change once made.
 */
public interface Run {
  /** From {@link Timing#clocks}. */
  List<Clock> clocks();

  /** The lesson's own columns of the table. */
  List<String> columns();

  /** The cells of those columns, NaN for an empty one. The index counts {@link #clocks}. */
  double[] cells(int clockIndex, int frame);

  /** The time matters only to a chart that {@link Lesson#chartMoves}. */
  Chart chart(String id, double seconds);

  ScenePicture scene(SceneRequest request);

  /** The lesson's one formula with this frame's numbers, short enough for one line. */
  default Working formula(double seconds) {
    return workings(seconds).get(0);
  }

  /** The arithmetic of the frame on screen, from the numbers that the simulation itself used. */
  List<Working> workings(double seconds);

  /** The code that the lesson runs, to show and to copy, with the present constants. */
  Snippet snippet();

  /** Figures beyond the table's that guided steps may quote, by name. */
  default Map<String, Double> facts(double seconds) {
    return Map.of();
  }

  /** What may be wrong with the user's input, although it can be shown. */
  default List<String> warnings() {
    return List.of();
  }

  /** What dragging one of the chart's handles to x, y changes. */
  default Edit dragHandle(String handleId, double x, double y) {
    return Edit.NONE;
  }

  /** What a click at a point of the scene changes. */
  default Edit click(SceneRequest request, double x, double y) {
    return Edit.NONE;
  }

  /** Takes over a drag that starts at a point of the scene, which would otherwise orbit. */
  default Optional<Drag> grab(SceneRequest request, double x, double y) {
    return Optional.empty();
  }

  /** The geometry for an OBJ export, in a lesson that {@link Lesson#hasMesh}. */
  default Mesh mesh(double seconds) {
    throw new UnsupportedOperationException("This lesson has no mesh");
  }

  /** The clock that the timeline steps by. */
  default Clock clock() {
    return clocks().get(0);
  }

  /** One cell of the table, at the frame that is on screen then. */
  default double cell(String column, int clockIndex, double seconds) {
    return cells(clockIndex, clocks().get(clockIndex).frameAt(seconds))[columns().indexOf(column)];
  }

  /** A row for each frame of the first clock, then of the second. */
  default Table table() {
    List<String> header =
        Stream.concat(Stream.of("fps", "frame", "t"), columns().stream()).toList();
    int firstRows = clock().lastFrame() + 1;
    return new Table(
        header,
        clocks().stream().mapToInt(clock -> clock.lastFrame() + 1).sum(),
        row -> {
          int index = row < firstRows ? 0 : 1;
          int frame = row - index * firstRows;
          Clock clock = clocks().get(index);
          return ArrayUtils.addAll(
              new double[] {clock.fps(), frame, clock.time(frame)}, cells(index, frame));
        });
  }
}
