package motionlab.script;

/** A compiled expression. All that it can reach is the array of the code's own numbers. */
@FunctionalInterface
interface Formula {
  double of(double[] numbers);
}
