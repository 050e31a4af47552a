package motionlab.app;

import java.util.Map;
import java.util.Optional;
import motionlab.settings.Edit;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run of the slide on the stage. Runs are made in the background, and the latest slide
 * wins.
 */
public final class RunModel {
  private final WorkspaceModel workspace;

  private record Finished(WorkspaceModel.Visit visit, boolean live, SlideRun run) {}

  /** Settings that are run during one visit, and are no part of the work. */
  private record Trial(WorkspaceModel.Visit visit, Edit edit) {}

  private final Value<Optional<Trial>> trial = new Value<>(Optional.empty());
  private final Value<Boolean> live = new Value<>(false);

  private final Value<Optional<Finished>> finished = new Value<>(Optional.empty());
  private final Background.Latest<Finished> runner;

  /** The worker thread's own. */
  private @Nullable SlideRun reusable;

  public RunModel(WorkspaceModel workspace, Background background) {
    this.workspace = workspace;
    runner = background.latest("runs", run -> finished.set(Optional.of(run)));
    Observed.follow(
        this::submit,
        workspace.slide().map(slide -> Map.entry(workspace.visit().get(), slide)),
        trial);
  }

  /** Runs the slide with this edit, in place of any earlier one, until the visit ends. */
  void tryOut(Edit edit) {
    trial.set(Optional.of(new Trial(workspace.visit().get(), edit)));
  }

  /** Whether something is being tried out, as the keys of a play are. */
  Observed<Boolean> live() {
    return live;
  }

  /**
   * Empty while the last run is still that of the visit before, whose answer may have been hidden.
   * During a drag it may lag the settings.
   */
  public Observed<Optional<SlideRun>> latest() {
    return finished.map(
        run ->
            run.filter(
                    one -> one.visit().equals(workspace.visit().get()) && one.live() == live.get())
                .map(Finished::run));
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

  private void submit() {
    WorkspaceModel.Visit visit = workspace.visit().get();
    Slide slide = workspace.current();
    Edit edit =
        trial.get().filter(one -> one.visit().equals(visit)).map(Trial::edit).orElse(Edit.NONE);
    boolean trying = !edit.equals(Edit.NONE);
    live.set(trying);
    runner.submit(
        () ->
            new Finished(
                visit, trying, trying ? run(slide).played(slide.edited(edit)) : run(slide)));
  }

  private SlideRun run(Slide slide) {
    reusable = reusable == null ? SlideRun.of(slide) : reusable.then(slide);
    return reusable;
  }
}
