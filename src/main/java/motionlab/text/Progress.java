package motionlab.text;

/** Hears how far long work has come. It stops the work by throwing a CancellationException. */
@FunctionalInterface
public interface Progress {
  Progress UNHEARD = fraction -> {};

  void reached(double fraction);
}
