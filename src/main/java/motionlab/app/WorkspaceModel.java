package motionlab.app;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.settings.Edit;
import motionlab.slide.Pin;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/** The user's work: what is shown, every change to it, and the way back. */
public final class WorkspaceModel {
  private static final Object PLAYHEAD_GESTURE = new Object();

  /** One stay at a lesson, a slide or an exercise. */
  public record Visit(int number, Start start) {}

  private final Notices notices;
  private final Value<Integer> revision = new Value<>(0);
  private History<Workspace> history = new History<>();
  private final History<Slide> copyHistory = new History<>();
  private Workspace workspace = Workspace.fresh();

  /** An exercise and the presenter work on a copy, which leaves the user's work alone. */
  private @Nullable Slide copy;

  /** What Reset goes back to on a slide or a copy. */
  private Slide asSelected = workspace.current();

  /** The slides as they are on disk; null if nothing there is known to match. */
  private @Nullable List<Slide> savedSlides = List.of();

  private @Nullable SourceFile source;
  private @Nullable Object exerciseOwner;
  private @Nullable Object drag;
  private Restrictions restrictions = Restrictions.NONE;
  private Visit visit = new Visit(0, Start.PLAYING);
  private boolean presenting;

  /** Takes back an offer that the next undo makes stale. */
  private Runnable undone = () -> {};

  public WorkspaceModel(Notices notices) {
    this.notices = notices;
  }

  /** The user's own work, which an exercise or the presenter may be covering. */
  public Observed<Workspace> work() {
    return watching(() -> workspace);
  }

  /** What is on the stage. */
  public Slide current() {
    return copy != null ? copy : workspace.current();
  }

  public Observed<Slide> slide() {
    return watching(this::current);
  }

  public Observed<Lesson> lesson() {
    return watching(() -> current().lesson());
  }

  public Observed<Visit> visit() {
    return watching(() -> visit);
  }

  public Observed<Restrictions> restrictions() {
    return watching(() -> restrictions);
  }

  public Observed<Boolean> presenting() {
    return watching(() -> presenting);
  }

  /** Whether a mouse button is down. */
  public Observed<Boolean> dragging() {
    return watching(() -> drag != null);
  }

  public Observed<Boolean> exerciseOf(Object owner) {
    return watching(() -> owner.equals(exerciseOwner));
  }

  public Observed<Boolean> canUndo() {
    return watching(() -> (copy != null ? copyHistory : history).canUndo());
  }

  public Observed<Boolean> canRedo() {
    return watching(() -> (copy != null ? copyHistory : history).canRedo());
  }

  /** Whether the presenter's copy has a change that could be kept. */
  public Observed<Boolean> canKeep() {
    return watching(() -> presenting && !current().equals(workspace.current()));
  }

  /** All that comes back after a restart. */
  public Observed<SavedState> state() {
    return watching(
        () ->
            new SavedState(
                workspace,
                source,
                !workspace.slides().isEmpty() && !workspace.slides().equals(savedSlides)));
  }

  /** Until {@link #endDrag}, all changes make one undo step. */
  public void beginDrag() {
    drag = new Object();
    publish();
  }

  public void endDrag() {
    drag = null;
    publish();
  }

  /** Applies an edit, or throws {@link BadInput}. One that an exercise has locked is ignored. */
  public void edit(Edit edit) {
    edit(edit, drag);
  }

  /** Edits in a row with the same gesture make one undo step. */
  public void edit(Edit edit, @Nullable Object gesture) {
    if (restrictions.allows(edit)) {
      change(present -> present.edited(edit), gesture);
    }
  }

  /** For a control with no field to show a refusal at: there it becomes a notice. */
  public void tryEdit(Edit edit) {
    notices.guard(() -> edit(edit));
  }

  public void change(UnaryOperator<Slide> change) {
    change(change, drag);
  }

  public void change(UnaryOperator<Slide> change, @Nullable Object gesture) {
    Slide changed = change.apply(current());
    if (changed.equals(current())) {
      return;
    }
    if (copy != null) {
      copyHistory.record(copy, gesture);
      copy = changed;
    } else {
      history.record(workspace, gesture);
      workspace = workspace.with(changed);
    }
    publish();
  }

  /** Sets the stored playhead. Only on a slide is that worth a step of undo. */
  public void seek(double seconds) {
    if (copy != null) {
      copy = copy.at(seconds);
    } else if (workspace.onSlide()) {
      change(slide -> slide.at(seconds), PLAYHEAD_GESTURE);
    } else {
      workspace = workspace.with(current().at(seconds));
    }
    publish();
  }

  /** What the teacher writes goes into their own work, whatever is covering it. */
  public void describe(Presentation presentation) {
    if (presenting) {
      copy = current().with(presentation);
      copyHistory.clear();
    }
    store(workspace.with(workspace.current().with(presentation)));
    publish();
  }

  public void pin() {
    change(slide -> slide.pinned(new Pin(slide.settings(), slide.atSeconds())));
  }

  /** A slide as it was selected, an exercise as it was set, or a lesson as it opens. */
  public void reset() {
    Slide start =
        copy != null || workspace.onSlide() ? asSelected : Slide.fresh(current().lesson());
    if (exerciseOwner == null) {
      restrictions = Restrictions.NONE;
    }
    visit = new Visit(visit.number() + 1, exerciseOwner != null ? Start.WAITING : usualStart());
    change(present -> start.with(present.presentation()), null);
    publish();
  }

  public void restrict(Restrictions limits) {
    restrictions = limits;
    publish();
  }

  /** Changes the slides, or what a lesson holds, as one undo step. */
  public void arrange(UnaryOperator<Workspace> change) {
    Workspace before = workspace;
    store(change.apply(workspace));
    arrive(before, null);
  }

