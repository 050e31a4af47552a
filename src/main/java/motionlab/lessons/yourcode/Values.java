package motionlab.lessons.yourcode;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import org.apache.commons.lang3.StringUtils;

/** The parameter {@code values}: entries NAME:NUMBER, separated by spaces. */
final class Values {
  private Values() {}

  static Map<String, Double> parse(String text) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (String entry : StringUtils.split(text)) {
      int colon = entry.lastIndexOf(':');
      try {
        if (colon < 1) {
          throw BadInput.of("event", "NAME:NUMBER");
        }
        values.put(
            entry.substring(0, colon), Decimal.parse(entry.substring(colon + 1), Locale.ROOT));
      } catch (BadInput e) {
        throw e.about(YourCodeLesson.VALUES.name());
      }
    }
    return values;
  }

  static String format(Map<String, Double> values) {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + ":" + Decimal.exact(entry.getValue()))
        .collect(Collectors.joining(" "));
  }
}
