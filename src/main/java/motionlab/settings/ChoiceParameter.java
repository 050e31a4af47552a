package motionlab.settings;

import java.util.List;
import java.util.Locale;
import motionlab.text.BadInput;

/**
 * One of a few words. The lesson's text {@code option.WORD} labels each; without one, the word
 * does.
 */
public record ChoiceParameter(String name, String initial, List<String> options)
    implements Parameter<String> {
  /** The first option is the default. */
  public static ChoiceParameter of(String name, String... options) {
    return new ChoiceParameter(name, options[0], List.of(options));
  }

  static String among(List<String> options, String text) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    if (!options.contains(word)) {
      throw BadInput.unknown("choice", text.strip(), options);
    }
    return word;
  }

  @Override
  public String parse(String text, Locale locale) {
    return among(options, text);
  }

  @Override
  public String format(String value) {
    return value;
  }

  @Override
  public String accepts() {
    return String.join(", ", options);
  }
}
