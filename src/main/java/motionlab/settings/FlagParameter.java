package motionlab.settings;

import java.util.Locale;
import motionlab.text.BadInput;

/** On or off. */
public record FlagParameter(String name, Boolean initial) implements Parameter<Boolean> {
  @Override
  public Boolean parse(String text, Locale locale) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true", "on", "yes", "1" -> true;
      case "false", "off", "no", "0" -> false;
      default -> throw BadInput.of("flag", BadInput.quote(text));
    };
  }

  @Override
  public String format(Boolean value) {
    return value.toString();
  }

  @Override
  public String accepts() {
    return "true, false";
  }
}
