package motionlab.ui;

import java.lang.invoke.MethodHandles;

/** Puts a class of ours in the place of one of a library's, before that one is loaded. */
final class StandIns {
  private StandIns() {}

  /** The neighbour is the name of any other class of the same package. */
  static void define(byte[] standIn, String neighbour) {
    try {
      MethodHandles.privateLookupIn(
              Class.forName(neighbour, false, StandIns.class.getClassLoader()),
              MethodHandles.lookup())
          .defineClass(standIn);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(neighbour + " has moved", e);
    }
  }
}
