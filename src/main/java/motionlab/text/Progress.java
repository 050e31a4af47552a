package motionlab.text;

/** Hears how far long work has come. It stops the work by throwing a CancellationException. */
@FunctionalInterface
public interface Progress {
  Progress IGNORED = fraction -> {};

  void reached(double fraction);
}
