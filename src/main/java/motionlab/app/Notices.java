package motionlab.app;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The messages that stand before the user. Each stays until it is dismissed, whenever it was
 * raised.
 */
public final class Notices {
  public static final Messages TEXT = Messages.COMMON.behind(Notices.class);
  private static final int MOST_SHOWN = 3;

  /** Brief news goes by itself; the others wait for the user. */
  public enum Kind {
    BRIEF,
    ADVICE,
    PROBLEM
  }

  /** A button on a notice. */
  public record Offer(String label, Runnable action) {}

  /**
   * One message.
   *
   * @param details a stack trace, there to be copied; otherwise empty
   */
  public record Notice(String text, Kind kind, Optional<Offer> offer, String details) {}

  private final Value<List<Notice>> waiting = new Value<>(List.of());
  private final Consumer<String> log;

  /** The log gets the stack trace of each unexpected failure. */
  public Notices(Consumer<String> log) {
    this.log = log;
  }

  /** The latest few, oldest first. Earlier ones return as these are dismissed. */
  public Observed<List<Notice>> shown() {
    return waiting.map(all -> all.subList(Math.max(0, all.size() - MOST_SHOWN), all.size()));
  }

  public void tell(String text) {
    post(new Notice(text, Kind.BRIEF, Optional.empty(), ""));
  }

  public void warn(String text) {
    post(new Notice(text, Kind.PROBLEM, Optional.empty(), ""));
  }

  public Notice offer(String text, Kind kind, String label, Runnable action) {
    Notice notice = new Notice(text, kind, Optional.of(new Offer(label, action)), "");
    post(notice);
    return notice;
  }

  /** Runs something that may refuse the user's input, or fail. */
  public void guard(Runnable action) {
    try {
      action.run();
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  /** Reports what went wrong. A fault that repeats on every frame is reported once. */
  public void fail(Throwable problem) {
    if (problem instanceof BadInput refusal) {
      warn(refusal.getMessage());
    } else if (problem instanceof InvalidPathException path) {
      warn(BadInput.path(path).getMessage());
    } else if (problem instanceof OutOfMemoryError) {
      log.accept(ExceptionUtils.getStackTrace(problem));
      warn(BadInput.of("memory").getMessage());
    } else {
      String text = TEXT.get("notice.failure", BadInput.quote(problem.toString()));
      if (waiting.get().stream().noneMatch(notice -> notice.text().equals(text))) {
        String details = ExceptionUtils.getStackTrace(problem);
        log.accept(details);
        post(new Notice(text, Kind.PROBLEM, Optional.empty(), details));
      }
    }
  }

  public void dismiss(Notice notice) {
    waiting.update(all -> all.stream().filter(other -> !other.equals(notice)).toList());
  }

  private void post(Notice notice) {
    waiting.update(
        all ->
            Stream.concat(
                    all.stream()
                        .filter(
                            earlier ->
                                earlier.kind() != Kind.BRIEF
                                    && !earlier.text().equals(notice.text())),
                    Stream.of(notice))
                .toList());
  }
}
