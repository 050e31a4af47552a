package motionlab.script;

import org.jspecify.annotations.Nullable;

/** Watches what each expression comes to during a run. Its arrays are by the nodes' ids. */
final class Survey implements Machine.Watcher {
  /** Less than this in a frame of padding is a speed times that frame's length. */
  private static final double NOTHING = 1e-6;

  /** How often it was worked out outside a physics step, and inside one. */
  final int[] inFrames;

  final int[] inSteps;

  /** How often it was the frame's length. */
  private final int[] asDt;

  /** The sum of its sizes outside a physics step. */
  final double[] total;

  /** How often it differed from the time before, and how often its size did. */
  final int[] changes;

  final int[] changesOfSize;

  final boolean[] wasEverSomething;
  final boolean[] wasWhole;

  /**
   * Whether a += or the like took up, in some frame, the number that it left in the frame before.
   */
  final boolean[] carriesOver;

  /** Late in the padding, when all that only lags has caught up. */
  final boolean[] changesInPadding;

  final boolean[] isSomethingInPadding;

  private final Play play;
  private final double[] lastSize;
  private final double[][] firstInFrame;
  private final int[] lastFrame;

  /** The last frame in which it was worked out. */
  final int[] lastSeen;

  private final Object[] lastValue;

  Survey(Play play) {
    this.play = play;
    int count = play.script.nodes.size();
    inFrames = new int[count];
    inSteps = new int[count];
    asDt = new int[count];
    total = new double[count];
    changes = new int[count];
    changesOfSize = new int[count];
    wasEverSomething = new boolean[count];
    wasWhole = new boolean[count];
    carriesOver = new boolean[count];
    lastSeen = new int[count];
    lastValue = new Object[count];
    changesInPadding = new boolean[count];
    isSomethingInPadding = new boolean[count];
    lastSize = new double[count];
    firstInFrame = new double[count][];
    lastFrame = new int[count];
    play.machine.watcher = this;
  }

  @Override
  public Object saw(Node node, Object value) {
    Node store = node.above();
    if (store.is(Node.Kind.ASSIGN)
        && node.equals(store.parts[0])
        && !play.inStep
        && lastSeen[store.id] == play.frames - 1
        && value instanceof Number now
        && lastValue[store.id] instanceof Number left) {
      carriesOver[store.id] |=
          Math.abs(now.doubleValue() - left.doubleValue()) == (store.has("after") ? 1 : 0);
    }
    note(node.id, play.machine.unknowns.takenFor(value));
    return value;
  }

  /** A timer is the frame's length too, but only once. */
  boolean isDt(Node node) {
    return 2 * asDt[node.id] > inFrames[node.id];
  }

  /** What it last came to, or that part of it if it was a vector; NaN if it was no number. */
  double last(Node node, String part) {
    Object value = lastValue[node.id];
    return value instanceof Number number
        ? number.doubleValue()
        : value instanceof Vec vec && vec.indexOf(part) >= 0
            ? vec.parts[vec.indexOf(part)]
            : Double.NaN;
  }

  private void note(int id, Object value) {
    double size = Values.size(value);
    (play.inStep ? inSteps : inFrames)[id]++;
    wasEverSomething[id] |= size != 0;
    wasWhole[id] = value instanceof Long;
    lastSeen[id] = play.frames;
    if (!Double.isNaN(size)) {
      boolean grew = Math.abs(size - lastSize[id]) > 1e-7 * size;
      boolean turned =
          value instanceof Vec now
              && lastValue[id] instanceof Vec before
              && now.dot(before) < (1 - 1e-9) * now.dot(now);
      changesOfSize[id] += grew ? 1 : 0;
      changes[id] += grew || turned ? 1 : 0;
      lastValue[id] = value instanceof Vec vec ? vec.copy() : value;
      lastSize[id] = size;
      total[id] += play.inStep ? 0 : size;
      asDt[id] += play.isDt(value) ? 1 : 0;
    }
    if (play.padding >= Comparison.MORE_PADDING - 1) {
      inPadding(id, size, numbers(value));
    }
  }

  private static double @Nullable [] numbers(Object value) {
    return value instanceof Number number
        ? new double[] {number.doubleValue()}
        : value instanceof Vec vec ? vec.parts.clone() : null;
  }

  private void inPadding(int id, double size, double @Nullable [] now) {
    isSomethingInPadding[id] |= size > NOTHING;
    if (now == null || lastFrame[id] == play.frames) {
      return;
    }
    double[] before = firstInFrame[id];
    if (lastFrame[id] == play.frames - 1 && before.length == now.length) {
      for (int i = 0; i < now.length; i++) {
        changesInPadding[id] |= Math.abs(now[i] - before[i]) > NOTHING;
      }
    }
    firstInFrame[id] = now;
    lastFrame[id] = play.frames;
  }

  /** Whether it is a press that lasts one frame, and a physics step looked for it. */
  boolean isAPressInAStep(Node node) {
    return inSteps[node.id] > 0
        && play.script.engine.lists("presses", node.is(Node.Kind.CALL) ? node.called() : node.text);
  }
}
