package motionlab.lessons.blend;

import static motionlab.lessons.blend.BlendLesson.PUSHES;
import static motionlab.lessons.blend.BlendLesson.TEXT;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.kit.EventHandles;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Angles;
import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Shot;
import motionlab.math.CameraStack.Layer;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import org.joml.Vector3d;

/** The stack, replayed once. */
final class BlendRun implements Run {
  /** The field of view once the next frame's pushes are done, before any time has passed. */
  static final String FOV_AFTER_PUSH = "fov-after-push";

  private static final List<String> COLUMNS =
      Stream.concat(
              Stream.of(
                  "x", "y", "z", "pitch", "yaw", "control-pitch", "control-yaw", "fov", "depth"),
              ModeControls.ALL.stream().map(ModeControls::shareId))
          .toList();

  private final Settings settings;
  private final Replay replay;

  BlendRun(Settings settings) {
    this.settings = settings;
    double longestBlend =
        ModeControls.ALL.stream()
            .mapToDouble(mode -> settings.get(mode.time()))
            .max()
            .orElseThrow();
    Clock clock =
        Timing.clocks(
                settings,
                Timing.span(settings, BlendLesson.PUSHES.lastSeconds(settings) + longestBlend))
            .get(0);
    replay = new Replay(settings, clock, settings.is(BlendLesson.STACK, BlendLesson.SEAMLESS));
  }

  @Override
  public List<Clock> clocks() {
    return List.of(replay.clock());
  }

  @Override
  public List<String> columns() {
    return COLUMNS;
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    StackState stack = replay.stack(frame);
    Shot view = replay.view(frame);
    Pivot pivot = replay.pivot(frame);
    Vector3d place = pivot.placeOf(view);
    return DoubleStream.concat(
            DoubleStream.of(
                place.x(),
                place.y(),
                place.z(),
                view.pitch(),
                replay.yaw(frame),
                // The player is held to the pitch that the camera allows.
                view.pitch(),
                Angles.wrap(pivot.yaw()),
                view.fov(),
                stack.layers().size()),
            ModeControls.ALL.stream().mapToDouble(mode -> stack.share(replay.mode(mode))))
        .toArray();
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new BlendCharts(settings, replay).chart(id, seconds);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    return new EventHandles(BlendLesson.PUSHES, settings).drag(handleId, x);
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new BlendScene(settings, replay, request).picture();
  }

  @Override
  public Edit click(SceneRequest request, double x, double y) {
    return Edit.of(BlendLesson.OUTSIDE, !settings.get(BlendLesson.OUTSIDE));
  }

  @Override
  public Working formula(double seconds) {
    Stream<Object> terms =
        ModeControls.ALL.stream()
            .flatMap(
                mode ->
                    Stream.of(
                        Working.Term.brief(cell(mode.shareId(), 0, seconds), mode.colour()),
                        settings.term(mode.fov())));
    return Working.of(
        "",
        BlendCharts.FOV,
        TEXT.get("formula"),
        Stream.concat(
                terms,
                Stream.of(Working.Term.brief(cell(BlendCharts.FOV, 0, seconds), Colour.TEXT)))
            .toArray());
  }

  @Override
  public List<Working> workings(double seconds) {
    return new BlendWorkings(settings, replay, clock().frameAt(seconds)).lines();
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    int frame = clock().frameAt(seconds);
    StackState pushed =
        frame < clock().lastFrame() ? replay.tick(frame + 1).pushed() : replay.stack(frame);
    Map<String, Double> facts = new HashMap<>();
    facts.put(
        FOV_AFTER_PUSH, pushed.view(replay.pivot(frame).pitch(), replay.pivot(frame).yaw()).fov());
    for (ModeControls mode : ModeControls.ALL) {
      facts.put(mode.name() + "-after-push", pushed.share(replay.mode(mode)));
    }
    for (Layer layer : pushed.layers()) {
      facts.put(ModeControls.of(layer.mode()).name() + "-weight-after-push", layer.weight());
    }
    return facts;
  }

  @Override
  public Snippet snippet() {
    return Snippet.of(BlendExample.class)
        .with("SEAMLESS", replay.stack(0).seamless() ? 1 : 0)
        .with("BACKS", byMode(mode -> mode.offset().back()))
        .with("SIDES", byMode(mode -> mode.offset().side()))
        .with("UPS", byMode(mode -> mode.offset().up()))
        .with("TURNS", byMode(mode -> mode.aim().turn()))
        .with("FOVS", byMode(mode -> mode.aim().fov()))
        .with("MIN_PITCHES", byMode(mode -> mode.aim().minPitch()))
        .with("MAX_PITCHES", byMode(mode -> mode.aim().maxPitch()))
        .with("TIMES", byMode(mode -> mode.transition().seconds()))
        .with("CURVES", byMode(mode -> mode.transition().curve()))
        .with("EXPONENTS", byMode(mode -> mode.transition().exponent()))
        .with("PUSH_TIMES", PUSHES.timesAndNever(settings))
        .with(
            "PUSH_MODES",
            DoubleStream.concat(
                    PUSHES.inOrder(settings).stream()
                        .mapToDouble(push -> ModeControls.NAMES.indexOf(push.word())),
                    DoubleStream.of(0))
                .toArray());
  }

  private double[] byMode(ToDoubleFunction<Mode> value) {
    return ModeControls.ALL.stream().map(replay::mode).mapToDouble(value).toArray();
  }
}
