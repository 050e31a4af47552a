package motionlab.app;

import java.util.Map;
import java.util.Optional;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run of the slide on the stage. Runs are made in the background, and the latest slide
 * wins.
 */
public final class RunModel {
  private final WorkspaceModel workspace;

  private record Finished(WorkspaceModel.Visit visit, SlideRun run) {}

  private final Value<Optional<Finished>> finished = new Value<>(Optional.empty());
  private final Background.Latest<Finished> runner;

  /** The worker thread's own. */
  private @Nullable SlideRun reusable;

  public RunModel(WorkspaceModel workspace, Background background) {
    this.workspace = workspace;
    runner = background.latest("runs", run -> finished.set(Optional.of(run)));
    workspace
        .slide()
        .map(slide -> Map.entry(workspace.visit().get(), slide))
        .subscribe(now -> runner.submit(() -> new Finished(now.getKey(), run(now.getValue()))));
  }

  /**
   * Empty while the last run is still that of the visit before, whose answer may have been hidden.
   * During a drag it may lag the settings.
   */
  public Observed<Optional<SlideRun>> latest() {
    return finished.map(
        run -> run.filter(one -> one.visit().equals(workspace.visit().get())).map(Finished::run));
  }

  /** The run, if it is that of the present settings. */
  public Optional<SlideRun> upToDate() {
    return latest()
        .get()
        .filter(run -> run.slide().settings().equals(workspace.current().settings()));
  }

  /** Whether the lesson threw, so that there is nothing true to show. */
  public Observed<Boolean> failed() {
    return runner.failed();
  }

  private SlideRun run(Slide slide) {
    reusable = reusable == null ? SlideRun.of(slide) : reusable.then(slide);
    return reusable;
  }
}
