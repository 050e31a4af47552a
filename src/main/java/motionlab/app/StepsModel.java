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
import motionlab.picture.Series;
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
  private final Value<Optional<Place>> place = new Value<>(Optional.empty());
  private final Value<Set<String>> finishedLessons;

  public StepsModel(WorkspaceModel workspace, Background background, Preferences preferences) {
    this.workspace = workspace;
    this.background = background;
    this.preferences = preferences;
    finishedLessons = new Value<>(preferences.lines("finished"));
    workspace
        .exerciseOf(this)
        .subscribe(ours -> place.update(present -> present.filter(any -> ours)));
  }

  /** Empty outside the steps. */
  public Observed<Optional<Place>> place() {
    return place;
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
    place
        .get()
        .ifPresent(
            at ->
                show(
                    at.lesson(),
                    at.steps(),
                    Math.max(0, Math.min(at.steps().size(), at.index() + by))));
  }

  /**
   * A student who makes no prediction still gets the answer.
   *
   * @param option the index of the chosen option, or −1
   */
  public void reveal(int option, String typed) {
    Place at = place.get().orElseThrow();
    List<Series> sketches = workspace.restrictions().get().overlay();
    try {
      Verdict verdict =
          at.step().orElseThrow().mark(at.lesson(), option, typed, sketches, Locale.getDefault());
      workspace.restrict(Step.revealing(sketches));
      place.set(Optional.of(new Place(at.lesson(), at.steps(), at.index(), true, verdict)));
    } catch (BadInput e) {
      place.set(
          Optional.of(
              new Place(
                  at.lesson(), at.steps(), at.index(), false, new Verdict(e.getMessage(), false))));
    }
  }

  public void leave() {
    workspace.endExercise();
  }

  public void goToNextLesson() {
    place
        .get()
        .flatMap(Place::nextLesson)
        .ifPresent(next -> workspace.go(present -> present.visiting(next)));
  }

  private void show(Lesson lesson, List<Step> steps, int index) {
    if (index < steps.size()) {
      workspace.beginExercise(
          this, steps.get(index).slide(lesson), steps.get(index).restrictions());
    } else {
      finishedLessons.set(preferences.addLine("finished", lesson.id()));
    }
    place.set(Optional.of(new Place(lesson, steps, index, false, Verdict.NONE)));
  }
}
