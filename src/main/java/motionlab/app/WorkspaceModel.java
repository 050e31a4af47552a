package motionlab.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.picture.Series;
import motionlab.settings.Edit;
import motionlab.slide.Pin;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/** The user's work: what is shown, in which mode, every change to it, and the way back. */
public final class WorkspaceModel {
  private static final Object PLAYHEAD_GESTURE = new Object();

  /** One stay at a lesson, a slide or an exercise. */
  public record Visit(int number, Start start) {}

  /** What has just happened on the stage. */
  enum Change {
    ARRIVED,
    EDITED,
    REVEALED,

    OTHER
  }

  private final Notices notices;
  private final Value<Integer> revision = new Value<>(0);
  private final List<Consumer<Change>> listeners = new ArrayList<>();
  private final History<Workspace> history = new History<>();
  private Workspace workspace = Workspace.fresh();
  private Mode mode = new Mode.Editing(workspace.current());
  private Exercises exercises = Exercises.NONE;

  /** The slides as they are on disk; null if nothing there is known to match. */
  private @Nullable List<Slide> savedSlides = List.of();

  private @Nullable SourceFile source;
  private @Nullable Object drag;
  private Visit visit = new Visit(0, Start.PLAYING);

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
    return mode instanceof Mode.Drafting drafting ? drafting.draft().now() : workspace.current();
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

  public Observed<Mode> mode() {
    return watching(() -> mode);
  }

  /** Empty in a mode of another kind. */
  public <M extends Mode> Observed<Optional<M>> mode(Class<M> kind) {
    return watching(() -> Optional.of(mode).filter(kind::isInstance).map(kind::cast));
  }

  public Observed<Restrictions> restrictions() {
    return watching(() -> mode.restrictions());
  }

  public Observed<Boolean> presenting() {
    return watching(() -> mode instanceof Mode.Presenting);
  }

  /** Whether a mouse button is down. */
  public Observed<Boolean> dragging() {
    return watching(() -> drag != null);
  }

  public Observed<Boolean> canUndo() {
    return watching(() -> historyInUse().canUndo());
  }

  public Observed<Boolean> canRedo() {
    return watching(() -> historyInUse().canRedo());
  }

  /** Whether the presenter's draft has a change that could be kept. */
  public Observed<Boolean> canKeep() {
    return watching(
        () -> mode instanceof Mode.Presenting && !current().equals(workspace.current()));
  }

  /** All that comes back after a restart. */
  public Observed<SavedState> state() {
    return watching(
        () ->
            new SavedState(
                workspace,
                source,
                !workspace.slides().isEmpty() && !workspace.slides().equals(savedSlides),
                exercises));
  }

  /** The listener hears of each change after the observed values have. */
  void onChange(Consumer<Change> listener) {
    listeners.add(listener);
  }

  /** Until {@link #endDrag}, all changes make one undo step. */
  public void beginDrag() {
    drag = new Object();
    publish(Change.OTHER);
  }

  public void endDrag() {
    drag = null;
    publish(Change.OTHER);
  }

  /** Applies an edit, or throws {@link BadInput}. One that an exercise has locked is ignored. */
  public void edit(Edit edit) {
    edit(edit, drag);
  }

