package motionlab.script;

/** What one run may spend, so that no script can hang the application or exhaust its memory. */
final class Budget {
  static final int STEPS_A_FRAME = 300_000;
  static final int STEPS_A_RUN = 12_000_000;
  static final int OBJECTS = 150_000;
  static final int LONGEST_TEXT = 200;

  private long steps;
  private long frameEnds = STEPS_A_FRAME;
  private int objects;
  private int calls;
  private Node lastLoop = Node.NONE;

  /** The user's statement that is running. */
  Node statement = Node.NONE;

  long steps() {
    return steps;
  }

  /** Whether this frame, or the set-up, has spent most of its steps. */
  boolean isLate() {
    return frameEnds - steps < STEPS_A_FRAME / 2;
  }

  void startFrame() {
    frameEnds = Math.min(STEPS_A_RUN, steps + STEPS_A_FRAME);
    lastLoop = Node.NONE;
  }

  void loop(Node node) {
    lastLoop = node.id >= 0 ? node : lastLoop;
    spend(1);
  }

  void spend(int count) {
    steps += count;
    if (steps > frameEnds) {
      Span where = (lastLoop.id >= 0 ? lastLoop : statement).span;
      throw steps > STEPS_A_RUN
          ? new Refusal(where, "run-steps", STEPS_A_RUN)
          : new Refusal(where, "frame-steps", STEPS_A_FRAME);
    }
  }

  /** For whatever can be kept: an object, a member, a place in a list, a function. */
  void keep(int count) {
    objects += count;
    if (objects > OBJECTS) {
      throw new Refusal(statement.span, "memory", OBJECTS);
    }
  }

  void call() {
    if (++calls > Tokens.DEEPEST_NESTING) {
      throw new Refusal(statement.span, "recursion", Tokens.DEEPEST_NESTING);
    }
  }

  /** Only a function that calls itself gets this far. */
  boolean isDeep() {
    return calls > Tokens.DEEPEST_NESTING / 4;
  }

  void returned() {
    calls--;
  }
}
