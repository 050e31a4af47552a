package motionlab.lessons.swirl;

import static motionlab.lessons.swirl.SwirlLesson.ANGLE;
import static motionlab.lessons.swirl.SwirlLesson.HALF_SIZE;
import static motionlab.lessons.swirl.SwirlLesson.INNER;
import static motionlab.lessons.swirl.SwirlLesson.OUTER;
import static motionlab.lessons.swirl.SwirlLesson.PROBE_X;
import static motionlab.lessons.swirl.SwirlLesson.PROBE_Y;
import static motionlab.lessons.swirl.SwirlLesson.REACH;
import static motionlab.lessons.swirl.SwirlLesson.SPEED;
import static motionlab.lessons.swirl.SwirlLesson.TEXT;
import static motionlab.lessons.swirl.SwirlLesson.TURN;
import static motionlab.lessons.swirl.SwirlLesson.WEIGHT;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Polar;
import motionlab.math.Swirl;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;

/** The swirl at each frame, followed by its probe. */
final class SwirlRun implements Run {
  private final Settings settings;
  private final Swirl swirl;
  private final List<Clock> clocks;

  SwirlRun(Settings settings) {
    this.settings = settings;
    swirl = new Swirl(settings.get(INNER), settings.get(OUTER), settings.get(REACH));
    clocks = Timing.clocks(settings, settings.get(Timing.SPAN));
  }

  Settings settings() {
    return settings;
  }

  Swirl swirl() {
    return swirl;
  }

  double angleDegrees(int frame) {
    return settings.get(ANGLE) + settings.get(SPEED) * clock().time(frame);
  }

  Swirl.Move probeAt(int frame) {
    return swirl.move(settings.get(PROBE_X), settings.get(PROBE_Y), angleDegrees(frame));
  }

  double cornerRadius() {
    return Polar.of(settings.get(HALF_SIZE), settings.get(HALF_SIZE)).r();
  }

  double cornerWeight() {
    return swirl.weight(cornerRadius());
  }

  /** The turns at the centre and at r, at both ends of the timeline. All others lie between. */
  double[] extremeTurns(double r) {
    return DoubleStream.of(angleDegrees(0), angleDegrees(clock().lastFrame()))
        .flatMap(angle -> DoubleStream.of(swirl.turnDegrees(0, angle), swirl.turnDegrees(r, angle)))
        .toArray();
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return List.of("angle", "r", "theta", "weight", "x", "y");
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    Swirl.Move move = probeAt(frame);
    return new double[] {
      angleDegrees(frame),
      move.before().r(),
      move.before().thetaDegrees(),
      move.weight(),
      move.after().x(),
      move.after().y()
    };
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new SwirlCharts(this).chart(id, clock().frameAt(seconds));
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    return handleId.equals(INNER.name())
        ? Edit.of(INNER, INNER.snap(y))
        : Edit.of(OUTER, OUTER.snap(y)).and(REACH, REACH.snap(x));
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new SwirlScene(this, request).picture();
  }

  @Override
  public Edit click(SceneRequest request, double x, double y) {
    double angle = angleDegrees(clock().frameAt(request.seconds()));
    // The user points at where a point has landed; the opposite swirl tells where it came from.
    return new SwirlScene(this, request)
        .pointUnder(x, y)
        .map(landed -> swirl.move(landed.x, landed.y, -angle).after())
        .map(from -> Edit.of(PROBE_X, PROBE_X.snap(from.x())).and(PROBE_Y, PROBE_Y.snap(from.y())))
        .orElse(Edit.NONE);
  }

  @Override
  public Working formula(double seconds) {
    int frame = clock().frameAt(seconds);
    Swirl.Move move = probeAt(frame);
    return Working.of(
        "",
        TURN,
        TEXT.get("formula"),
        Working.Term.brief(move.before().thetaDegrees(), Colour.TEXT),
        Working.Term.brief(angleDegrees(frame), ANGLE.colour()),
        Working.Term.brief(move.weight(), OUTER.colour()),
        Working.Term.brief(move.after().thetaDegrees(), Colour.TEXT));
  }

  @Override
  public List<Working> workings(double seconds) {
    int frame = clock().frameAt(seconds);
    Swirl.Move move = probeAt(frame);
    Polar before = move.before();
    Polar after = move.after();
    Working.Term angle = ANGLE.term(angleDegrees(frame));
    return List.of(
        Working.of(
            TEXT.get("working.polar"),
            "r",
            "(x, y) = ({0}, {1})  →  (r, θ) = ({2}, {3}°)",
            settings.term(PROBE_X),
            settings.term(PROBE_Y),
            before.r(),
            before.thetaDegrees()),
        Working.of(
            TEXT.get("working.weight"),
            WEIGHT,
            "w = {0} + ({1} − {0})·{2} / {3} = {4}",
            settings.term(INNER),
            settings.term(OUTER),
            before.r(),
            settings.term(REACH),
            move.weight()),
        Working.of(
            TEXT.get("working.angle"),
            "plain",
            "A = {0} + {1}·{2} = {3}°",
            settings.term(ANGLE),
            settings.term(SPEED),
            clock().time(frame),
            angle),
        Working.of(
            TEXT.get("working.turn"),
            TURN,
            "θ′ = {0} + {1}·{2}  →  (r, θ′) = ({3}, {4}°)",
            before.thetaDegrees(),
            angle,
            move.weight(),
            after.r(),
            after.thetaDegrees()),
        Working.of(
            TEXT.get("working.back"),
            "x",
            "(x′, y′) = {0}·(cos {1}°, sin {1}°) = ({2}, {3})",
            after.r(),
            after.thetaDegrees(),
            Working.Term.of(after.x(), PROBE_X.colour()),
            Working.Term.of(after.y(), PROBE_Y.colour())));
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    int frame = clock().frameAt(seconds);
    return Map.of(
        "turn",
        probeAt(frame).turnDegrees(),
        "centre-turn",
        swirl.turnDegrees(0, angleDegrees(frame)),
        "corner-turn",
        swirl.turnDegrees(cornerRadius(), angleDegrees(frame)));
  }

  @Override
  public Snippet snippet() {
    return Snippet.of(SwirlExample.class)
        .with("ANGLE", settings.get(ANGLE))
        .with("SPEED", settings.get(SPEED))
        .with("INNER", settings.get(INNER))
        .with("OUTER", settings.get(OUTER))
        .with("REACH", settings.get(REACH));
  }
}
