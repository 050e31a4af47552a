package motionlab.ui.model;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import motionlab.app.History;
import motionlab.app.SavedState;
import motionlab.app.SourceFile;
import motionlab.app.Workspace;
import motionlab.exercise.Restrictions;
import motionlab.lesson.Lesson;
import motionlab.settings.Edit;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/** The user's work: what is shown, every change to it, and the way back. */
public final class Desk {
  private final History<Workspace> history = new History<>();
  private final History<Slide> exerciseHistory = new History<>();
  private Workspace workspace = Workspace.fresh();

  /** A step or a challenge works on a slide of its own, which leaves the user's work alone. */
  private @Nullable Slide exercise;

  private Slide exerciseStart = workspace.current();

  /** The slides as they are on disk; null for ones that were restored unsaved. */
  private @Nullable List<Slide> savedSlides = List.of();

  private final ObjectProperty<Slide> slide = new SimpleObjectProperty<>(workspace.current());
  private final ObjectProperty<Lesson> lesson =
      new SimpleObjectProperty<>(workspace.current().lesson());
  private final ObjectProperty<List<Slide>> slides = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Integer> slideIndex = new SimpleObjectProperty<>(-1);
  private final ObjectProperty<@Nullable SourceFile> origin = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Object> drag = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Object> exerciseOwner = new SimpleObjectProperty<>();
  private final ObjectProperty<Restrictions> guide = new SimpleObjectProperty<>(Restrictions.NONE);
  private final BooleanProperty unsaved = new SimpleBooleanProperty();
  private final BooleanProperty canUndo = new SimpleBooleanProperty();
  private final BooleanProperty canRedo = new SimpleBooleanProperty();
  private final IntegerProperty revision = new SimpleIntegerProperty();

  public Workspace workspace() {
    return workspace;
  }

  public Slide current() {
    return exercise != null ? exercise : workspace.current();
  }

  public ObservableValue<Slide> slide() {
    return slide;
  }

  public ObservableValue<Lesson> lesson() {
    return lesson;
  }

  public ObservableValue<List<Slide>> slides() {
    return slides;
  }

  public ObservableValue<Integer> slideIndex() {
    return slideIndex;
  }

  public ObservableValue<@Nullable SourceFile> origin() {
    return origin;
  }

  public ObservableValue<Boolean> unsaved() {
    return unsaved;
  }

  public ObservableValue<Boolean> canUndo() {
    return canUndo;
  }

  public ObservableValue<Boolean> canRedo() {
    return canRedo;
  }

  /** Goes up with every change but the playhead's. */
  public ObservableValue<Number> revision() {
    return revision;
  }

  /** Not null while a mouse button is down. */
  public ObservableValue<@Nullable Object> drag() {
    return drag;
  }

  /** Whoever set the present exercise; null in free exploration. */
  public ObservableValue<@Nullable Object> exerciseOwner() {
    return exerciseOwner;
  }

  public ObjectProperty<Restrictions> guide() {
    return guide;
  }

  /** Until {@link #endDrag}, all changes make one undo step. */
  public void beginDrag() {
    drag.set(new Object());
  }

  public void endDrag() {
    drag.set(null);
  }

  /** Applies an edit, or throws {@link BadInput}. One that an exercise has locked is ignored. */
  public void edit(Edit edit) {
    edit(edit, drag.get());
  }

  /** Edits in a row with the same gesture make one undo step. */
  public void edit(Edit edit, @Nullable Object gesture) {
    if (guide.get().allows(edit)) {
      change(present -> present.edited(edit), gesture);
    }
  }

  public void change(UnaryOperator<Slide> change) {
    change(change, drag.get());
  }

  public void change(UnaryOperator<Slide> change, @Nullable Object gesture) {
    Slide changed = change.apply(current());
    if (changed.equals(current())) {
      return;
    }
    if (exercise != null) {
      exerciseHistory.record(exercise, gesture);
    } else {
      history.record(workspace, gesture);
    }
    replaceCurrent(changed);
    publish();
  }

  /** The lesson as it opens, or an exercise as it was set. */
  public void reset() {
    change(present -> exercise != null ? exerciseStart : present.reset());
    if (exercise == null) {
      guide.set(Restrictions.NONE);
    }
  }

  /** Moves the playhead, which is not a change to undo. */
  public void seek(double seconds) {
    replaceCurrent(current().at(seconds));
    slide.set(current());
  }

  /** Changes the slides, or what a lesson holds, as one undo step. */
  public void arrange(UnaryOperator<Workspace> change) {
    Workspace changed = change.apply(workspace);
    if (!changed.equals(workspace)) {
      history.record(workspace, null);
    }
    go(present -> changed);
  }

  /**
   * Shows another lesson or slide, and ends any exercise. The presenter's curtain stays as it is.
   */
  public void go(UnaryOperator<Workspace> move) {
    workspace = move.apply(workspace);
    if (exercise != null) {
      exercise = null;
      guide.set(Restrictions.NONE);
    }
    exerciseOwner.set(null);
    publish();
  }

  public void beginExercise(Object owner, Slide start, Restrictions limits) {
    exercise = start;
    exerciseStart = start;
    exerciseHistory.clear();
    exerciseOwner.set(owner);
    guide.set(limits);
    publish();
  }

  public void endExercise() {
    go(UnaryOperator.identity());
  }

  public void undo() {
    if (exercise != null) {
      exercise = exerciseHistory.undo(exercise);
    } else {
      workspace = history.undo(workspace);
    }
    publish();
  }

  public void redo() {
    if (exercise != null) {
      exercise = exerciseHistory.redo(exercise);
    } else {
      workspace = history.redo(workspace);
    }
    publish();
  }

  /**
   * Takes other slides. The history goes, or undo would put the old ones under the new file's name.
   */
  public void openSlides(List<Slide> opened, int index, @Nullable SourceFile from) {
    history.clear();
    savedSlides = opened;
    origin.set(from);
    go(present -> present.replacingSlides(opened, index));
  }

  public void markSaved(List<Slide> written, SourceFile to) {
    savedSlides = written;
    origin.set(to);
    publish();
  }

  public SavedState state() {
    return new SavedState(workspace, origin.get(), unsaved.get());
  }

  public void restore(SavedState state) {
    savedSlides = state.unsaved() ? null : state.workspace().slides();
    origin.set(state.origin());
    go(present -> state.workspace());
  }

  private void replaceCurrent(Slide changed) {
    if (exercise != null) {
      exercise = changed;
    } else {
      workspace = workspace.with(changed);
    }
  }

  private void publish() {
    lesson.set(current().lesson());
    slide.set(current());
    slides.set(workspace.slides());
    slideIndex.set(workspace.slideIndex());
    unsaved.set(
        !workspace.slides().isEmpty()
            && (savedSlides == null || Workspace.differ(savedSlides, workspace.slides())));
    History<?> active = exercise != null ? exerciseHistory : history;
    canUndo.set(active.canUndo());
    canRedo.set(active.canRedo());
    revision.set(revision.get() + 1);
  }
}
