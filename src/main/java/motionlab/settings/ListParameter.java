package motionlab.settings;

import java.util.List;
import java.util.Locale;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.apache.commons.lang3.StringUtils;

/** Some words in order, separated by commas. */
public record ListParameter(
    String name, List<String> initial, List<String> options, int fewest, int most)
    implements Parameter<List<String>> {
  @Override
  public List<String> parse(String text, Locale locale) {
    List<String> words = List.of(StringUtils.split(text, ",; \t\r\n"));
    check(words);
    return words.stream().map(word -> ChoiceParameter.among(options, word)).toList();
  }

  @Override
  public void check(List<String> value) {
    if (value.size() < fewest || value.size() > most) {
      throw BadInput.of("count", value.size(), fewest, most);
    }
  }

  @Override
  public String format(List<String> value) {
    return String.join(",", value);
  }

  @Override
  public String accepts() {
    return Messages.COMMON.get("accepts.list", fewest, most, String.join(", ", options));
  }
}
