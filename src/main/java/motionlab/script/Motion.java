package motionlab.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import motionlab.script.Node.Kind;
import motionlab.settings.Event;
import org.apache.commons.lang3.StringUtils;

/** A run that is drawn: one of the script's numbers, frame by frame. */
public final class Motion {
  static final double FARTHEST = 1e9;
  private static final int MOST_LINES = 40;

  /** A name that a line read, where it stands in the code, and its value then. */
  public record Use(String name, Span span, double value) {}

  /**
   * A line that ran.
   *
   * @param assigned empty for a condition or a call
   * @param result the value that was assigned; a condition's, where 0 is false; NaN for a call
   */
  public record Line(Span span, List<Use> uses, String assigned, double result) {}

  private final Play play;
  private final Setup setup;
  private final boolean interpolates;

  private final Gauge gauge = new Gauge();
  private double beforeLastStep;
  private double position = Double.NaN;

  public Motion(Script script, Setup setup, Trial trial, List<Event> keys, boolean interpolates) {
    this.setup = setup;
    this.interpolates = interpolates && setup.fixedFps() > 0;
    play = new Play(script, setup, trial, keys, false);
    if (this.interpolates) {
      play.beforeStep = () -> beforeLastStep = read();
    }
    guarded(play::start);
    beforeLastStep = position;
  }

  /** A run that meets a limit has no position from then on. */
  private void guarded(Runnable work) {
    try {
      work.run();
      position = read();
    } catch (Refusal | StackOverflowError e) {
      position = Double.NaN;
    }
  }

  /** NaN once it has diverged. */
  public double position() {
    return interpolates
        ? beforeLastStep + (position - beforeLastStep) * play.shareOfStep()
        : position;
  }

  /** NaN if there is none. */
  public double target() {
    try {
      Object value = valueOf(setup.target());
      return setup.target().isEmpty() || Double.isNaN(position)
          ? Double.NaN
          : value instanceof Thing thing && thing.sort == Thing.Sort.FOREIGN
              ? play.machine.arithmetic.number(value)
              : partOf(value, setup.target(), new Gauge());
    } catch (Refusal e) {
      return Double.NaN;
    }
  }

  /** Other keys, for the frames still to come. */
  public void use(List<Event> keys) {
    play.keyboard.use(keys);
  }

  public void headFor(double target) {
    guarded(() -> play.headFor(target));
  }

  public void advance(double dtSeconds) {
    if (!Double.isNaN(position)) {
      guarded(() -> play.advance(dtSeconds));
    }
  }

  private double read() {
    double value = partOf(valueOf(setup.followed()), setup.followed(), gauge);
    return Math.abs(value) <= FARTHEST ? value : Double.NaN;
  }

