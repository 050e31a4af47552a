package motionlab.script;

/** Makes the runs for one verdict, and keeps count of what they cost together. */
final class Runner {
  static final long MOST_STEPS = 120_000_000;

  final Script script;
  private final Setup setup;
  private long steps;

  Runner(Script script, Setup setup) {
    this.script = script;
    this.setup = setup;
  }

  /** Whether to stop looking for more, so that what has been found can still be judged. */
  boolean isRunningLow() {
    return steps > MOST_STEPS / 3;
  }

  Play play(Trial trial) {
    return new Play(script, setup, trial, Keyboard.USUAL, true);
  }

  Recording record(Trial trial, int fps, int padding) {
    return record(play(trial), fps, padding);
  }

  /** Throws {@link Refusal} once the verdict has cost too much. */
  Recording record(Play play, int fps, int padding) {
    Recording recording = new Recording(play, fps, padding);
    steps += play.machine.budget.steps() + (long) play.frames * (10 + recording.channels.size());
    if (steps > MOST_STEPS) {
      throw new Refusal(play.machine.budget.statement.span, "verdict-steps", MOST_STEPS);
    }
    return recording;
  }
}
