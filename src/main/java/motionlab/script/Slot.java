package motionlab.script;

import java.util.Map;
import motionlab.script.Vec.Form;
import org.jspecify.annotations.Nullable;

/** A variable, or a member of an object. */
final class Slot {
  /** What a declared type makes of the values that are stored under it. */
  enum Holds {
    ANYTHING(null),
    WHOLE(null),
    REAL(null),
    TRUTH(null),
    PLANE(Form.PLANE),
    SPACE(Form.SPACE),
    COLOUR(Form.COLOUR),
    QUATERNION(Form.QUATERNION),
    ROTATOR(Form.ROTATOR);

    private static final Map<Holds, String> TYPES =
        Map.of(
            WHOLE, "u?int\\d*|u?long|short|byte",
            REAL, "float|double|number|decimal",
            TRUTH, "bool(ean)?",
            PLANE, "Vector2(i|Int)?|FVector2D",
            SPACE, "Vector3(i|Int)?|FVector|float3",
            COLOUR, "Color(32)?|F(Linear)?Color",
            QUATERNION, "Quat(ernion)?|FQuat",
            ROTATOR, "FRotator");

    final @Nullable Form form;

    Holds(@Nullable Form form) {
      this.form = form;
    }

    static Holds named(String type) {
      return type.isEmpty()
          ? ANYTHING
          : TYPES.entrySet().stream()
              .filter(entry -> type.matches(entry.getValue()))
              .map(Map.Entry::getKey)
              .findFirst()
              .orElse(ANYTHING);
    }

    static Holds like(Object value) {
      return value instanceof Vec vec
          ? valueOf(vec.form.name())
          : value instanceof Long ? WHOLE : value instanceof Double ? REAL : ANYTHING;
    }
  }

  final String name;

  /** Null for a local variable. */
  final @Nullable Thing owner;

  Holds holds = Holds.ANYTHING;
  Object value = Values.NOTHING;

  /** The user's statement that stored in it last. */
  Node writer = Node.NONE;

  /** Whether it has been stored in since the set-up. */
  boolean changed;

  /** For the numbers of a call that draws, of which the first in a frame counts. */
  int drawnInFrame = -1;

  Slot(String name, @Nullable Thing owner) {
    this.name = name;
    this.owner = owner;
  }

  /** How the script would name it. */
  String path() {
    return owner == null ? name : owner.pathOf(name);
  }
}