  /** Edits in a row with the same gesture make one undo step. */
  public void edit(Edit edit, @Nullable Object gesture) {
    if (mode.restrictions().allows(edit)) {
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
    Slide before = current();
    Slide changed = change.apply(before);
    if (!changed.equals(before)) {
      record(gesture);
      put(changed);
      publish(changeFrom(before));
    }
  }

  /** Sets the lesson up anew. If that takes the user's own code or model away, it says so. */
  void replace(UnaryOperator<Slide> change) {
    Slide before = current();
    change(change, null);
    if (before.losesOwnInputIn(current())) {
      Visit during = visit;
      offerUndo(
          before,
          () -> {
            if (!visit.equals(during)) {
              go(work -> work.visiting(before.lesson()));
            }
            change(present -> before, null);
          });
    }
  }

  /** Sets the stored playhead. Only on a slide is that worth a step of undo. */
  public void seek(double seconds) {
    if (mode instanceof Mode.Editing && workspace.onSlide() && current().atSeconds() != seconds) {
      record(PLAYHEAD_GESTURE);
    }
    put(current().at(seconds));
    publish(Change.OTHER);
  }

  /** What the teacher writes goes into their own work, even if an exercise is covering it. */
  public void describe(Presentation presentation, @Nullable Object gesture) {
    if (!presentation.equals(workspace.current().presentation())) {
      history.record(workspace, gesture);
      workspace = workspace.with(workspace.current().with(presentation));
      publish(Change.OTHER);
    }
  }

  public void pin() {
    change(slide -> slide.pinned(new Pin(slide.settings(), slide.atSeconds())));
  }

  /** A slide as it was selected, an exercise as it was set, or a lesson as it opens. */
  public void reset() {
    Slide start =
        mode instanceof Mode.Drafting drafting
            ? drafting.draft().start()
            : workspace.onSlide() ? asSelected() : Slide.opening(current().lesson());
    visit = new Visit(visit.number() + 1, inExercise() ? Start.WAITING : usualStart());
    replace(present -> start.with(present.presentation()));
    publish(Change.ARRIVED);
  }

  /** Changes the slides, or what a lesson holds, as one undo step. */
  public void arrange(UnaryOperator<Workspace> change) {
    Workspace before = workspace;
    store(change.apply(workspace));
    arrive(before, null);
  }

  /** What is on the stage becomes a new slide. One that it was made from stays as selected. */
  public void addSlide() {
    Slide shown = current();
    boolean madeFromSlide = mode instanceof Mode.Editing && workspace.onSlide();
    Workspace before = workspace;
    store((madeFromSlide ? workspace.with(asSelected()) : workspace).addingSlide(shown));
    arrive(before, usualStart());
  }

  /**
   * Sets a lesson up anew, outside the slides. If that replaces the user's own setup, it says so.
   */
  public void explore(Slide slide, Start start) {
    Workspace before = workspace;
    Slide fresh = Slide.opening(slide.lesson());
    Slide replaced = before.lessons().getOrDefault(slide.lesson().id(), fresh);
    store(workspace.exploring(slide));
    arrive(before, start);
    if (!replaced.at(0).equals(fresh.at(0)) && !replaced.at(0).equals(slide.at(0))) {
      offerUndo(replaced, () -> arrange(present -> present.exploring(replaced)));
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
    beginVisit(Start.PAUSED);
  }

  void beginExercise(Mode.Drafting exercise) {
    mode = exercise;
    beginVisit(Start.WAITING);
  }

  public void endExercise() {
    go(UnaryOperator.identity());
  }

  /** Leaving drops the draft, and shows the slide as it was prepared. */
  public void present(boolean on) {
    if (presenting().get() != on) {
      Slide slide = workspace.current();
      mode =
          on
              ? new Mode.Presenting(Draft.of(slide), !slide.presentation().asks(), false, List.of())
              : new Mode.Editing(slide);
      beginVisit(usualStart());
    }
  }

  /** A clicker is enough: on a hidden question it reveals, and the next press goes on. */
  public void walk(int steps) {
    Workspace ahead = workspace.walking(steps);
    if (steps > 0
        && mode instanceof Mode.Presenting presenting
        && !presenting.revealed()
        && current().presentation().asks()) {
      toggleAnswer();
    } else if (!ahead.equals(workspace)) {
      go(present -> ahead);
    }
  }

  /** The presenter hides the pictures, or reveals them. */
  public void toggleAnswer() {
    update(Mode.Presenting.class, Mode.Presenting::togglingAnswer);
  }

  /** The presenter picks the pen up, or puts it away with its drawings. */
  public void togglePen() {
    update(Mode.Presenting.class, Mode.Presenting::togglingPen);
  }

  public void draw(List<Series> drawings) {
    update(Mode.class, present -> present.drawing(drawings));
  }

  /** Changes the mode within the visit, if it is of this kind. */
  <M extends Mode> void update(Class<M> kind, UnaryOperator<M> change) {
    if (kind.isInstance(mode)) {
      boolean wasHidden = mode.restrictions().hidden();
      mode = change.apply(kind.cast(mode));
      publish(wasHidden && !mode.restrictions().hidden() ? Change.REVEALED : Change.OTHER);
    }
  }

  /** Makes the presenter's change a part of the slide. */
  public void keep() {
    if (canKeep().get()) {
      store(workspace.with(current()));
      update(Mode.Presenting.class, presenting -> presenting.with(Draft.of(current())));
      notices.tell(Notices.TEXT.get("notice.kept"));
    }
  }

  public void undo() {
    travel(History::undo, History::undo);
  }

  public void redo() {
    travel(History::redo, History::redo);
  }

  /**
   * Takes other slides. The history goes, or undo would put the old ones under the new file's name.
   */
  public void openSlides(List<Slide> opened, int index, @Nullable SourceFile from) {
    restore(new SavedState(workspace.replacingSlides(opened, index), from, false, exercises));
  }

  public void markSaved(List<Slide> written, SourceFile to) {
    savedSlides = written;
    source = to;
    publish(Change.OTHER);
  }

  /** Makes the lesson's setup the first slide, and leaves alone whatever is covering it. */
  void adopt(List<Slide> first) {
    store(workspace.replacingSlides(first, 0));
    mode = mode instanceof Mode.Editing ? new Mode.Editing(workspace.current()) : mode;
    publish(Change.OTHER);
  }

  /** For when the file no longer holds these slides. */
  public void markUnsaved() {
    savedSlides = null;
    publish(Change.OTHER);
  }

  public void restore(SavedState state) {
    history.clear();
    savedSlides = state.unsaved() ? null : state.workspace().slides();
    source = state.source();
    exercises = state.exercises();
    go(present -> state.workspace());
  }

  private void travel(
      BiFunction<History<Slide>, Slide, Slide> inDraft,
      BiFunction<History<Workspace>, Workspace, Workspace> inWork) {
    undone.run();
    Slide shown = current();
    Workspace before = workspace;
    if (mode instanceof Mode.Drafting drafting) {
      put(inDraft.apply(drafting.draft().history(), shown));
    } else {
      workspace = inWork.apply(history, workspace);
    }
    if (workspace.slideIndex() == before.slideIndex()
        && workspace.slides().size() == before.slides().size()
        && current().lesson() == shown.lesson()) {
      publish(changeFrom(shown));
    } else {
      arrive(before, null);
    }
  }

  private void offerUndo(Slide replaced, Runnable bringBack) {
    Notices.Notice notice =
        notices.offer(
            Notices.TEXT.get("notice.replaced", replaced.lesson().title()),
            Notices.Kind.ADVICE,
            Notices.TEXT.get("offer.undo"),
            bringBack);
    undone = () -> notices.dismiss(notice);
  }

  private History<?> historyInUse() {
    return mode instanceof Mode.Drafting drafting ? drafting.draft().history() : history;
  }

  private void record(@Nullable Object gesture) {
    if (mode instanceof Mode.Drafting drafting) {
      drafting.draft().history().record(current(), gesture);
    } else {
      history.record(workspace, gesture);
    }
  }

  private void put(Slide slide) {
    if (mode instanceof Mode.Drafting drafting) {
      mode = drafting.with(drafting.draft().showing(slide));
    } else {
      workspace = workspace.with(slide);
    }
  }

  private void store(Workspace changed) {
    if (!changed.equals(workspace)) {
      history.record(workspace, null);
      workspace = changed;
    }
  }

  /** With whatever has been written for it since. */
  private Slide asSelected() {
    return mode instanceof Mode.Editing editing
        ? editing.asSelected().with(current().presentation())
        : workspace.current();
  }

  private boolean inExercise() {
    return mode instanceof Mode.InSteps || mode instanceof Mode.InChallenge;
  }

  /** Begins a new visit, unless the same thing is still on the stage. */
  @SuppressWarnings("ReferenceEquality") // a slide that has only moved is the same object
  private void arrive(Workspace before, @Nullable Start start) {
    Slide slide = workspace.current();
    if (mode instanceof Mode.Editing
        && start == null
        && workspace.onSlide() == before.onSlide()
        && slide == before.current()) {
      publish(Change.OTHER);
      return;
    }
    if (mode instanceof Mode.Presenting presenting) {
      // A question hides its answer for its own slide alone.
      boolean revealed =
          !slide.presentation().asks()
              && (presenting.revealed() || before.current().presentation().asks());
      mode = new Mode.Presenting(Draft.of(slide), revealed, presenting.penHeld(), List.of());
    } else {
      mode = new Mode.Editing(slide);
    }
    beginVisit(start != null ? start : usualStart());
  }

  private void beginVisit(Start start) {
    visit = new Visit(visit.number() + 1, start);
    publish(Change.ARRIVED);
  }

  private Start usualStart() {
    return workspace.onSlide() && !workspace.current().presentation().autoplay()
        ? Start.PAUSED
        : Start.PLAYING;
  }

  private Change changeFrom(Slide before) {
    return current().settings().equals(before.settings()) ? Change.OTHER : Change.EDITED;
  }

  private <T> Observed<T> watching(Supplier<T> part) {
    return revision.map(number -> part.get());
  }

  private void publish(Change change) {
    exercises = exercises.in(mode);
    try {
      revision.update(number -> number + 1);
    } finally {
      listeners.forEach(listener -> listener.accept(change));
    }
  }
}
