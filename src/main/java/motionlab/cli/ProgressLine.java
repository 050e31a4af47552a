package motionlab.cli;

import java.io.PrintWriter;
import java.util.function.Consumer;
import motionlab.text.Progress;

/** A percentage that rewrites itself on one line of a terminal. */
final class ProgressLine implements Progress, AutoCloseable {
  private final PrintWriter err;
  private final String subject;
  private int shownPercent = -1;

  ProgressLine(PrintWriter err, String subject) {
    this.err = err;
    this.subject = subject;
  }

  /** Shows nothing in a pipe or a script, whose log the line would only litter. */
  @SuppressWarnings("SystemConsoleNull") // null when redirected, on Java 17, 21 and 25
  static void during(PrintWriter err, String subject, Consumer<Progress> work) {
    try (ProgressLine line = new ProgressLine(err, subject)) {
      work.accept(System.console() != null ? line : Progress.IGNORED);
    }
  }

  @Override
  public void reached(double fraction) {
    int percent = (int) (100 * fraction);
    if (percent != shownPercent) {
      shownPercent = percent;
      err.print("\r" + subject + "  " + percent + "%");
      err.flush();
    }
  }

  @Override
  public void close() {
    if (shownPercent >= 0) {
      err.println();
    }
  }
}
