package motionlab.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The five keys that a player has. */
public enum Key {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  JUMP;

  static final List<String> WORDS = Arrays.stream(values()).map(Key::word).toList();

  /** As it is written in {@code keys}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
