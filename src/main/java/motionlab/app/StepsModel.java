package motionlab.app;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import motionlab.exercise.Step;
import motionlab.exercise.Steps;
import motionlab.exercise.Verdict;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.text.BadInput;

/** Walks a student through a lesson's steps: set up, predict, reveal, and at last a recap. */
public final class StepsModel {
  /** Where the student is. An index of {@code steps.size()} is the recap. */
  public record Place(
      Lesson lesson, List<Step> steps, int index, boolean revealed, Verdict verdict) {
    public Optional<Step> step() {
      return index < steps.size() ? Optional.of(steps.get(index)) : Optional.empty();
    }

    public Optional<Lesson> nextLesson() {
      return Catalogue.lessons().stream().dropWhile(other -> other != lesson).skip(1).findFirst();
    }
  }

  private final WorkspaceModel workspace;
  private final Background background;
  private final Preferences preferences;

  private final Value<Set<String>> finishedLessons;

  public StepsModel(WorkspaceModel workspace, Background background, Preferences preferences) {
    this.workspace = workspace;
    this.background = background;
    this.preferences = preferences;
    finishedLessons = new Value<>(preferences.lines("finished"));
  }

  /** Empty outside the steps. */
  public Observed<Optional<Place>> place() {
    return workspace.mode(Mode.InSteps.class).map(mode -> mode.map(Mode.InSteps::place));
  }

  /** The ids of the lessons whose steps have been walked to the end on this machine. */
  public Observed<Set<String>> finishedLessons() {
    return finishedLessons;
  }

  public void start() {
    start(0);
  }

  void start(int index) {
    Lesson lesson = workspace.current().lesson();
    background.run(
        () -> Steps.of(lesson),
        steps -> {
          if (workspace.current().lesson() == lesson) {
            show(lesson, steps, index);
          }
        });
  }

  public void move(int by) {
    place().get().ifPresent(at -> show(at.lesson(), at.steps(), at.index() + by));
  }

  /**
   * A student who makes no prediction still gets the answer.
   *
   * @param option the index of the chosen option, or −1
   */
  public void reveal(int option, String typed) {
    workspace.update(
        Mode.InSteps.class,
        mode -> new Mode.InSteps(mode.draft(), marked(mode, option, typed), mode.drawings()));
  }

  private static Place marked(Mode.InSteps mode, int option, String typed) {
    Place at = mode.place();
    try {
      Verdict verdict =
          at.step()
              .orElseThrow()
              .mark(at.lesson(), option, typed, mode.drawings(), Locale.getDefault());
      return new Place(at.lesson(), at.steps(), at.index(), true, verdict);
    } catch (BadInput e) {
      return new Place(
          at.lesson(), at.steps(), at.index(), false, new Verdict(e.getMessage(), false));
    }
  }

  public void leave() {
    workspace.endExercise();
  }

  public void goToNextLesson() {
    place()
        .get()
        .flatMap(Place::nextLesson)
        .ifPresent(next -> workspace.go(present -> present.visiting(next)));
  }

  /** The recap stands beside the pictures of the last step. */
  private void show(Lesson lesson, List<Step> steps, int wanted) {
    int index = Math.max(0, Math.min(steps.size(), wanted));
    if (index == steps.size()) {
      finishedLessons.set(preferences.addLine("finished", lesson.id()));
    }
    workspace.beginExercise(
        new Mode.InSteps(
            Draft.of(steps.get(Math.min(index, steps.size() - 1)).slide(lesson)),
            new Place(lesson, steps, index, false, Verdict.NONE),
            List.of()));
  }
}
