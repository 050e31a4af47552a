package motionlab.code;

import motionlab.text.Resources;

/** The Java that a lesson really runs. The build packs it from the source tree. */
public final class Sources {
  private Sources() {}

  /** A class of {@code math}, without its package and import lines. */
  public static String of(Class<?> type) {
    return Resources.read(type, "/source/" + type.getName().replace('.', '/') + ".java")
        .replaceAll("(?m)^(package|import) .*\\R", "")
        .strip();
  }
}
