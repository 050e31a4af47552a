package motionlab.settings;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import motionlab.picture.Working;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/** A valid value for every parameter of a lesson. Never changes. */
public final class Settings {
  private final Map<String, Parameter<?>> parameters;
  private final Map<String, Object> values;

  private Settings(Map<String, Parameter<?>> parameters, Map<String, Object> values) {
    this.parameters = parameters;
    this.values = values;
  }

  public static Settings initial(List<Parameter<?>> declared) {
    Map<String, Parameter<?>> parameters = new LinkedHashMap<>();
    Map<String, Object> values = new HashMap<>();
    for (Parameter<?> parameter : declared) {
      parameters.put(parameter.name(), parameter);
      values.put(parameter.name(), parameter.initial());
    }
    return new Settings(parameters, values);
  }

  /** In the order of the controls. */
  public List<Parameter<?>> parameters() {
    return List.copyOf(parameters.values());
  }

  /** The parameters of one kind. */
  public <P> List<P> all(Class<P> kind) {
    return parameters.values().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public boolean has(Parameter<?> parameter) {
    return parameters.containsKey(parameter.name());
  }

  /**
   * The parameter that a person means, in any letter case; or {@link BadInput} with the nearest
   * name.
   */
  public Parameter<?> parameter(String name) {
    Parameter<?> parameter = parameters.get(name.strip().toLowerCase(Locale.ROOT));
    if (parameter == null) {
      throw BadInput.unknown("parameter", name, parameters.keySet());
    }
    return parameter;
  }

  @SuppressWarnings("unchecked") // an Edit pairs each name with a value of its parameter's type
  public <T> T get(Parameter<T> parameter) {
    return (T) requireNonNull(values.get(parameter.name()), parameter.name());
  }

  public int whole(NumberParameter parameter) {
    return get(parameter).intValue();
  }

  public boolean is(ChoiceParameter parameter, String option) {
    return get(parameter).equals(option);
  }

  public <T> String text(Parameter<T> parameter) {
    return parameter.format(get(parameter));
  }

  /** The value as a term of a frame's arithmetic. */
  public Working.Term term(NumberParameter parameter) {
    return parameter.term(get(parameter));
  }

  /** Checks each value by itself. A lesson's {@code change} also checks them against each other. */
  public Settings with(Edit edit) {
    Map<String, Object> changed = new HashMap<>(values);
    changed.putAll(edit.values());
    Settings result = new Settings(parameters, changed);
    edit.values().keySet().forEach(name -> result.check(parameter(name)));
    return result;
  }

  public <T> Settings with(Parameter<T> parameter, T value) {
    return with(Edit.of(parameter, value));
  }

  /** Reads words of the form name=value. */
  public Edit parse(List<String> words, Locale locale) {
    Edit edit = Edit.NONE;
    for (String word : words) {
      int equals = word.indexOf('=');
      if (equals < 1) {
        throw BadInput.of("word", BadInput.quote(word));
      }
      edit =
          edit.and(
              Edit.parsing(
                  parameter(word.substring(0, equals)), word.substring(equals + 1), locale));
    }
    return edit;
  }

  public List<Parameter<?>> differingFrom(Settings other) {
    return parameters.values().stream()
        .filter(parameter -> !get(parameter).equals(other.get(parameter)))
        .toList();
  }

  private <T> void check(Parameter<T> parameter) {
    try {
      parameter.check(get(parameter));
    } catch (BadInput e) {
      throw e.about(parameter.name());
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings settings && values.equals(settings.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return parameters.values().stream()
        .map(parameter -> parameter.name() + "=" + text(parameter))
        .collect(Collectors.joining("; "));
  }
}
