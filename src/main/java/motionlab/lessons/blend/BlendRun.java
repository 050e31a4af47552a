package motionlab.lessons.blend;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.kit.EventHandles;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Angles;
import motionlab.math.CameraStack;
import motionlab.math.CameraView;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Reading;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;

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
    CameraStack stack = replay.stack(frame);
    CameraView view = replay.view(frame);
    return DoubleStream.concat(
            DoubleStream.of(
                view.location().x(),
                view.location().y(),
                view.location().z(),
                view.pitch(),
                Angles.wrap(view.yaw()),
                view.controlPitch(),
                Angles.wrap(view.controlYaw()),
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
    return BlendScene.inset(request.area()).contains(x, y)
        ? Edit.of(BlendLesson.OUTSIDE, !settings.get(BlendLesson.OUTSIDE))
        : Edit.NONE;
  }

  @Override
  public List<Reading> readout(double seconds) {
    Stream<Reading> shares =
        ModeControls.ALL.stream()
            .map(
                mode ->
                    Reading.of(
                        BlendLesson.TEXT.get("share-of", mode.name()),
                        cell(mode.shareId(), 0, seconds),
                        "",
                        mode.colour()));
    Stream<Reading> angles =
        Stream.of("fov", "pitch", "yaw")
            .map(
                column ->
                    Reading.of(
                        BlendLesson.TEXT.get("reading." + column),
                        cell(column, 0, seconds),
                        "°",
                        Colour.TEXT));
    return Stream.concat(shares, angles).toList();
  }

  @Override
  public List<Working> workings(double seconds) {
    return new BlendWorkings(settings, replay, clock().frameAt(seconds)).lines();
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    int frame = clock().frameAt(seconds);
    CameraStack pushed =
        frame < clock().lastFrame() ? replay.tick(frame + 1).pushed() : replay.stack(frame);
    Map<String, Double> facts = new HashMap<>();
    facts.put(FOV_AFTER_PUSH, pushed.view(replay.pivot(frame)).fov());
    for (ModeControls mode : ModeControls.ALL) {
      facts.put(mode.name() + "-after-push", pushed.share(replay.mode(mode)));
    }
    return facts;
  }

  @Override
  public Snippet snippet() {
    return BlendSnippet.of(settings);
  }
}
