package motionlab.app;

import java.util.Optional;
import java.util.OptionalDouble;
import motionlab.lesson.Clock;
import motionlab.lesson.Preset;
import motionlab.lesson.Widget;
import motionlab.settings.Edit;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Decimal;
import org.jspecify.annotations.Nullable;

/**
 * Moves the playhead. Playing is never an edit: only what the user does by hand reaches the slide's
 * stored playhead.
 */
public final class Playback {
  /** After a stall, the playhead moves on by no more than this. */
  private static final double LONGEST_TICK_SECONDS = 0.25;

  private static final double REST_SECONDS = 0.8;

  private final WorkspaceModel workspace;
  private final RunModel runs;
  private final Observed<Boolean> reducedMotion;
  private final Value<Integer> revision = new Value<>(0);
  private final Value<Boolean> looping = new Value<>(false);
  private final Value<Double> speed = new Value<>(1.0);
  private final Value<Optional<Moment>> moment = new Value<>(Optional.empty());

  private final Value<OptionalDouble> sceneSeconds = new Value<>(OptionalDouble.empty());

  private double storedSeconds;
  private double seconds;
  private double restedSeconds;
  private @Nullable SlideRun settlingRun;
  private double settledSeconds;
  private boolean playing;

  /** Set by the user's pause, after which nothing plays by itself. */
  private boolean paused;

  /** Whether it began by itself, and so goes back to the stored playhead at the end. */
  private boolean replaying;

  private boolean changedInDrag;
  private boolean keepsTime;
  private boolean outOfSight;
  private Widget.@Nullable Action pressed;
  private Object pressGesture = new Object();

  public Playback(WorkspaceModel workspace, RunModel runs, Observed<Boolean> reducedMotion) {
    this.workspace = workspace;
    this.runs = runs;
    this.reducedMotion = reducedMotion;
    workspace.onChange(this::follow);
    follow(WorkspaceModel.Change.ARRIVED);
    Observed.follow(this::publish, runs.latest(), runs.failed());
    reducedMotion.onChange(this::stop);
  }

  /** Empty until the lesson's first run is ready. */
  public Observed<Optional<Moment>> moment() {
    return moment;
  }

  public Observed<Boolean> playing() {
    return revision.map(number -> playing);
  }

  /** Whether {@link #tick} should be called on every refresh of the display. */
  public Observed<Boolean> needsTicks() {
    return revision.map(
        number ->
            !outOfSight
                && !runs.failed().get()
                && ((playing && !workspace.restrictions().get().hidden())
                    || (pressed != null && pressed.held())));
  }

  /** Where the playhead is seen. */
  public double seconds() {
    return clock().map(clock -> Math.min(seconds, clock.spanSeconds())).orElse(seconds);
  }

  /** The scene on screen is that of this time; empty while there is none. */
  public Value<OptionalDouble> sceneSeconds() {
    return sceneSeconds;
  }

  /**
   * The time for the numbers around the scene. While playing, the scene is painted a little late,
   * and they wait for it.
   */
  public double shownSeconds() {
    double late = sceneSeconds.get().orElse(seconds());
    return playing ? clock().map(clock -> clock.time(clock.frameAt(late))).orElse(late) : seconds();
  }

  public Value<Boolean> looping() {
    return looping;
  }

  public Value<Double> speed() {
    return speed;
  }

  public void toggle() {
    if (playing) {
      seek(Decimal.snap(seconds(), 0.001));
      return;
    }
    if (clock().filter(clock -> seconds >= clock.spanSeconds()).isPresent()) {
      seconds = 0;
    }
    play(false);
  }

  /** Pauses at the stored playhead, which is what an export shows. */
  public void stop() {
    playing = false;
    paused = true;
    seconds = workspace.current().atSeconds();
    publish();
  }

  /** Pauses there, and stores it. */
  public void seek(double toSeconds) {
    workspace.seek(Math.min(Slide.AT.max(), toSeconds));
    stop();
  }

  /** While playing, it plays on from the start. */
  public void rewind() {
    if (playing && !runs.live().get()) {
      seconds = 0;
      publish();
    } else {
      seek(0);
    }
  }

  /** Pauses on the simulated frame that ends nearest to a time. */
  public void scrubTo(double toSeconds) {
    clock()
        .ifPresent(
            clock -> {
              int before = clock.frameAt(toSeconds);
              boolean afterIsNearer =
                  clock.time(before + 1) - toSeconds < toSeconds - clock.time(before);
              seek(Math.min(clock.spanSeconds(), clock.time(afterIsNearer ? before + 1 : before)));
            });
  }

  /** By simulated frames, whatever the speed. */
  public void step(int frames) {
    clock()
        .ifPresent(
            clock -> {
              int frame = Math.max(0, Math.min(clock.lastFrame(), clock.frameAt(seconds) + frames));
              seek(Math.min(clock.spanSeconds(), clock.time(frame)));
            });
  }

  /** Plays from the start, unless the user has paused or asked for reduced motion. */
  public void replay() {
    if (!paused && !reducedMotion.get() && !runs.live().get()) {
      seconds = 0;
      play(true);
    }
  }

