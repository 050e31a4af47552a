package motionlab.app;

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
  private final Value<Optional<SlideRun>> finished = new Value<>(Optional.empty());
  private final Background.Latest<SlideRun> runner;

  /** The worker thread's own. */
  private @Nullable SlideRun reusable;

  public RunModel(WorkspaceModel workspace, Background background) {
    this.workspace = workspace;
    runner = background.latest("runs", run -> finished.set(Optional.of(run)));
    workspace.slide().subscribe(slide -> runner.submit(() -> run(slide)));
  }

  /**
   * Empty while the last run is still that of another lesson. During a drag it may lag the
   * settings.
   */
  public Observed<Optional<SlideRun>> latest() {
    return finished.map(
        run -> run.filter(one -> one.slide().lesson() == workspace.current().lesson()));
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
