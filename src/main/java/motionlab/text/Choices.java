package motionlab.text;

import java.util.List;
import java.util.Locale;

/** An enum's constants as the words that files and commands use for them. */
public final class Choices {
  private Choices() {}

  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** In any letter case; or {@link BadInput} with the nearest word. */
  public static <E extends Enum<E>> E parse(Class<E> type, String typed) {
    List<E> all = List.of(type.getEnumConstants());
    return all.stream()
        .filter(one -> word(one).equalsIgnoreCase(typed.strip()))
        .findFirst()
        .orElseThrow(
            () -> BadInput.unknown("choice", typed, all.stream().map(Choices::word).toList()));
  }
}
