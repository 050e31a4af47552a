package motionlab.script;

import java.util.ArrayList;
import java.util.List;
import motionlab.script.Node.Kind;

/**
 * Runs statements. A coroutine pauses by returning through them, each leaving in its {@link Scope}
 * what it needs to carry on, so that no thread has to wait.
 */
final class Statements {
  /** How a statement ended. */
  enum Flow {
    NEXT,
    BREAK,
    CONTINUE,
    RETURN,
    PAUSE
  }

  /** How far a block, a switch or a loop over a list has got. */
  private record Progress(int index, int variables, List<Object> items) {}

  /** A loop stops here if a statement that cannot be read may be what ends it. */
  private static final int MANY_ROUNDS = 1000;

  private final Machine machine;

  Statements(Machine machine) {
    this.machine = machine;
  }

  Flow run(Node node, Scope scope) {
    machine.enter(node);
    return switch (node.kind) {
      case BLOCK, GROUP, SWITCH -> sequence(node, scope);
      case IF -> branch(node, scope);
      case LOOP -> loop(node, scope);
      case EACH -> each(node, scope);
      case WAIT -> pause(node, scope);
      case BREAK -> Flow.BREAK;
      case CONTINUE -> Flow.CONTINUE;
      case RETURN -> {
        scope.result = machine.eval(node.part(0), scope);
        yield Flow.RETURN;
      }
      case NONE, CASE, CLASS, UNREAD, FUNCTION -> Flow.NEXT;
      default -> {
        machine.eval(node, scope);
        machine.play.ran(node, scope);
        yield Flow.NEXT;
      }
    };
  }

  private Flow sequence(Node node, Scope scope) {
    int variables = scope.variables.size();
    int first = 0;
    if (scope.resuming) {
      Progress progress = (Progress) scope.paused.pop();
      first = progress.index();
      variables = progress.variables();
    } else if (machine.script.repeats.isOver(node, machine.play.seen.runs)) {
      return Flow.NEXT;
    } else if (node.is(Kind.SWITCH)) {
      first = chosenCase(node, scope);
    } else if (node.id >= 0 && !node.above().is(Kind.NONE)) {
      for (Node part : node.parts) {
        if (part.is(Kind.FUNCTION)) {
          scope.add(part.text, machine.eval(part, scope));
        } else if (part.is(Kind.CLASS)) {
          scope.captured = true;
          machine.scopesOfClasses.put(part, scope);
        }
      }
    }
    Flow flow = Flow.NEXT;
    for (int i = first; i < node.parts.length && flow == Flow.NEXT; i++) {
      flow = run(node.parts[i], scope);
      if (flow == Flow.PAUSE) {
        scope.paused.push(new Progress(i, variables, List.of()));
        return flow;
      }
    }
    if (!node.is(Kind.GROUP) && !node.equals(scope.function.part(0))) {
      scope.keepVariables(variables);
    }
    return flow == Flow.BREAK && node.is(Kind.SWITCH) ? Flow.NEXT : flow;
  }

  private int chosenCase(Node node, Scope scope) {
    Object subject = machine.eval(node.parts[0], scope);
    int chosen = node.parts.length;
    for (int i = node.parts.length - 1; i > 0; i--) {
      Node label = node.parts[i];
      if (label.is(Kind.CASE) && machine.play.forces(label, true)) {
        return i;
      }
      boolean matches =
          label.is(Kind.CASE) && label.parts.length == 0 && chosen == node.parts.length;
      for (int k = 0; label.is(Kind.CASE) && k < label.parts.length; k++) {
        matches |= machine.arithmetic.equal(subject, machine.eval(label.parts[k], scope), label);
      }
      chosen = matches ? i : chosen;
    }
    return chosen;
  }

  private Flow branch(Node node, Scope scope) {
    boolean holds =
        scope.resuming
            ? (Boolean) scope.paused.pop()
            : (machine.holds(node.parts[0], scope) && !machine.play.forces(node, false))
                || machine.play.forces(node, true);
    Flow flow = run(node.parts[holds ? 1 : 2], scope);
    if (flow == Flow.PAUSE) {
      scope.paused.push(holds);
    }
    return flow;
  }

