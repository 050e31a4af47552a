package motionlab.text;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks text up in the present language, the most specific package first, and fills in {0}, {1} and
 * so on.
 */
public final class Messages {
  private static final Pattern SLOT = Pattern.compile("\\{(\\d+)}");
  private static final Map<String, Map<String, String>> FILES = new ConcurrentHashMap<>();

  /** The text that all lessons share, and the complaints about bad input. */
  public static final Messages COMMON = new Messages(List.of(Messages.class));

  private final List<Class<?>> owners;
  private final Map<String, List<Map<String, String>>> byLanguage = new ConcurrentHashMap<>();

  private Messages(List<Class<?>> owners) {
    this.owners = owners;
  }

  /** These messages, behind those in the {@code text.properties} of the owner's package. */
  public Messages behind(Class<?> owner) {
    return new Messages(Stream.concat(Stream.<Class<?>>of(owner), owners.stream()).toList());
  }

  /** For FXML and the command line's help. */
  public ResourceBundle bundle() {
    return new ResourceBundle() {
      @Override
      protected @Nullable Object handleGetObject(String key) {
        return find(key);
      }

      @Override
      public Enumeration<String> getKeys() {
        return Collections.enumeration(
            files().stream().flatMap(file -> file.keySet().stream()).distinct().toList());
      }
    };
  }

  public boolean has(String key) {
    return find(key) != null;
  }

  /** Doubles among the arguments are written {@link Decimal#brief}. */
  public String get(String key, Object... arguments) {
    String template = find(key);
    if (template == null) {
      throw new MissingResourceException("No text for " + key, owners.get(0).getPackageName(), key);
    }
    // Not MessageFormat: that eats apostrophes and braces, and writes numbers by locale.
    return arguments.length == 0
        ? template
        : SLOT.matcher(template)
            .replaceAll(
                slot -> {
                  Object argument = arguments[Integer.parseInt(slot.group(1))];
                  return Matcher.quoteReplacement(
                      argument instanceof Double number
                          ? Decimal.brief(number)
                          : argument.toString());
                });
  }

  private @Nullable String find(String key) {
    for (Map<String, String> file : files()) {
      if (file.containsKey(key)) {
        return file.get(key);
      }
    }
    return null;
  }

  private List<Map<String, String>> files() {
    return byLanguage.computeIfAbsent(
        Languages.current(),
        code ->
            owners.stream()
                .map(
                    owner ->
                        FILES.computeIfAbsent(
                            Languages.resource(code, owner, "text.properties"),
                            Resources::properties))
                .toList());
  }
}
