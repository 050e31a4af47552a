package motionlab.lessons.spring;

import java.util.List;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.math.Spring;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Steps or solves the spring, and keeps its last frame's numbers to show. */
final class SpringMover implements Mover {
  private final Method method;
  private final Settings settings;
  private final double omega;
  private final double zeta;
  private final double target;
  private Spring.State before;
  private Spring.State state;
  private double dt;

  SpringMover(Method method, Settings settings, Spring.State start, double target) {
    this.method = method;
    this.settings = settings;
    this.target = target;
    omega = SpringLesson.omega(settings);
    zeta = settings.get(SpringLesson.DAMPING);
    before = start;
    state = start;
  }

  private boolean hasDiverged() {
    return Math.abs(state.position()) > FARTHEST;
  }

  @Override
  public double position() {
    return hasDiverged() ? Double.NaN : state.position();
  }

  @Override
  public void advance(double dtSeconds) {
    if (!hasDiverged()) {
      dt = dtSeconds;
      before = state;
      state =
          method == Method.CLASSIC
              ? Spring.classic(before, target, omega, zeta, dtSeconds)
              : Spring.corrected(before, target, omega, zeta, dtSeconds);
    }
  }

  /** The velocity is part of the state, so it carries over to the new target. */
  @Override
  public Mover headingFor(double newTarget) {
    return new SpringMover(method, settings, state, newTarget);
  }

  @Override
  public Working formula() {
    if (hasDiverged()) {
      return workings().get(0);
    }
    return method.working(
        dt == 0
            ? "v ← v + ({6}²·({7} − x) − 2·{8}·{6}·v)·dt;   x ← x + v·dt"
            : "v ← {0} + ({1} − {2})·{3} = {4};   x = {5}",
        Decimal.rounded(before.velocity(), 0),
        new Working.Term(
            Decimal.rounded(Spring.pull(before, target, omega), 0),
            SpringLesson.FREQ.colour(),
            SpringLesson.FREQ.name()),
        new Working.Term(
            Decimal.rounded(Spring.drag(before, omega, zeta), 0),
            SpringLesson.DAMPING.colour(),
            SpringLesson.DAMPING.name()),
        dt,
        Decimal.rounded(state.velocity(), 0),
        method.briefTerm(position()),
        SpringLesson.FREQ.term(Decimal.snap(omega, 0.01)),
        RaceLesson.TO.term(target),
        SpringLesson.DAMPING.term(zeta));
  }

  @Override
  public List<Working> workings() {
    if (hasDiverged()) {
      return List.of(
          method.working(
              SpringLesson.TEXT.get("working.diverged"), Spring.leastStableFps(omega, zeta)));
    }
    Working.Term omegaTerm = SpringLesson.FREQ.term(omega);
    Working.Term zetaTerm = SpringLesson.DAMPING.term(zeta);
    Working.Term targetTerm = RaceLesson.TO.term(target);
    Working.Term result = method.term(position());
    if (method == Method.CLASSIC) {
      double pull = Spring.pull(before, target, omega);
      double drag = Spring.drag(before, omega, zeta);
      return List.of(
          method.working(
              SpringLesson.TEXT.get("working.forces"),
              omegaTerm,
              targetTerm,
              before.position(),
              pull,
              zetaTerm,
              before.velocity(),
              drag),
          method.working(
              "v = {0} + ({1} − {2})·{3} = {4};   x = {5} + {4}·{3} = {6}",
              before.velocity(), pull, drag, dt, state.velocity(), before.position(), result));
    }
    // They can be tiny, and are multiplied by large numbers, so decimals would not do.
    Spring.Motions motions = Spring.motionsAt(dt, omega, zeta);
    String even = Decimal.significant(motions.even(), 5);
    String odd = Decimal.significant(motions.odd(), 5);
    String kind = zeta < 1 ? "under" : zeta > 1 ? "over" : "critical";
    return List.of(
        method.working(
            SpringLesson.TEXT.get("working." + kind), zetaTerm, omegaTerm, dt, even, odd),
        method.working(
            "x = {0} + {1}·{2} + {3}·{4} = {5}",
            targetTerm,
            before.position() - target,
            even,
            Spring.oddAmount(before, target, omega, zeta),
            odd,
            result));
  }
}