  private Flow loop(Node node, Scope scope) {
    int variables = scope.resuming ? (Integer) scope.paused.pop() : scope.variables.size();
    boolean goesOn = scope.resuming || !node.text.isEmpty();
    if (!scope.resuming) {
      run(node.parts[0], scope);
    }
    int rounds = 0;
    while (goesOn || node.parts[1].is(Kind.NONE) || holdsAgain(node.parts[1], scope, rounds)) {
      goesOn = false;
      machine.budget.loop(node);
      Flow flow = run(node.parts[3], scope);
      if (flow == Flow.PAUSE) {
        scope.paused.push(variables);
      }
      if (flow == Flow.RETURN || flow == Flow.PAUSE) {
        return flow;
      } else if (flow == Flow.BREAK
          || (isEnough(node, ++rounds) && counts(node))
          || (rounds == MANY_ROUNDS && node.all().anyMatch(one -> one.is(Kind.UNREAD)))) {
        break;
      }
      run(node.parts[2], scope);
    }
    scope.keepVariables(variables);
    return Flow.NEXT;
  }

  /** Nothing here would end a loop that hangs on something unknown. */
  private boolean holdsAgain(Node condition, Scope scope, int rounds) {
    int before = machine.unknowns.questions;
    return machine.holds(condition, scope)
        && (rounds < Play.FEW_ROUNDS || machine.unknowns.questions == before);
  }

  private Flow each(Node node, Scope scope) {
    Progress progress =
        scope.resuming
            ? (Progress) scope.paused.pop()
            : new Progress(
                0, scope.variables.size(), items(machine.eval(node.parts[0], scope), node));
    for (int i = progress.index(); i < progress.items().size(); i++) {
      if (!scope.resuming) {
        scope.keepVariables(progress.variables());
        scope.add(node.text, machine.members.homed(progress.items().get(i), node));
      }
      Flow flow = run(node.parts[1], scope);
      if (flow == Flow.PAUSE) {
        scope.paused.push(new Progress(i, progress.variables(), progress.items()));
      }
      if (flow == Flow.RETURN || flow == Flow.PAUSE) {
        return flow;
      } else if (flow == Flow.BREAK || isEnough(node, i + 1 - progress.index())) {
        break;
      }
    }
    scope.keepVariables(progress.variables());
    return Flow.NEXT;
  }

  /** Any other loop may be using up a frame's time. */
  private static boolean counts(Node loop) {
    return !loop.parts[0].is(Kind.NONE)
        || loop.parts[1]
            .all()
            .anyMatch(one -> one.is(Kind.ASSIGN) || one.folded.matches("length|count|size"));
  }

  /** Rounds count from the last pause, so a coroutine's loop over time is never cut short. */
  private boolean isEnough(Node loop, int rounds) {
    return loop.id >= 0 && machine.play.endsLoopAfter(rounds);
  }

  private List<Object> items(Object collection, Node node) {
    List<Object> items = new ArrayList<>();
    if (collection instanceof Values.Items list
        && node.id >= 0
        && node.has("in")
        && machine.script.syntax == Syntax.JAVASCRIPT) {
      // JavaScript's for-in counts the places of a list.
      return items((double) list.all().size(), node);
    } else if (collection instanceof Values.Items list) {
      items.addAll(list.all());
    } else if (collection instanceof Number count) {
      for (long i = 0; i < count.doubleValue(); i++) {
        machine.budget.loop(node);
        items.add(i);
      }
    } else if (collection instanceof Thing thing && thing.isUnknown()) {
      // A walk down an unknown tree would never reach its leaves.
      if (!machine.budget.isDeep()) {
        items.add(machine.members.element(thing, 0L, node));
      }
    } else if (collection instanceof Thing thing) {
      items.addAll(thing.slots.keySet());
    }
    machine.budget.spend(items.size());
    return items;
  }

  private Flow pause(Node node, Scope scope) {
    if (scope.resuming) {
      scope.resuming = false;
      return Flow.NEXT;
    }
    return machine.coroutines.pauses(scope, machine.eval(node.part(0), scope), node)
        ? Flow.PAUSE
        : Flow.NEXT;
  }
}