  /**
   * Sets a lesson up anew, outside the slides. If that replaces the user's own setup, it says so.
   */
  public void explore(Slide slide, Start start) {
    Workspace before = workspace;
    Slide fresh = Slide.fresh(slide.lesson());
    Slide replaced = before.lessons().getOrDefault(slide.lesson().id(), fresh).at(0);
    store(workspace.exploring(slide));
    arrive(before, start);
    if (!replaced.equals(fresh) && !replaced.equals(slide.at(0))) {
      Notices.Notice notice =
          notices.offer(
              Notices.TEXT.get("notice.replaced", slide.lesson().title()),
              Notices.Kind.ADVICE,
              Notices.TEXT.get("offer.undo"),
              () ->
                  arrange(
                      present ->
                          present.exploring(
                              requireNonNull(before.lessons().get(slide.lesson().id())))));
      undone = () -> notices.dismiss(notice);
    }
  }

  /**
   * Shows another lesson or slide, and ends any exercise. What the presenter has hidden stays
   * hidden.
   */
  public void go(UnaryOperator<Workspace> move) {
    Workspace before = workspace;
    workspace = move.apply(workspace);
    arrive(before, null);
  }

  /** Holds the playback of what has just been opened. */
  public void startPaused() {
    visit = new Visit(visit.number() + 1, Start.PAUSED);
    publish();
  }

  public void beginExercise(Object owner, Slide start, Restrictions limits) {
    presenting = false;
    exerciseOwner = owner;
    restrictions = limits;
    workOnCopy(start);
    visit = new Visit(visit.number() + 1, Start.WAITING);
    publish();
  }

  public void endExercise() {
    go(UnaryOperator.identity());
  }

  /** Leaving drops the copy, and shows the slide as it was prepared. */
  public void present(boolean on) {
    if (presenting != on) {
      presenting = on;
      restrictions = on ? restrictions : Restrictions.NONE;
      endExercise();
    }
  }

  /** Makes the presenter's change a part of the slide. */
  public void keep() {
    if (canKeep().get()) {
      store(workspace.with(current()));
      workOnCopy(current());
      publish();
      notices.tell(Notices.TEXT.get("notice.kept"));
    }
  }

  public void undo() {
    travel(copyHistory::undo, history::undo);
  }

  public void redo() {
    travel(copyHistory::redo, history::redo);
  }

  /**
   * Takes other slides. The history goes, or undo would put the old ones under the new file's name.
   */
  public void openSlides(List<Slide> opened, int index, @Nullable SourceFile from) {
    restore(new SavedState(workspace.replacingSlides(opened, index), from, false));
  }

  public void markSaved(List<Slide> written, SourceFile to) {
    savedSlides = written;
    source = to;
    publish();
  }

  /** Makes the lesson's setup the first slide, and leaves alone whatever is covering it. */
  void adopt(List<Slide> first) {
    store(workspace.replacingSlides(first, 0));
    asSelected = copy != null ? asSelected : workspace.current();
    publish();
  }

  /** For when the file no longer holds these slides. */
  public void markUnsaved() {
    savedSlides = null;
    publish();
  }

  public void restore(SavedState state) {
    history.clear();
    savedSlides = state.unsaved() ? null : state.workspace().slides();
    source = state.source();
    go(present -> state.workspace());
  }

  void carryOn(WorkspaceModel before) {
    restore(before.state().get());
    history = before.history;
    savedSlides = before.savedSlides;
    asSelected = before.copy == null ? before.asSelected : asSelected;
    publish();
  }

  private void travel(UnaryOperator<Slide> inCopy, UnaryOperator<Workspace> inWork) {
    undone.run();
    if (copy != null) {
      copy = inCopy.apply(copy);
      publish();
      return;
    }
    Workspace before = workspace;
    workspace = inWork.apply(workspace);
    if (workspace.slideIndex() == before.slideIndex()
        && workspace.slides().size() == before.slides().size()
        && current().lesson() == before.current().lesson()) {
      publish();
    } else {
      arrive(before, null);
    }
  }

  private void store(Workspace changed) {
    if (!changed.equals(workspace)) {
      history.record(workspace, null);
      workspace = changed;
    }
  }

  /** Begins a new visit, unless the same thing is still on the stage. */
  @SuppressWarnings(
      "ReferenceEquality") // a slide that has only moved in the list is the same object
  private void arrive(Workspace before, @Nullable Start start) {
    boolean same =
        copy == null
            && workspace.onSlide() == before.onSlide()
            && workspace.current() == before.current();
    if (exerciseOwner != null) {
      exerciseOwner = null;
      restrictions = Restrictions.NONE;
    }
    // Drawings belong to the chart that they were made on.
    restrictions = restrictions.overlaid(List.of());
    copy = null;
    if (presenting) {
      workOnCopy(workspace.current());
      // A question hides its answer for its own slide alone.
      restrictions =
          restrictions.hiding(asks(workspace) || (restrictions.hidden() && !asks(before)));
    }
    if (!same || presenting || start != null) {
      asSelected = workspace.current();
      visit = new Visit(visit.number() + 1, start != null ? start : usualStart());
    }
    publish();
  }

  private static boolean asks(Workspace work) {
    return work.current().presentation().aside() == Presentation.Aside.QUESTION;
  }

  private Start usualStart() {
    return workspace.onSlide() && !workspace.current().presentation().autoplay()
        ? Start.PAUSED
        : Start.PLAYING;
  }

  private void workOnCopy(Slide slide) {
    copy = slide;
    asSelected = slide;
    copyHistory.clear();
  }

  private <T> Observed<T> watching(Supplier<T> part) {
    return revision.map(number -> part.get());
  }

  private void publish() {
    revision.update(number -> number + 1);
  }
}
