package motionlab.code;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import motionlab.lesson.Run;
import motionlab.lesson.Snippet;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/**
 * For some columns of a lesson's table, an expression in its copied code that gives the cell. They
 * are evaluated in order, once a frame from frame 1 on. They may use t, dt, and in braces a column
 * or a fact of the run at that frame.
 */
record TableExpressions(Settings settings, Run run) {
  List<Map.Entry<String, String>> of(String lessonId) {
    String[] pairs =
        switch (lessonId) {
          case "divide" ->
              pairs("corrected", "update(" + number("to") + ", dt)", "classic", "classicX");
          case "shift" ->
              pairs(
                  "corrected",
                  "update(" + settings.text(settings.parameter("to")) + ")",
                  "classic",
                  "classicX");
          case "linear", "ease-in-out" ->
              pairs("corrected", "update(TO, dt)", "classic", "countdown.position()");
          case "spring" ->
              pairs(
                  "corrected", "update(" + number("to") + ", dt)", "classic", "stepped.position()");
          case "easing" -> pairs("value", "valueAt(t)");
          case "jump" -> {
            String keys = "({pressed} > 0.0, {held} > 0.0, t, dt)";
            yield pairs(
                "x",
                "moveAcross({direction}, dt)",
                "classic",
                "classic" + keys,
                "corrected",
                "corrected" + keys);
          }
          case "follow" ->
              pairs(
                  "corrected-x",
                  "followX({player-x}, {facing}, dt)",
                  "corrected-y",
                  "followY({player-y}, {stood}, dt)",
                  "classic-x",
                  "classicX(focusX)");
          case "shake" -> shake();
          case "trauma" ->
              pairs(
                  "trauma",
                  "replay(t)",
                  "yaw",
                  "angle(0, t)",
                  "pitch",
                  "angle(1, t)",
                  "roll",
                  "angle(2, t)");
          case "blend" -> blend();
          case "swirl" -> {
            String probe = "swirled(%s, %s, t)".formatted(number("probe-x"), number("probe-y"));
            yield pairs("x", probe + ".x()", "y", probe + ".y()");
          }
          case "morph" ->
              pairs("x", "vertexAt(t).x()", "y", "vertexAt(t).y()", "z", "vertexAt(t).z()");
          case "rotation" ->
              pairs(
                  "euler",
                  "degreesFromStart(byEuler(t))",
                  "nlerp",
                  "degreesFromStart(byNlerp(t))",
                  "slerp",
                  "degreesFromStart(bySlerp(t))");
          default -> throw new AssertionError("Say here what the code of " + lessonId + " gives");
        };
    return IntStream.range(0, pairs.length / 2)
        .mapToObj(i -> Map.entry(pairs[2 * i], pairs[2 * i + 1]))
        .toList();
  }

  private String[] shake() {
    String sinceHit = "-1.0";
    for (Event hit : ((EventsParameter) settings.parameter("hits")).inOrder(settings)) {
      sinceHit =
          "t + 0.000000001 >= %1$s ? t - %1$s : %2$s"
              .formatted(Snippet.literal(hit.seconds()), sinceHit);
    }
    // The calls begin with frame 1, and the drift with frame 0.
    return pairs(
        "offset",
        "correctedHeight(0.0, " + sinceHit + ")",
        "drift",
        "classicHeight(" + sinceHit + ") + " + Snippet.literal(run.cell("drift", 0, 0)));
  }

  private String[] blend() {
    String yaw = number("yaw") + " + " + number("spin") + " * t";
    String view = "cameraView(%s, %s)".formatted(number("pitch"), yaw);
    return pairs(
        "depth",
        "update(t, dt)",
        "x",
        view + ".x()",
        "y",
        view + ".y() + 1.7",
        "z",
        view + ".z() - t * " + number("walk"),
        "pitch",
        view + ".pitch()",
        "yaw",
        "wrap(%s + %s.turn())".formatted(yaw, view),
        "fov",
        view + ".fov()",
        "share-aim",
        "share(stack, stackDepth, 1)");
  }

  private String number(String name) {
    return Snippet.literal(settings.get((NumberParameter) settings.parameter(name)));
  }

  private static String[] pairs(String... columnsAndExpressions) {
    return columnsAndExpressions;
  }
}
