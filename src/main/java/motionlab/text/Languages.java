package motionlab.text;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The language of every text. English stands beside the code, and each other language has the same
 * files under {@code translations/CODE}.
 */
public final class Languages {
  public static final String ENGLISH = "en";

  private static final Map<String, String> NAMES =
      Resources.properties("/translations/languages.properties");
  private static volatile String current = ENGLISH;

  private Languages() {}

  /** English first. */
  public static List<String> codes() {
    return NAMES.keySet().stream()
        .sorted(
            Comparator.comparing((String code) -> !code.equals(ENGLISH))
                .thenComparing(code -> code))
        .toList();
  }

  /** In its own words. */
  public static String name(String code) {
    return requireNonNull(NAMES.get(code), code);
  }

  public static String current() {
    return current;
  }

  /** Throws {@link BadInput} for one that there is no translation into. */
  public static void use(String typed) {
    String code = typed.strip().toLowerCase(Locale.ROOT);
    if (!NAMES.containsKey(code)) {
      throw BadInput.unknown("language", typed, codes());
    }
    current = code;
  }

  /** The one that was chosen, or else the system's, or else English. */
  public static String preferred(String chosen, Locale system) {
    return Stream.of(chosen, system.getLanguage())
        .filter(NAMES::containsKey)
        .findFirst()
        .orElse(ENGLISH);
  }

  /** Where a language keeps a file of the owner's package. */
  public static String resource(String code, Class<?> owner, String name) {
    String english = "/" + owner.getPackageName().replace('.', '/') + "/" + name;
    return code.equals(ENGLISH)
        ? english
        : "/translations/" + code + english.substring("/motionlab".length());
  }

  /** A file of the owner's package, in the present language. */
  public static String read(Class<?> owner, String name) {
    return Resources.read(Languages.class, resource(current, owner, name));
  }
}
