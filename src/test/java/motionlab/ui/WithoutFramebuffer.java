package motionlab.ui;

import static net.bytebuddy.matcher.ElementMatchers.named;

import java.lang.invoke.MethodHandles;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.implementation.StubMethod;
import net.bytebuddy.pool.TypePool;

/**
 * Monocle copies each drawn frame to a screen that no test reads, and leaves JavaFX's buffer cut
 * short, so that drawing fails when the window grows. Here it copies nothing.
 */
final class WithoutFramebuffer {
  private static final String PACKAGE = "com.sun.glass.ui.monocle.";

  private WithoutFramebuffer() {}

  static void install() {
    ClassLoader loader = WithoutFramebuffer.class.getClassLoader();
    ClassFileLocator files = ClassFileLocator.ForClassLoader.of(loader);
    byte[] screen =
        new ByteBuddy(ClassFileVersion.JAVA_V17)
            .redefine(
                TypePool.Default.of(files).describe(PACKAGE + "HeadlessScreen").resolve(), files)
            .method(named("uploadPixels"))
            .intercept(StubMethod.INSTANCE)
            .make()
            .getBytes();
    try {
      MethodHandles.privateLookupIn(
              Class.forName(PACKAGE + "NativeScreen", false, loader), MethodHandles.lookup())
          .defineClass(screen);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Monocle's classes have moved", e);
    }
  }
}
