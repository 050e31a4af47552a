package motionlab.settings;

import java.util.Locale;
import motionlab.text.Messages;

/** Picks one of the things in a user's file, by its name or number. The lesson looks it up. */
public record NameParameter(String name, String initial) implements Parameter<String> {
  @Override
  public String parse(String text, Locale locale) {
    return text.isBlank() ? initial : text.strip();
  }

  @Override
  public String format(String value) {
    return value;
  }

  @Override
  public String accepts() {
    return Messages.COMMON.get("accepts.name");
  }
}
