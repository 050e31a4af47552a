package motionlab.app;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.exercise.Verdict;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.settings.Settings;
import motionlab.text.BadInput;
import motionlab.text.Decimal;

/** Deals a challenge from a seed, and marks it as the student works. */
public final class ChallengeModel {
  private final WorkspaceModel workspace;
  private final RunModel runs;
  private final Background background;
  private final Preferences preferences;
  private final Observed<Optional<Mode.InChallenge>> mode;
  private final Value<Optional<Assignment.Closeness>> closeness = new Value<>(Optional.empty());
  private final Value<Verdict> verdict = new Value<>(Verdict.NONE);

  /** What the student has asked to be told: a hint, and for a typed task then a worked example. */
  private final Value<List<String>> help = new Value<>(List.of());

  public ChallengeModel(
      WorkspaceModel workspace, RunModel runs, Background background, Preferences preferences) {
    this.workspace = workspace;
    this.runs = runs;
    this.background = background;
    this.preferences = preferences;
    mode = workspace.mode(Mode.InChallenge.class);
    assignment().onChange(() -> help.set(List.of()));
    runs.latest().onChange(this::measure);
    assignment().onChange(this::measure);
    Observed.follow(this::mark, mode, closeness, workspace.dragging());
  }

  public static String randomSeed() {
    return Integer.toString(ThreadLocalRandom.current().nextInt(1000, 10_000));
  }

  /** Empty outside a challenge. */
  public Observed<Optional<Assignment>> assignment() {
    return mode.map(now -> now.map(Mode.InChallenge::task));
  }

  /** What stands in the blanks. */
  public List<String> typed() {
    return mode.get().map(Mode.InChallenge::typed).orElse(List.of());
  }

  public Observed<Optional<Assignment.Closeness>> closeness() {
    return closeness;
  }

  public Observed<Verdict> verdict() {
    return verdict;
  }

  /** Whether the answer passes as it stands now. */
  public Observed<Boolean> solved() {
    return verdict.map(now -> now.right() && !now.text().isEmpty());
  }

  public Observed<List<String>> help() {
    return help;
  }

  public Observed<Lesson> lesson() {
    return workspace.lesson();
  }

  /** The task of this lesson that was last worked on, which Start goes on with. */
  public Optional<Attempt> latestAttempt() {
    return workspace.state().get().exercises().latestIn(lesson().get());
  }

  /** With how many seeds it has been solved on this machine. */
  public int timesSolved(Challenge challenge) {
    return preferences.solved(lesson().get().id(), challenge.id()).size();
  }

  /** A task that has been worked on before is as it was left. */
  public void start(Challenge challenge, String seed) {
    Lesson lesson = lesson().get();
    background.run(
        () -> Assignment.deal(lesson, challenge, seed),
        task -> {
          if (lesson().get() == lesson) {
            workspace
                .state()
                .get()
                .exercises()
                .at(task)
                .filter(earlier -> earlier.typed().size() == task.blanks().size())
                .ifPresentOrElse(
                    earlier ->
                        begin(task, earlier.slide().settings(), earlier.typed(), earlier.checked()),
                    () ->
                        begin(
                            task,
                            task.task().start(),
                            Collections.nCopies(task.blanks().size(), ""),
                            false));
          }
        });
  }

  void resume() {
    latestAttempt()
        .ifPresent(
            attempt ->
                lesson().get().challenges().stream()
                    .filter(challenge -> challenge.id().equals(attempt.challengeId()))
                    .forEach(challenge -> start(challenge, attempt.seed())));
  }

  /** A hand-in opens as its challenge, so a wrong answer still hides the right one. */
  public void open(HandIn handIn) {
    workspace.go(work -> work.visiting(handIn.assignment().lesson()));
    Optional<Attempt> earlier = workspace.state().get().exercises().at(handIn.assignment());
    begin(
        handIn.assignment(),
        earlier.map(one -> one.slide().settings()).orElse(handIn.settings()),
        handIn.numbers().stream().map(Decimal::exact).map(Decimal::unambiguous).toList(),
        !handIn.numbers().isEmpty());
    // As a step of undo, since there may be later work on the same task.
    workspace.change(slide -> handIn.slide(), null);
  }

  public void leave() {
    workspace.endExercise();
  }

  /** Keeps what stands in the blanks. A right answer can no longer be changed. */
  public void type(List<String> typed) {
    answer(typed, false);
  }

  public void check(List<String> typed) {
    answer(typed, true);
  }

  /** The answer as it stands. Throws {@link BadInput} if a blank holds no number. */
  public HandIn handIn() {
    Assignment task = assignment().get().orElseThrow();
    return new HandIn(
        task, workspace.current().settings(), task.read(typed(), Locale.getDefault()), "");
  }

  public void askForHelp() {
    assignment()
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
                      if (assignment().get().equals(Optional.of(dealt))) {
                        help.set(List.of(hint, example));
                      }
                    });
              }
            });
  }

  private void begin(Assignment task, Settings settings, List<String> typed, boolean checked) {
    workspace.beginExercise(
        new Mode.InChallenge(
            Draft.of(task.start()).showing(task.attemptedWith(settings)), task, typed, checked));
  }

  private void answer(List<String> typed, boolean checked) {
    workspace.update(
        Mode.InChallenge.class,
        now ->
            now.isAnswered() || now.task().blanks().isEmpty()
                ? now
                : new Mode.InChallenge(now.draft(), now.task(), List.copyOf(typed), checked));
  }

  private void measure() {
    closeness.set(
        assignment()
            .get()
            .flatMap(task -> runs.latest().get().flatMap(run -> task.closeness(run.run()))));
    mark();
  }

  private void mark() {
    // Sweeping a slider through the answer is not solving it.
    boolean matches =
        closeness.get().filter(Assignment.Closeness::passes).isPresent()
            && (solved().get() || (!workspace.dragging().get() && runs.upToDate().isPresent()));
    Verdict now =
        mode.get().map(one -> matches ? Assignment.solved() : one.verdict()).orElse(Verdict.NONE);
    if (now.equals(Assignment.solved()) && !solved().get()) {
      Assignment task = assignment().get().orElseThrow();
      preferences.addSolved(task.lesson().id(), task.challenge().id(), task.seed());
      help.set(List.of());
    }
    verdict.set(now);
  }
}
