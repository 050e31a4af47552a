package motionlab.script;

import java.util.ArrayList;
import java.util.List;
import motionlab.math.Tolerance;
import motionlab.script.Values.Closure;
import motionlab.script.Values.Wait;

/** The functions that have paused, and what each waits for. */
final class Coroutines {
  /** How long a signal, or anything else that we do not know, is taken to keep one waiting. */
  private static final double UNKNOWN_WAIT_SECONDS = 0.5;

  private final Machine machine;
  private final List<Scope> waiting = new ArrayList<>();

  Coroutines(Machine machine) {
    this.machine = machine;
  }

  /** Runs one until it pauses or ends. */
  void start(Scope scope) {
    if (!scope.finished && scope.paused.isEmpty()) {
      advance(scope);
      if (!scope.finished) {
        machine.budget.keep(1 + scope.variables.size());
        waiting.add(scope);
      }
    }
  }

  private void advance(Scope scope) {
    Node caller = machine.budget.statement;
    machine.budget.call();
    boolean pauses =
        machine.statements.run(scope.function.parts[0], scope) == Statements.Flow.PAUSE;
    scope.finished |= !pauses;
    machine.budget.returned();
    machine.budget.statement = caller;
  }

  /** Notes what it waits for. False if that has happened already. */
  boolean pauses(Scope scope, Object given, Node node) {
    // Godot 3 and C# name the timer, and not its signal.
    Object awaited =
        given instanceof Thing timer && timer.shape.name.equals("$Timer")
            ? machine.members.get(timer, "timeout", node)
            : given;
    scope.waitsFor = awaited;
    scope.pausedInFrame = machine.play.frames;
    scope.pausedAtSeconds = machine.play.seconds;
    if (awaited instanceof Wait wait && node.id >= 0 && !Double.isNaN(wait.seconds())) {
      machine.play.seen.waits.merge(node, wait.seconds(), Math::max);
    } else if (awaited instanceof Scope other) {
      start(other);
      return !other.finished;
    }
    if (awaited instanceof Thing thing
        && thing.isUnknown()
        && !thing.path.matches("(?i).*(yield|frame).*")) {
      scope.waitsFor = new Wait(UNKNOWN_WAIT_SECONDS);
    }
    return node.id < 0 || !node.text.isEmpty() || !awaited.equals(Values.NOTHING);
  }

  void resume(boolean inStep) {
    for (Scope scope : List.copyOf(waiting)) {
      machine.budget.spend(1);
      if (!scope.finished && isDue(scope, inStep)) {
        scope.resuming = true;
        advance(scope);
      }
    }
    waiting.removeIf(scope -> scope.finished);
  }

  private boolean isDue(Scope scope, boolean inStep) {
    Object awaited = scope.waitsFor;
    if (awaited instanceof Wait wait && Double.isNaN(wait.seconds())) {
      return inStep;
    } else if (awaited instanceof Scope other) {
      return other.finished;
    } else if (inStep || scope.pausedInFrame == machine.play.frames) {
      return false;
    } else if (awaited instanceof Closure test) {
      return machine.arithmetic.truth(machine.call(test), Node.NONE);
    }
    return !(awaited instanceof Wait wait)
        || machine.play.seconds >= scope.pausedAtSeconds + wait.seconds() - Tolerance.ROUNDING;
  }

  /** One, or those of a function's name, or with true all of the user's. */
  void stop(Object which) {
    machine.budget.spend(waiting.size());
    for (Scope scope : waiting) {
      scope.finished |=
          which.equals(scope)
              || which.equals(scope.function.text)
              || (which.equals(true) && scope.function.id >= 0);
    }
  }
}
