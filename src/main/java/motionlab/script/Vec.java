package motionlab.script;

import java.util.Arrays;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A vector, a colour or a rotation. Its engine says whether storing it copies it. */
final class Vec {
  /** Each has its methods in the library's class of that name. */
  @SuppressWarnings("ImmutableEnumChecker") // List.of does not change.
  enum Form {
    PLANE("$Vector", "x", "y"),
    SPACE("$Vector", "x", "y", "z"),
    COLOUR("$Colour", "r", "g", "b", "a"),
    QUATERNION("$Quaternion", "x", "y", "z", "w"),
    ROTATOR("$Rotator", "roll", "pitch", "yaw");

    final String className;
    final List<String> parts;

    Form(String className, String... parts) {
      this.className = className;
      this.parts = List.of(parts);
    }
  }

  final Form form;

  /** Always four, of which those that its form lacks are 0. */
  final double[] parts;

  /** The member that holds it, and so changes with it. */
  @Nullable Slot home;

  Vec(Form form, double... parts) {
    this.form = form;
    this.parts = Arrays.copyOf(parts, 4);
    Arrays.fill(this.parts, size(), 4, 0);
  }

  static Vec of(Quaterniond q) {
    return new Vec(Form.QUATERNION, q.x, q.y, q.z, q.w);
  }

  static Vec of(Vector3d v) {
    return new Vec(Form.SPACE, v.x, v.y, v.z);
  }

  int size() {
    return form.parts.size();
  }

  boolean isPoint() {
    return form == Form.PLANE || form == Form.SPACE;
  }

  /** Negative if it has no part of that folded name. A point in the plane has a z, of 0. */
  int indexOf(String folded) {
    return (isPoint() ? Form.SPACE : form).parts.indexOf(folded);
  }

  /** Its parts are radians about x, y and z, taken in the order y, x, z. */
  Quaterniond rotationByAngles() {
    return new Quaterniond().rotationYXZ(parts[1], parts[0], parts[2]);
  }

  Vec copy() {
    return new Vec(form, parts);
  }

  double dot(Vec other) {
    double sum = 0;
    for (int i = 0; i < 4; i++) {
      sum += parts[i] * other.parts[i];
    }
    return sum;
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  Vector3d point() {
    return new Vector3d(parts[0], parts[1], parts[2]);
  }

  /** One that was never set is all zeros, which engines take for no turn. */
  Quaterniond rotation() {
    return dot(this) == 0
        ? new Quaterniond()
        : new Quaterniond(parts[0], parts[1], parts[2], parts[3]).normalize();
  }
}
