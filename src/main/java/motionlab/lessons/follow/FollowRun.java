package motionlab.lessons.follow;

import static motionlab.lessons.follow.FollowLesson.FIXED_FPS;
import static motionlab.lessons.follow.FollowLesson.KEYS;
import static motionlab.lessons.follow.FollowLesson.LOOK_AHEAD;
import static motionlab.lessons.follow.FollowLesson.SNAP;
import static motionlab.lessons.follow.FollowLesson.TEXT;
import static motionlab.lessons.follow.FollowLesson.TUNED_FPS;
import static motionlab.lessons.follow.FollowLesson.WEIGHT;
import static motionlab.lessons.follow.FollowLesson.ZONE_X;
import static motionlab.lessons.follow.FollowLesson.ZONE_Y;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Controller;
import motionlab.kit.level.Level;
import motionlab.kit.level.Track;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.ScenePicture;
import motionlab.picture.Series;
import motionlab.picture.Working;
import motionlab.settings.Settings;

/** The corrected player, and the classic and the corrected camera behind it, at each frame rate. */
final class FollowRun implements Run {
  /** Long enough to hold a whole beat of 50 steps a second against 60 frames. */
  private static final double SHIVER_SECONDS = 0.2;

  private final Settings settings;
  private final Level level;
  private final List<Clock> clocks;
  private final List<Chase> chases = new ArrayList<>();

  FollowRun(Settings settings) {
    this.settings = settings;
    level = Level.withLedgeAt(settings.get(Controller.LEDGE));
    clocks = Timing.clocks(settings, Controller.spanSeconds(settings, KEYS));
    double fixedFps = settings.get(FIXED_FPS);
    for (Clock clock : clocks) {
      Clock steps = fixedFps > 0 ? new Clock(fixedFps, 0, 0, clock.spanSeconds()) : clock;
      Track track =
          new Track(Controller.of(settings), Track.Flight.EXACT, level, settings.get(KEYS), steps);
      chases.add(Chase.of(track, clock, settings));
    }
  }

  Settings settings() {
    return settings;
  }

  Level level() {
    return level;
  }

  List<Contender> contenders() {
    return Contender.all(clocks);
  }

  Chase chase(Contender who) {
    return chases.get(who.clockIndex());
  }

  /** How far the player is to the right of the middle of a camera's picture. */
  double screenX(Contender who, int frame) {
    return chase(who).x().player()[frame] - chase(who).x().camera(who.classic())[frame];
  }

  double screenY(Contender who, int frame) {
    return chase(who).y().player()[frame] - chase(who).y().camera(who.classic())[frame];
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return List.of("player-x", "player-y", "classic-x", "classic-y", "corrected-x", "corrected-y");
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    Chase.Along x = chases.get(clockIndex).x();
    Chase.Along y = chases.get(clockIndex).y();
    return new double[] {
      x.player()[frame], y.player()[frame],
      x.classic()[frame], y.classic()[frame],
      x.corrected()[frame], y.corrected()[frame]
    };
  }

  @Override
  public Chart chart(String id, double seconds) {
    return switch (id) {
      case FollowLesson.ACROSS -> playerAndCameras(id, Chase::x);
      case FollowLesson.UP -> playerAndCameras(id, Chase::y);
      default ->
          overTime(
                  id,
                  contenders().stream()
                      .map(
                          who ->
                              who.series(
                                  who.clock().times(), who.clock().perFrame(n -> screenX(who, n))))
                      .toList())
              .plusMarks(List.of(Mark.level(0, TEXT.get("mark.middle"), Colour.MUTED)));
    };
  }

  private Chart playerAndCameras(String id, Function<Chase, Chase.Along> axis) {
    List<Series> series = new ArrayList<>();
    for (Contender who : contenders()) {
      series.add(who.series(who.clock().times(), axis.apply(chase(who)).camera(who.classic())));
    }
    double[] player = axis.apply(chases.get(0)).player();
    series.add(
        Series.of("player", TEXT.get("player"), clock().times(), player, Colour.TEXT)
            .styled(Dash.DOTTED, Marker.NONE));
    return overTime(id, series);
  }

  private Chart overTime(String id, List<Series> series) {
    DoubleSummaryStatistics range = Arrays.stream(series.get(0).ys()).summaryStatistics();
    return Chart.overTime(
        TEXT.get("summary." + id, series.get(0).label(), range.getMin(), range.getMax()),
        clock().spanSeconds(),
        Axis.covering(TEXT.get("axis." + id), TEXT.get("unit.tiles"), series, 0),
        series);
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new FollowScene(this, request).picture();
  }

  @Override
  public Working formula(double seconds) {
    return new FollowWorkings(this).formula(seconds);
  }

  @Override
  public List<Working> workings(double seconds) {
    return new FollowWorkings(this).at(seconds);
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    Map<String, Double> facts = new HashMap<>();
    for (Contender who : contenders()) {
      double place = screenX(who, who.clock().frameAt(seconds));
      facts.put(who.id() + "-screen", place);
      facts.put(who.id() + "-lead", -place);
    }
    int frame = clock().frameAt(seconds);
    DoubleSummaryStatistics recent =
        IntStream.rangeClosed(clock().frameAt(seconds - SHIVER_SECONDS), frame)
            .mapToDouble(n -> screenX(new Contender(true, 0, clock()), n))
            .summaryStatistics();
    facts.put("shiver", recent.getMax() - recent.getMin());
    Track.Pose pose = chases.get(0).track().at(clock().time(frame));
    facts.put("facing", (double) pose.facing());
    facts.put("stood", pose.stoodY());
    return facts;
  }

  @Override
  public Snippet snippet() {
    return Snippet.of(FollowExample.class)
        .with("WEIGHT", settings.get(WEIGHT))
        .with("TUNED_FPS", settings.get(TUNED_FPS))
        .with("ZONE_X", settings.get(ZONE_X))
        .with("ZONE_Y", settings.get(ZONE_Y))
        .with("LOOK_AHEAD", settings.get(LOOK_AHEAD))
        .with("SNAP", settings.get(SNAP) ? 1 : 0);
  }
}