  private static String owner(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('.')));
  }

  private Object valueOf(String path) {
    Changes.Change whole = play.changes.all.get(path);
    Changes.Change change = whole != null ? whole : play.changes.all.get(owner(path));
    if (change != null && (whole != null || change.slot().value instanceof Vec)) {
      return change.slot().value;
    }
    Machine.Watcher watcher = play.machine.watcher;
    play.machine.watcher = null;
    Node name = play.script.expression(path);
    Object owner =
        name.is(Kind.MEMBER) ? play.machine.eval(name.parts[0], play.frameScope) : Values.NOTHING;
    Object value =
        owner instanceof Vec vec && vec.indexOf(name.folded) >= 0
            ? owner
            : play.machine.eval(name, play.frameScope);
    play.machine.watcher = watcher;
    return value;
  }

  private double partOf(Object value, String path, Gauge reader) {
    double[] parts = reader.read(value);
    if (parts == null) {
      boolean isUnknown = value instanceof Thing thing && thing.sort == Thing.Sort.RESULT;
      return isUnknown
          ? Double.NaN
          : value instanceof Boolean || Double.isNaN(setup.from())
              ? (value.equals(true) ? 1 : 0)
              : setup.from();
    }
    List<String> names =
        Gauge.partsOf(value instanceof Thing thing && thing.vector != null ? thing.vector : value);
    int named =
        path.contains(".")
            ? names.indexOf(Node.fold(path.substring(path.lastIndexOf('.') + 1)))
            : -1;
    return parts[named >= 0 ? named : names.size() == 1 ? 0 : play.axis];
  }

  /** Runs a frame, and returns the lines that had a part in the motion. */
  public List<Line> advanceTracing(double dtSeconds) {
    Map<Node, Line> lines = new LinkedHashMap<>();
    Map<Node, Double> numbers = new HashMap<>();
    String drawnPart = Node.fold(StringUtils.substringAfterLast(setup.followed(), "."));
    play.machine.watcher =
        (node, value) -> {
          boolean isGuess =
              value instanceof Thing thing
                  && thing.sort == Thing.Sort.FOREIGN
                  && (thing.vector != null
                      || play.seen.guesses.containsKey(thing.path)
                      || thing.path.equals(setup.target())
                      || play.seen.starts.contains(thing.path)
                      || node.above().text.matches("[-+*/<>]"));
          double number =
              value instanceof Vec colour
                      && colour.form == Vec.Form.COLOUR
                      && colour.indexOf(drawnPart) >= 0
                  ? colour.parts[colour.indexOf(drawnPart)]
                  : value instanceof Number || value instanceof Vec || isGuess
                      ? play.machine.arithmetic.number(value)
                      : Double.NaN;
          numbers.put(node, number);
          if (lines.size() < MOST_LINES) {
            trace(node, value, numbers, lines);
          }
          return value;
        };
    advance(dtSeconds);
    play.machine.watcher = null;
    return List.copyOf(lines.values());
  }

  private void trace(Node node, Object value, Map<Node, Double> numbers, Map<Node, Line> lines) {
    Outline outline = play.script.outline;
    Node branch = node.above();
    if (branch.is(Kind.IF)
        && node.equals(branch.parts[0])
        && value instanceof Boolean holds
        && branch.all().anyMatch(outline.movers::contains)) {
      int end = node.span.end() + (play.script.code.startsWith(")", node.span.end()) ? 1 : 0);
      lines.put(
          node,
          new Line(new Span(branch.span.start(), end), uses(node, numbers), "", holds ? 1 : 0));
    } else if (outline.movers.contains(node)
        || (node.isStatement()
            && play.script.classes.isEmpty()
            && !outline.targetOf(node).is(Kind.NONE))) {
      List<Use> uses = uses(node.is(Kind.ASSIGN) ? node.parts[1] : node, numbers);
      lines.put(
          node,
          new Line(
              node.span,
              uses,
              Setup.key(outline.targetOf(node).path(), setup.axis()),
              outline.targetOf(node).is(Kind.NONE)
                  ? Double.NaN
                  : numbers.getOrDefault(node, Double.NaN)));
    }
  }

  /** The outermost names in a node that had a number. */
  private List<Use> uses(Node node, Map<Node, Double> numbers) {
    List<Use> uses = new ArrayList<>();
    node.all()
        .filter(
            name ->
                !name.is(Kind.DECLARE)
                    && !name.path().isEmpty()
                    && !Double.isNaN(numbers.getOrDefault(name, Double.NaN)))
        .filter(
            name ->
                !(name.above().is(Kind.MEMBER)
                    && name.above().above().is(Kind.CALL)
                    && name.above().equals(name.above().above().parts[0])))
        .forEach(
            name -> {
              if (uses.isEmpty() || name.span.start() >= uses.get(uses.size() - 1).span().end()) {
                uses.add(
                    new Use(
                        Setup.key(name.path(), setup.axis()),
                        name.span,
                        numbers.getOrDefault(name, 0.0)));
              }
            });
    return uses;
  }
}
