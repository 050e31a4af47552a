package motionlab.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Something that the user gave cannot be used. The message is for them, and names the cause. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 60;

  public BadInput(String message) {
    super(message);
  }

  /** The common message {@code bad.KEY}. */
  public static BadInput of(String key, Object... arguments) {
    return new BadInput(Messages.COMMON.get("bad." + key, arguments));
  }

  /** Complains about a name that is not among the known ones, and suggests the nearest. */
  public static BadInput unknown(String kind, String name, Collection<String> known) {
    String typed = quote(name);
    String nearest =
        known.stream()
            .min(
                Comparator.comparingInt(
                    candidate -> distance(typed.toLowerCase(Locale.ROOT), candidate)))
            .orElse("");
    return of("unknown", Messages.COMMON.get("kind." + kind), typed, nearest);
  }

  /** Complains about a file that the system would not read or write. */
  public static BadInput file(String key, Path file, IOException cause) {
    String reason =
        cause instanceof NoSuchFileException
            ? Messages.COMMON.get("io.missing")
            : cause instanceof AccessDeniedException
                ? Messages.COMMON.get("io.denied")
                : cause instanceof FileSystemException refusal && refusal.getReason() != null
                    ? refusal.getReason()
                    : String.valueOf(cause.getMessage());
    return of(key, file, reason);
  }

  /** Complains about a path that this system cannot express. */
  public static BadInput path(InvalidPathException cause) {
    return cause.getInput().chars().allMatch(c -> c < 128)
        ? of("read", quote(cause.getInput()), cause.getReason())
        : encoding(cause.getInput());
  }

  public static BadInput encoding(String garbled) {
    return of("encoding", quote(garbled), System.getProperty("sun.jnu.encoding"));
  }

  /** The user's text, cut to a length that fits in a message. */
  public static String quote(String typed) {
    return StringUtils.abbreviate(typed, "…", LONGEST_QUOTE);
  }

  /** The same complaint, saying first what it is about. */
  public BadInput about(Object subject) {
    return new BadInput(subject + ": " + getMessage());
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  private static int distance(String typed, String candidate) {
    int edits =
        org.apache.commons.text.similarity.LevenshteinDistance.getDefaultInstance()
            .apply(typed, candidate);
    // A name that was cut short is nearer than any misspelling.
    return typed.length() > 2 && candidate.contains(typed) ? edits - 100 : edits;
  }
}
