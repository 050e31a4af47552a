package motionlab.lessons.jump;

import static java.util.Objects.requireNonNull;
import static motionlab.kit.level.Controller.BUFFER;
import static motionlab.kit.level.Controller.COYOTE;
import static motionlab.kit.level.Controller.CUT;
import static motionlab.kit.level.Controller.FALL;
import static motionlab.kit.level.Controller.HEIGHT;
import static motionlab.kit.level.Controller.LEDGE;
import static motionlab.kit.level.Controller.RISE;
import static motionlab.kit.level.Controller.RUN;
import static motionlab.lessons.jump.JumpLesson.KEYS;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Controller;
import motionlab.kit.level.Level;
import motionlab.kit.level.Track;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.picture.Chart;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Key;
import motionlab.settings.KeyPresses;
import motionlab.settings.Settings;

/** The classic and the corrected player at each frame rate, all on the same keys. */
final class JumpRun implements Run {
  private final Settings settings;
  private final Controller controller;
  private final Level level;
  private final List<Clock> clocks;
  private final Map<Contender, Track> tracks = new LinkedHashMap<>();
  private final double[] cameraXs;

  JumpRun(Settings settings) {
    this.settings = settings;
    controller = Controller.of(settings);
    level = Level.withLedgeAt(settings.get(LEDGE));
    clocks = Timing.clocks(settings, Controller.spanSeconds(settings, KEYS));
    for (Contender contender : Contender.all(clocks)) {
      tracks.put(
          contender,
          new Track(
              controller,
              flight(contender.classic()),
              level,
              settings.get(KEYS),
              contender.clock()));
    }
    cameraXs = JumpScene.cameraXs(track(true, 0));
  }

  Settings settings() {
    return settings;
  }

  Controller controller() {
    return controller;
  }

  Level level() {
    return level;
  }

  List<Contender> contenders() {
    return List.copyOf(tracks.keySet());
  }

  Track.Flight flight(boolean classic) {
    if (!classic) {
      return Track.Flight.EXACT;
    }
    return settings.is(JumpLesson.ORDER, JumpLesson.SPEED_FIRST)
        ? Track.Flight.SPEED_FIRST
        : Track.Flight.POSITION_FIRST;
  }

  Track track(Contender contender) {
    return requireNonNull(tracks.get(contender));
  }

  private Track track(boolean classic, int clockIndex) {
    return track(new Contender(classic, clockIndex, clocks.get(clockIndex)));
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return List.of("x", Contender.CLASSIC, Contender.CORRECTED);
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    Track.Pose classic = track(true, clockIndex).pose(frame);
    return new double[] {classic.x(), classic.y(), track(false, clockIndex).pose(frame).y()};
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new JumpCharts(this).chart(id);
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new JumpScene(this, request).picture(cameraXs[clock().frameAt(request.seconds())]);
  }

  @Override
  public Working formula(double seconds) {
    return new JumpWorkings(this).design();
  }

  @Override
  public List<Working> workings(double seconds) {
    return new JumpWorkings(this).at(seconds);
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    int frame = clock().frameAt(seconds);
    KeyPresses keys = track(true, 0).keys();
    Map<String, Double> facts = new HashMap<>();
    facts.put("launch", controller.launchSpeed());
    facts.put("gravity", controller.gravity());
    facts.put("direction", (double) keys.axis(Key.LEFT, Key.RIGHT, frame));
    facts.put("pressed", keys.pressed(Key.JUMP, frame) ? 1.0 : 0);
    facts.put("held", keys.down(Key.JUMP, frame) ? 1.0 : 0);
    tracks.forEach((who, track) -> facts.put(who.id() + "-peak", track.at(seconds).peakY()));
    return facts;
  }

  @Override
  public Snippet snippet() {
    return Snippet.of(JumpExample.class)
        .with("RUN", settings.get(RUN))
        .with("HEIGHT", settings.get(HEIGHT))
        .with("RISE", settings.get(RISE))
        .with("FALL", settings.get(FALL))
        .with("CUT", settings.get(CUT) ? 1 : 0)
        .with("COYOTE", settings.get(COYOTE))
        .with("BUFFER", settings.get(BUFFER))
        .with("LEDGE", settings.get(LEDGE))
        .calling(
            flight(true) == Track.Flight.SPEED_FIRST ? "Jump.speedFirst" : "Jump.positionFirst",
            "Jump.speedFirst");
  }
}
