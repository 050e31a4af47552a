package motionlab.script;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import motionlab.script.Sites.Role;

/** How often each part of a script runs. Only what runs in every frame can see the frame rate. */
final class Callers {
  /** How another script would call a function. */
  enum Pace {
    ONCE,
    ONCE_IN_A_STEP,
    EVERY_STEP,
    EVERY_FRAME;

    boolean repeats() {
      return this == EVERY_STEP || this == EVERY_FRAME;
    }

    boolean isInStep() {
      return this == ONCE_IN_A_STEP || this == EVERY_STEP;
    }
  }

  private final Script script;
  private final Outline outline;
  private final Engine engine;
  private final Set<Node> inEveryFrame = new HashSet<>();
  private final Set<Node> inSteps = new HashSet<>();
  private final Set<String> signalHandlers = new HashSet<>();
  private final Map<Node, Pace> paces = new ConcurrentHashMap<>();

  Callers(Script script) {
    this.script = script;
    outline = script.outline;
    engine = script.engine;
    script.nodes.stream()
        .filter(one -> one.called().equals("connect"))
        .forEach(one -> signalHandlers.addAll(one.names()));
    // A press or the mouse's movement lasts a frame, and so brings frames into the physics step.
    boolean stepsSeeFrames =
        outline.steps.stream()
            .flatMap(step -> outline.reach(step).stream())
            .anyMatch(
                one ->
                    engine.lists("presses", one.text)
                        || Scout.FRAME_COUNT.matcher(one.text).matches()
                        || (one.is(Kind.CALL) && script.isMouseMove(one)));
    Stream.concat(
            outline.steps.stream(),
            outline.entries.values().stream()
                .filter(
                    one ->
                        pace(one) == Pace.EVERY_STEP
                            || (one.waits() && engine.lists("in-step", one.text))))
        .forEach(one -> inSteps.addAll(outline.reach(one)));
    for (Node node : script.nodes) {
      if (node.is(Kind.FUNCTION)
          ? (outline.steps.contains(node) ? stepsSeeFrames : isCalledByFrames(node))
          : engine.lists("calls-by-name", node.called())) {
        inEveryFrame.addAll(outline.reach(node));
      }
    }
  }

  private boolean isCalledByFrames(Node function) {
    boolean isOthers = outline.entries.containsValue(function) || !function.isStatement();
    return outline.everyFrame.contains(function)
        || (engine.lists("events", function.text)
            && outline.reach(function).stream().anyMatch(Sites::namesDt))
        || (function.waits()
            && (!engine.lists("in-step", function.text)
                || function.all().anyMatch(one -> one.is(Kind.LOOP) && one.waits())))
        || (isOthers && pace(function) == Pace.EVERY_FRAME);
  }

  /** Whether anything may run it once a frame. The physics step keeps a rate of its own. */
  boolean mayRunInEveryFrame(Node node) {
    return inEveryFrame.contains(node);
  }

  boolean runsOnlyInSteps(Node node) {
    return !mayRunInEveryFrame(node) && inSteps.contains(node);
  }

  Pace pace(Node function) {
    return paces.computeIfAbsent(function, this::findPace);
  }

  private Pace findPace(Node function) {
    String name = nameOf(function);
    boolean isNamedForSteps = engine.lists("in-step", name);
    if (!repeats(function)) {
      return isNamedForSteps ? Pace.ONCE_IN_A_STEP : Pace.ONCE;
    }
    List<Node> dts = outline.reach(function).stream().filter(Sites::namesDt).toList();
    boolean readsOnlyTheStep =
        !dts.isEmpty()
            && !script.isCallback(name)
            && dts.stream().allMatch(one -> Blame.FIXED_DT.matcher(one.text).matches());
    return isNamedForSteps
            || ((!engine.lists("repeats", name) || name.matches(".+_process"))
                && (readsOnlyTheStep
                    || outline.reach(function).stream()
                        .anyMatch(one -> engine.lists("belongs-in-step", one.called()))))
        ? Pace.EVERY_STEP
        : Pace.EVERY_FRAME;
  }

  /** A handler with no name goes by the event that it is added to. */
  static String nameOf(Node function) {
    String name = Outline.nameOf(function);
    Node holder = function.above();
    return !name.isEmpty()
        ? name
        : holder.is(Kind.ASSIGN)
            ? holder.parts[0].path()
            : holder.called().equals("Subscribe")
                ? holder.parts[0].part(0).called().replace("AsObservable", "")
                : "";
  }

  /** A function that calls what frames run anyway, or what takes a dt, only does so once more. */
  private boolean isItsOwn(Node node, Node function) {
    Node holder = node.function();
    return holder.equals(function)
        || !holder.isStatement()
        || (!outline.isInFrames(node) && holder.rest().stream().noneMatch(Sites::namesDt))
        || function.all().anyMatch(Sites::namesDt);
  }

  private boolean repeats(Node function) {
    String name = nameOf(function);
    Set<Node> own = new HashSet<>(outline.reachWithoutWaiting(function));
    return !function.waits()
        && !engine.lists("once", name)
        && (outline.everyFrame.contains(function)
            || own.stream().noneMatch(outline.scheduling::contains))
        && (script.isCallback(name)
            || engine.lists("repeats", name)
            || (engine.id().equals("plain") && name.equals("move"))
            || engine.lists("hands-frames", function.above().called())
            || own.stream()
                .anyMatch(
                    one ->
                        (Sites.namesDt(one) && isItsOwn(one, function))
                            || engine.lists("lasts-a-frame", one.called())
                            || (one.is(Kind.MEMBER) && one.text.equals("relative")))
            || script.sites.all.stream()
                .anyMatch(
                    site ->
                        own.contains(site.node())
                            && (easesItself(site) || addsASpeed(site))
                            && isItsOwn(site.node(), function)));
  }

  private boolean easesItself(Sites.Site site) {
    return site.role() == Role.SHARE
        && (outline.assigned.contains(site.state().path()) || script.sites.feedsItself(site))
        && !signalHandlers.contains(site.node().function().text);
  }

  /** Nobody adds a speed to a place only once. */
  private boolean addsASpeed(Sites.Site site) {
    return site.role() == Role.STEP
        && site.node().branch().id < 0
        && site.amount().names().stream()
            .anyMatch(name -> name.matches("(?i).*(speed|vel(ocity)?)"))
        && outline.showsMotion(site.node().statement())
        && !Blame.SPEED.matcher(script.dataFlow.storedIn(site.node().statement())).matches();
  }
}
