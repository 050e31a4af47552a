package motionlab.settings;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import motionlab.text.BadInput;

/** New values for some parameters, by name. They are checked and applied together. */
public record Edit(Map<String, Object> values) {
  public static final Edit NONE = new Edit(Map.of());

  public static <T> Edit of(Parameter<T> parameter, T value) {
    return new Edit(Map.of(parameter.name(), value));
  }

  public <T> Edit and(Parameter<T> parameter, T value) {
    return and(of(parameter, value));
  }

  /** Where both set a parameter, the later edit wins. */
  public Edit and(Edit later) {
    if (values.isEmpty()) {
      return later;
    }
    Map<String, Object> both = new HashMap<>(values);
    both.putAll(later.values);
    return new Edit(Map.copyOf(both));
  }

  public static <T> Edit parsing(Parameter<T> parameter, String text, Locale locale) {
    try {
      return of(parameter, parameter.parse(text, locale));
    } catch (BadInput e) {
      throw e.about(parameter.name());
    }
  }

  public static <T> Edit resetting(Parameter<T> parameter) {
    return of(parameter, parameter.initial());
  }

  /** Gives one parameter the value that another has. */
  public static Edit copying(Settings settings, Parameter<?> from, Parameter<?> to) {
    return new Edit(Map.of(to.name(), settings.get(from)));
  }

  public boolean sets(Parameter<?> parameter) {
    return values.containsKey(parameter.name());
  }
}
