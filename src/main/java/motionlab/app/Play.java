package motionlab.app;

import java.util.List;
import motionlab.lesson.Timing;
import motionlab.settings.Edit;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.Key;
import org.jspecify.annotations.Nullable;

/**
 * Hands the user the controls of a lesson that has {@code keys}. There is no game loop: each press
 * and release runs the lesson again, for a whole minute, and the playhead moves through that. So a
 * frame costs the same at any time, and what was played is exactly what replays. The work itself
 * changes only once, when the play ends.
 */
public final class Play {
  /** The timeline goes on this long after the last key, for a jump to land and a camera to rest. */
  private static final double AFTERMATH_SECONDS = 1.5;

  private static final double REFRESH_SECONDS = 1.0 / 60;

  private final WorkspaceModel workspace;
  private final RunModel runs;
  private final Playback playback;
  private @Nullable Recording recording;
  private int visitNumber;
  private double reachedSeconds;

  Play(WorkspaceModel workspace, RunModel runs, Playback playback) {
    this.workspace = workspace;
    this.runs = runs;
    this.playback = playback;
    Observed.follow(this::followPlayback, playback.moment(), playback.playing(), runs.failed());
  }

  /** Whether the lesson has keys, and nothing locks or hides them. */
  public Observed<Boolean> offered() {
    return workspace.slide().map(slide -> isOffered());
  }

  /** Whether the user has the controls. */
  public Observed<Boolean> underWay() {
    return runs.live();
  }

  /** From the start, with no key down. A play that is under way is kept first. */
  public void start() {
    finish();
    if (isOffered()) {
      visitNumber = workspace.visit().get().number();
      reachedSeconds = 0;
      runs.tryOut(trial(List.of()));
      playback.beginLive();
      recording = new Recording();
    }
  }

  public void setKey(Key key, boolean down) {
    Recording present = present();
    if (present != null && present.set(key, down, keySeconds())) {
      runs.tryOut(trial(present.entries()));
    }
  }

  /** Lets go of every key and keeps the play, unless no key was touched. */
  public void finish() {
    Recording ended = present();
    if (ended == null) {
      return;
    }
    recording = null;
    for (Key key : Key.values()) {
      ended.set(key, false, keySeconds());
    }
    List<Event> entries = ended.entries();
    if (!entries.isEmpty()) {
      double last = entries.stream().mapToDouble(Event::endSeconds).max().orElseThrow();
      workspace.edit(
          Edit.of(keys(), entries).and(Timing.SPAN, Timing.SPAN.snap(last + AFTERMATH_SECONDS)),
          null);
    }
    runs.tryOut(Edit.NONE);
    playback.endLive();
  }

  /**
   * A frame is shown when it ends, and a game's is shown when it starts. So a key counts from up to
   * a refresh ago, or it would show a refresh later than in a game. No frame that has been seen
   * changes.
   */
  private double keySeconds() {
    double frameEnd =
        playback.clock().map(clock -> clock.time(clock.frameAt(reachedSeconds))).orElse(0.0);
    return Math.max(frameEnd, reachedSeconds - REFRESH_SECONDS);
  }

  /** A play belongs to the visit in which it began. */
  private @Nullable Recording present() {
    return visitNumber == workspace.visit().get().number() ? recording : null;
  }

  private void followPlayback() {
    Recording present = present();
    if (present == null) {
      return;
    }
    if (playback.playing().get()) {
      reachedSeconds = Math.max(reachedSeconds, playback.seconds());
    }
    if (!playback.playing().get()
        || runs.failed().get()
        || !isOffered()
        || reachedSeconds >= Recording.LONGEST_SECONDS
        || present.isFull()) {
      finish();
    }
  }

  private boolean isOffered() {
    return workspace.current().lesson().keys().isPresent()
        && !workspace.restrictions().get().hidden()
        && workspace.restrictions().get().allows(trial(List.of()));
  }

  private Edit trial(List<Event> entries) {
    return Edit.of(keys(), entries).and(Timing.SPAN, Recording.LONGEST_SECONDS);
  }

  private EventsParameter keys() {
    return workspace.current().lesson().keys().orElseThrow();
  }
}
