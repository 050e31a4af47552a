package motionlab.settings;

import java.util.Locale;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.apache.commons.lang3.StringUtils;

/** Text that only its lesson understands. */
public record TextParameter(String name, String initial, Kind kind) implements Parameter<String> {
  public static final int LONGEST = 100_000;

  /** What the text is, which decides where it may travel. */
  public enum Kind {
    /** One line. */
    WORDS,
    /** A user's code. A picture carries only what its runs need. */
    CODE,
    /** What is being typed and cannot be run yet. It stays out of pictures and commands. */
    DRAFT
  }

  public static boolean isDraft(Parameter<?> parameter) {
    return parameter instanceof TextParameter text && text.kind == Kind.DRAFT;
  }

  @Override
  public String parse(String text, Locale locale) {
    String lines = text.replaceAll("\r\n?", "\n");
    check(lines);
    return kind == Kind.WORDS ? StringUtils.normalizeSpace(lines) : lines;
  }

  @Override
  public void check(String value) {
    if (value.length() > LONGEST) {
      throw BadInput.of("long-value", LONGEST);
    }
  }

  @Override
  public String format(String value) {
    return value;
  }

  @Override
  public String accepts() {
    return Messages.COMMON.get(kind == Kind.WORDS ? "accepts.text" : "accepts.code");
  }
}
