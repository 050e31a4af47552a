package motionlab.lessons.spring;

import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.Racer;
import motionlab.math.Spring;
import motionlab.picture.Working;
import motionlab.text.Decimal;

/** Steps or solves the spring, and keeps its last frame's numbers to show. */
final class SpringMover implements Mover {
  /** A run that gets this far out is taken to have diverged. */
  private static final double FARTHEST = 1e9;

  private final Racer racer;
  private final Spring spring;
  private final Spring.State start;
  private final double goal;
  private Spring.State before;
  private Spring.Step step;
  private Spring.Solution solution;
  private double seconds;
  private double dt;

  SpringMover(Racer racer, Spring spring, Spring.State start, double goal) {
    this.racer = racer;
    this.spring = spring;
    this.start = start;
    this.goal = goal;
    before = start;
    step = new Spring.Step(0, 0, start);
    solution = spring.corrected(start, goal, 0);
  }

  private Spring.State state() {
    return racer == Racer.CLASSIC ? step.state() : solution.state();
  }

  private boolean hasDiverged() {
    return Math.abs(state().position()) > FARTHEST;
  }

  @Override
  public double position() {
    return hasDiverged() ? Double.NaN : state().position();
  }

  @Override
  public void advance(double elapsedSeconds, double dtSeconds) {
    seconds = elapsedSeconds;
    dt = dtSeconds;
    if (racer == Racer.CORRECTED) {
      solution = spring.corrected(start, goal, elapsedSeconds);
    } else if (!hasDiverged()) {
      before = state();
      step = spring.classic(before, goal, dtSeconds);
    }
  }

  /** The velocity is part of the state, so it carries over to the new goal. */
  @Override
  public Mover headingFor(double newGoal) {
    return new SpringMover(racer, spring, state(), newGoal);
  }

  @Override
  public List<Working> workings() {
    if (hasDiverged()) {
      return List.of(
          racer.working(SpringLesson.TEXT.get("working.diverged"), spring.leastStableFps()));
    }
    Working.Term omega = SpringLesson.FREQ.term(spring.omega());
    Working.Term zeta = SpringLesson.DAMPING.term(spring.damping());
    Working.Term goalTerm = RaceLesson.TO.term(goal);
    Working.Term result = racer.term(position());
    if (racer == Racer.CLASSIC) {
      return List.of(
          racer.working(
              SpringLesson.TEXT.get("working.forces"),
              omega,
              goalTerm,
              before.position(),
              step.pull(),
              zeta,
              before.velocity(),
              step.drag()),
          racer.working(
              "v = {0} + ({1} − {2})·{3} = {4};   x = {5} + {4}·{3} = {6}",
              before.velocity(),
              step.pull(),
              step.drag(),
              dt,
              state().velocity(),
              before.position(),
              result));
    }
    // They soon become tiny, and are multiplied by large numbers, so decimals would not do.
    Working.Term even = Working.Term.plain(Decimal.significant(solution.basis().even(), 5));
    Working.Term odd = Working.Term.plain(Decimal.significant(solution.basis().odd(), 5));
    String kind = spring.damping() < 1 ? "under" : spring.damping() > 1 ? "over" : "critical";
    return List.of(
        racer.working(SpringLesson.TEXT.get("working." + kind), zeta, omega, seconds, even, odd),
        racer.working(
            "x = {0} + {1}·{2} + {3}·{4} = {5}",
            goalTerm, solution.gap(), even, solution.kick(), odd, result));
  }
}
