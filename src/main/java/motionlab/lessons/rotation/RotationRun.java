package motionlab.lessons.rotation;

import static motionlab.lessons.rotation.RotationLesson.FROM;
import static motionlab.lessons.rotation.RotationLesson.TEXT;
import static motionlab.lessons.rotation.RotationLesson.TIME;
import static motionlab.lessons.rotation.RotationLesson.TO;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.EulerAngles;
import motionlab.math.Quaternions;
import motionlab.math.Quaternions.Quaternion;
import motionlab.picture.Chart;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** The same turn, made in three ways. */
final class RotationRun implements Run {
  private static final int MOST_PATH_PIECES = 240;

  private final Settings settings;
  private final EulerAngles from;
  private final EulerAngles to;

  private final List<Clock> clocks;

  RotationRun(Settings settings) {
    this.settings = settings;
    from = angles(FROM);
    to = angles(TO);
    clocks = Timing.clocks(settings, Timing.span(settings, settings.get(TIME)));
  }

  private EulerAngles angles(List<NumberParameter> sliders) {
    return new EulerAngles(
        settings.get(sliders.get(0)), settings.get(sliders.get(1)), settings.get(sliders.get(2)));
  }

  Settings settings() {
    return settings;
  }

  /** The angle of the one turn that takes the aircraft from the start to the end. */
  double turnDegrees() {
    return Quaternions.degreesBetween(from.rotation(), to.rotation());
  }

  /** The u of a frame: how much of the motion's duration has passed. */
  double progress(int frame) {
    return Math.min(1, clock().time(frame) / settings.get(TIME));
  }

  EulerAngles anglesAt(double u) {
    return settings.get(RotationLesson.PLAIN_LERP)
        ? from.plainlyTowards(to, u)
        : from.towards(to, u);
  }

  /** Yaw, pitch or roll, by its number. */
  double angleAt(int index, double u) {
    EulerAngles angles = anglesAt(u);
    return index == 0 ? angles.yaw() : index == 1 ? angles.pitch() : angles.roll();
  }

  Quaternion rotationAt(Way way, double u) {
    return switch (way) {
      case EULER -> anglesAt(u).rotation();
      case NLERP -> Quaternions.nlerp(from.rotation(), to.rotation(), u);
      case SLERP -> Quaternions.slerp(from.rotation(), to.rotation(), u);
    };
  }

  double turnedDegrees(Way way, int frame) {
    return degreesBetween(way, 0, frame);
  }

  /** Over the frame, in degrees a second. Frame 0 has nothing before it, and gets NaN. */
  double speed(Way way, int frame) {
    return frame == 0 ? Double.NaN : degreesBetween(way, frame - 1, frame) / clock().dt(frame);
  }

  /** The length of the way taken up to a frame, as the sum of its pieces. */
  double pathDegrees(Way way, int frame) {
    int last = Math.min(frame, clock().frameAt(settings.get(TIME)) + 1);
    int stride = 1 + last / MOST_PATH_PIECES;
    return IntStream.iterate(0, start -> start < last, start -> start + stride)
        .mapToDouble(start -> degreesBetween(way, start, Math.min(last, start + stride)))
        .sum();
  }

  private IntStream frames() {
    return IntStream.rangeClosed(1, clock().lastFrame());
  }

  private double degreesBetween(Way way, int firstFrame, int secondFrame) {
    return Quaternions.degreesBetween(
        rotationAt(way, progress(firstFrame)), rotationAt(way, progress(secondFrame)));
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return Arrays.stream(Way.values()).map(Way::id).toList();
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    return Arrays.stream(Way.values()).mapToDouble(way -> turnedDegrees(way, frame)).toArray();
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new RotationCharts(this).chart(id);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    return Edit.of(TIME, TIME.snap(x));
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new RotationScene(this, request).picture();
  }

  @Override
  public Working formula(double seconds) {
    int frame = clock().frameAt(seconds);
    double u = progress(frame);
    double omega = Quaternions.arcRadians(from.rotation(), to.rotation());
    return Working.of(
        "",
        Way.SLERP.id(),
        TEXT.get("formula"),
        Working.Term.brief(Quaternions.slerpWeight(omega, 1 - u), Way.SLERP.colour),
        Working.Term.brief(Quaternions.slerpWeight(omega, u), Way.SLERP.colour),
        Math.round(turnedDegrees(Way.SLERP, frame)),
        Math.round(turnDegrees()));
  }

  @Override
  public List<Working> workings(double seconds) {
    int frame = clock().frameAt(seconds);
    double u = progress(frame);
    List<Object> angles = new ArrayList<>(List.of(u));
    for (int i = 0; i < 3; i++) {
      angles.addAll(
          List.of(
              settings.term(FROM.get(i)),
              TO.get(i).term(angleAt(i, 1) - angleAt(i, 0)),
              TO.get(i).term(angleAt(i, u))));
    }
    Quaternion a = from.rotation();
    Quaternion b = Quaternions.nearer(a, to.rotation());
    double omega = Quaternions.arcRadians(a, b);
    return List.of(
        Working.of(
            TEXT.get("working.progress"),
            "",
            "u = min(1, {0} / {1}) = {2}",
            clock().time(frame),
            settings.term(TIME),
            u),
        Working.of(
            Way.EULER.label(),
            Way.EULER.id(),
            "({1}, {4}, {7}) + {0}·({2}, {5}, {8}) = ({3}°, {6}°, {9}°)",
            angles.toArray()),
        Working.of(
            TEXT.get("working.ends"),
            "",
            "a = {0},  b = {1},  Ω = {2}°",
            text(a),
            text(b),
            Math.toDegrees(omega)),
        Working.of(
            Way.NLERP.label(),
            Way.NLERP.id(),
            "({0}·a + {1}·b) / {2} = {3}",
            1 - u,
            u,
            Quaternions.magnitude(Quaternions.weightedSum(a, 1 - u, b, u)),
            new Working.Term(text(rotationAt(Way.NLERP, u)), Way.NLERP.colour, "")),
        Working.of(
            Way.SLERP.label(),
            Way.SLERP.id(),
            "{0}·a + {1}·b = {2}",
            Quaternions.slerpWeight(omega, 1 - u),
            Quaternions.slerpWeight(omega, u),
            new Working.Term(text(rotationAt(Way.SLERP, u)), Way.SLERP.colour, "")));
  }

  private static String text(Quaternion q) {
    return DoubleStream.of(q.x(), q.y(), q.z(), q.w())
        .mapToObj(part -> Decimal.rounded(part, 3))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    double even = turnDegrees() / settings.get(TIME);
    double fastest = frames().mapToDouble(frame -> speed(Way.NLERP, frame)).max().orElse(even);
    return Map.of(
        "euler-path",
        pathDegrees(Way.EULER, clock().lastFrame()),
        "slerp-path",
        pathDegrees(Way.SLERP, clock().lastFrame()),
        "even-speed",
        even,
        "nlerp-fastest",
        fastest,
        "nlerp-excess",
        even == 0 ? 0 : 100 * (fastest / even - 1));
  }

  @Override
  public Snippet snippet() {
    return Snippet.of(RotationExample.class)
        .calling(
            settings.get(RotationLesson.PLAIN_LERP) ? "Morph.lerp" : "Angles.lerpAngle",
            "Angles.lerpAngle")
        .with("TIME", settings.get(TIME))
        .with("FROM", from.yaw(), from.pitch(), from.roll())
        .with("TO", to.yaw(), to.pitch(), to.roll());
  }
}
