package motionlab.script;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object: of the script's own, of the engine's, a class itself, or one that we do not know. */
final class Thing {
  enum Sort {
    OWN,
    CLASS,
    /** A name that the script does not define. Used as a number, it is a guess. */
    FOREIGN,
    /** What a skipped call gave. Used as a number, it is unknown. */
    RESULT
  }

  final Shape shape;
  final Sort sort;

  /** Where a foreign thing or a result first came up. */
  final Node origin;

  final Map<String, Slot> slots = new LinkedHashMap<>();

  /** How the script names it. It is empty for the script itself. */
  String path;

  /** Until it is stored under a name, which then becomes its path. */
  boolean nameless;

  /** What a foreign thing is, once it has been used as a vector. */
  @Nullable Vec vector;

  Thing(Shape shape, Sort sort, String path, Node origin) {
    this.shape = shape;
    this.sort = sort;
    this.path = path;
    this.origin = origin;
  }

  boolean isUnknown() {
    return sort == Sort.FOREIGN || sort == Sort.RESULT;
  }

  String pathOf(String member) {
    if (path.equals("$whole")) {
      return member;
    }
    return path.isEmpty() || member.startsWith("[") ? path + member : path + "." + member;
  }

  Slot slot(String name) {
    return slots.computeIfAbsent(name, key -> new Slot(key, this));
  }
}