  /** The user takes the controls. That is asked for, so it moves even with reduced motion. */
  void beginLive() {
    seconds = 0;
    play(false);
  }

  /** Shows what was played, unless it was a pause that ended it. */
  void endLive() {
    if (playing) {
      playing = false;
      seconds = workspace.current().atSeconds();
      replay();
      publish();
    }
  }

  /** Picks a preset, and replays even if its settings are there already. */
  public void show(Preset preset) {
    if (workspace.restrictions().get().fixesSetup()) {
      return;
    }
    if (runs.live().get()) {
      stop();
      paused = false;
    }
    workspace.replace(slide -> slide.showing(preset));
    seconds = workspace.current().atSeconds();
    replay();
    publish();
  }

  /**
   * Applies an edit that adds events at the playhead. Time then goes on, and does not start again.
   */
  public void addEvents(Edit edit) {
    keepsTime = true;
    workspace.tryEdit(edit);
    if (!workspace.dragging().get()) {
      finishEdit();
    } else if (!playing && !reducedMotion.get()) {
      play(false);
    }
  }

  /** A lesson's button or key goes down. The key's auto-repeat is ignored. */
  public void press(Widget.Action action) {
    if (action.equals(pressed) || workspace.restrictions().get().fixesSetup()) {
      return;
    }
    pressed = action;
    pressGesture = new Object();
    if (action.held()) {
      seek(Decimal.snap(seconds(), 0.001));
    } else {
      double frameEnd = clock().map(clock -> clock.time(clock.frameAt(seconds))).orElse(seconds);
      addEvents(action.edit().apply(workspace.current().settings(), frameEnd));
    }
  }

  public void release() {
    pressed = null;
    publish();
  }

  /** A minimised window plays nothing. */
  public void setOutOfSight(boolean minimised) {
    outOfSight = minimised;
    publish();
  }

  public void tick(double elapsedSeconds) {
    double elapsed = Math.min(LONGEST_TICK_SECONDS, elapsedSeconds);
    if (playing) {
      runs.latest().get().ifPresent(run -> advance(elapsed, run));
      publish();
    } else if (pressed != null && pressed.held()) {
      workspace.edit(pressed.edit().apply(workspace.current().settings(), elapsed), pressGesture);
    }
  }

  private void advance(double elapsed, SlideRun run) {
    double span = run.run().clock().spanSeconds();
    boolean byItself = looping.get() || replaying;
    if (run != settlingRun && !runs.live().get() && !workspace.dragging().get()) {
      settlingRun = run;
      settledSeconds = Settling.seconds(run);
    }
    boolean standsStill =
        byItself
            && !runs.live().get()
            && !workspace.dragging().get()
            && seconds >= settledSeconds + REST_SECONDS;
    if (seconds < span && !standsStill) {
      seconds = Math.min(span, seconds + elapsed * speed.get());
      restedSeconds = 0;
      return;
    }
    restedSeconds += elapsed;
    // An event just added at the end may be about to lengthen the timeline.
    if (runs.upToDate().isEmpty()
        || (keepsTime && workspace.dragging().get())
        || (byItself && span + restedSeconds < settledSeconds + REST_SECONDS && !standsStill)) {
      return;
    }
    playing = looping.get();
    seconds = playing ? 0 : replaying ? workspace.current().atSeconds() : span;
  }

  private void follow(WorkspaceModel.Change change) {
    switch (change) {
      case ARRIVED -> begin(workspace.visit().get().start());
      case REVEALED -> {
        paused = false;
        replay();
      }
      case EDITED -> changedInDrag = true;
      case OTHER -> {}
    }
    // A preset, or its undo, moves the playhead along with the settings.
    if (workspace.current().atSeconds() != storedSeconds && !playing) {
      seconds = workspace.current().atSeconds();
    }
    storedSeconds = workspace.current().atSeconds();
    if (changedInDrag && !workspace.dragging().get()) {
      finishEdit();
    }
    publish();
  }

  private void begin(Start start) {
    boolean byItself = workspace.current().lesson().playsByItself() && !reducedMotion.get();
    pressed = null;
    changedInDrag = false;
    keepsTime = false;
    playing = false;
    paused = start == Start.PAUSED;
    seconds = workspace.current().atSeconds();
    looping.set(byItself && start != Start.WAITING);
    if (byItself && start == Start.PLAYING) {
      replay();
    }
  }

  private void finishEdit() {
    if (keepsTime && !reducedMotion.get()) {
      play(false);
    } else if (changedInDrag) {
      replay();
    }
    changedInDrag = false;
    keepsTime = false;
  }

  private void play(boolean byItself) {
    playing = true;
    paused = false;
    replaying = byItself;
    publish();
  }

  Optional<Clock> clock() {
    return runs.latest().get().map(run -> run.run().clock());
  }

  private void publish() {
    moment.set(
        runs.latest()
            .get()
            .map(
                run ->
                    new Moment(
                        run.at(seconds()).withReducedMotion(reducedMotion.get()),
                        workspace.restrictions().get(),
                        !playing || (changedInDrag && !keepsTime && !runs.live().get()))));
    revision.update(number -> number + 1);
  }
}
