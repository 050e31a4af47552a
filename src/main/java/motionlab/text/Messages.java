package motionlab.text;

import java.util.ArrayList;
import java.util.List;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks text up in resource bundles, the most specific first, and fills in {0}, {1} and so on. */
public final class Messages {
  private static final Pattern SLOT = Pattern.compile("\\{(\\d+)}");

  /** The text that all lessons share, and the complaints about bad input. */
  public static final Messages COMMON = new Messages(List.of(bundle("motionlab.text")));

  private final List<ResourceBundle> bundles;

  private Messages(List<ResourceBundle> bundles) {
    this.bundles = bundles;
  }

  /** These messages, behind those in the {@code text.properties} of the owner's package. */
  public Messages behind(Class<?> owner) {
    List<ResourceBundle> chain = new ArrayList<>(bundles);
    chain.add(0, bundle(owner.getPackageName()));
    return new Messages(chain);
  }

  /** The most specific bundle, for FXML. */
  public ResourceBundle front() {
    return bundles.get(0);
  }

  public boolean has(String key) {
    return bundles.stream().anyMatch(bundle -> bundle.containsKey(key));
  }

  /** Doubles among the arguments are written {@link Decimal#brief}. */
  public String get(String key, Object... arguments) {
    for (ResourceBundle bundle : bundles) {
      if (bundle.containsKey(key)) {
        return fill(bundle.getString(key), arguments);
      }
    }
    throw new MissingResourceException("No text for " + key, front().getBaseBundleName(), key);
  }

  // Not MessageFormat: that eats apostrophes and braces, and writes numbers by locale.
  private static String fill(String template, Object[] arguments) {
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

  private static ResourceBundle bundle(String packageName) {
    return ResourceBundle.getBundle(packageName + ".text");
  }
}
