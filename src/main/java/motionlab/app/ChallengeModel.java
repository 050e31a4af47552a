package motionlab.app;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.exercise.Restrictions;
import motionlab.exercise.Verdict;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.slide.Slide;
import motionlab.text.BadInput;

/** Deals a challenge from a seed, and marks it as the student works. */
public final class ChallengeModel {
  private final WorkspaceModel workspace;
  private final RunModel runs;
  private final Background background;
  private final Preferences preferences;
  private final Value<Optional<Assignment>> assignment = new Value<>(Optional.empty());
  private final Value<Optional<Assignment.Closeness>> closeness = new Value<>(Optional.empty());
  private final Value<Verdict> verdict = new Value<>(Verdict.NONE);
  private final Value<Boolean> solved = new Value<>(false);

  /** What the student has asked to be told: a hint, and for a typed task then a worked example. */
  private final Value<List<String>> help = new Value<>(List.of());

  public ChallengeModel(
      WorkspaceModel workspace, RunModel runs, Background background, Preferences preferences) {
    this.workspace = workspace;
    this.runs = runs;
    this.background = background;
    this.preferences = preferences;
    workspace
        .exerciseOf(this)
        .subscribe(
            ours -> {
              if (!ours) {
                show(Optional.empty());
              }
            });
    Observed.follow(this::measure, runs.latest(), workspace.dragging());
  }

  public static String randomSeed() {
    return Integer.toString(ThreadLocalRandom.current().nextInt(1000, 10_000));
  }

  /** Empty outside a challenge. */
  public Observed<Optional<Assignment>> assignment() {
    return assignment;
  }

  public Observed<Optional<Assignment.Closeness>> closeness() {
    return closeness;
  }

  public Observed<Verdict> verdict() {
    return verdict;
  }

  public Observed<Boolean> solved() {
    return solved;
  }

  public Observed<List<String>> help() {
    return help;
  }

  public Observed<Lesson> lesson() {
    return workspace.lesson();
  }

  /** With how many seeds it has been solved on this machine. */
  public int timesSolved(Challenge challenge) {
    return preferences.solved(lesson().get().id(), challenge.id()).size();
  }

  public void start(Challenge challenge, String seed) {
    start(challenge, seed, UnaryOperator.identity());
  }

  void start(Challenge challenge, String seed, UnaryOperator<Slide> workSoFar) {
    Lesson lesson = lesson().get();
    background.run(
        () -> Assignment.deal(lesson, challenge, seed),
        dealt -> {
          if (lesson().get() == lesson) {
            show(Optional.empty());
            workspace.beginExercise(this, dealt.start(), dealt.restrictions());
            workspace.change(workSoFar);
            show(Optional.of(dealt));
            measure();
          }
        });
  }

  public void leave() {
    workspace.endExercise();
  }

  public void check(List<String> typed) {
    assignment
        .get()
        .filter(dealt -> !solved.get())
        .ifPresent(
            dealt -> {
              try {
                verdict.set(dealt.mark(dealt.read(typed, Locale.getDefault())));
              } catch (BadInput e) {
                verdict.set(new Verdict(e.getMessage(), false));
              }
              if (verdict.get().right()) {
                workspace.restrict(Restrictions.NONE);
                succeed(dealt);
              }
            });
  }

  /** The answer as it stands. Throws {@link BadInput} if a blank holds no number. */
  public HandIn handIn(List<String> typed) {
    Assignment dealt = assignment.get().orElseThrow();
    return new HandIn(
        dealt, workspace.current().settings(), dealt.read(typed, Locale.getDefault()));
  }

  public void askForHelp() {
    assignment
        .get()
        .ifPresent(
            dealt -> {
              String hint = dealt.hint(workspace.current().settings());
              if (help.get().isEmpty() || dealt.blanks().isEmpty()) {
                help.set(List.of(hint));
              } else {
                background.run(
                    dealt::workedExample,
                    example -> {
                      if (assignment.get().equals(Optional.of(dealt))) {
                        help.set(List.of(hint, example));
                      }
                    });
              }
            });
  }

  private void show(Optional<Assignment> dealt) {
    closeness.set(Optional.empty());
    verdict.set(Verdict.NONE);
    solved.set(false);
    help.set(List.of());
    assignment.set(dealt);
  }

  private void measure() {
    assignment
        .get()
        .ifPresent(
            dealt ->
                runs.latest()
                    .get()
                    .filter(run -> isAttempt(run.slide(), dealt))
                    .flatMap(run -> dealt.closeness(run.run()))
                    .ifPresent(
                        measured -> {
                          closeness.set(Optional.of(measured));
                          // Sweeping a slider through the answer is not solving it.
                          if (measured.passes()
                              && !solved.get()
                              && !workspace.dragging().get()
                              && runs.upToDate().isPresent()) {
                            succeed(dealt);
                          }
                        }));
  }

  /**
   * The latest run can still be of what was on show before the challenge, or already of what
   * follows.
   */
  private boolean isAttempt(Slide slide, Assignment dealt) {
    Slide present = workspace.current();
    return workspace.exerciseOf(this).get()
        && slide.lesson() == dealt.lesson()
        && present.lesson() == dealt.lesson()
        && slide.settings().parameters().stream()
            .allMatch(
                parameter ->
                    dealt.restrictions().allows(parameter.name())
                        || slide
                            .settings()
                            .get(parameter)
                            .equals(present.settings().get(parameter)));
  }

  private void succeed(Assignment dealt) {
    preferences.addSolved(dealt.lesson().id(), dealt.challenge().id(), dealt.seed());
    help.set(List.of());
    verdict.set(Assignment.solved());
    solved.set(true);
  }
}
