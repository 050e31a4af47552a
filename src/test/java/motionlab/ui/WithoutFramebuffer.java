package motionlab.ui;

import static net.bytebuddy.matcher.ElementMatchers.named;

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
    ClassFileLocator files =
        ClassFileLocator.ForClassLoader.of(WithoutFramebuffer.class.getClassLoader());
    byte[] screen =
        new ByteBuddy(ClassFileVersion.JAVA_V17)
            .redefine(
                TypePool.Default.of(files).describe(PACKAGE + "HeadlessScreen").resolve(), files)
            .method(named("uploadPixels"))
            .intercept(StubMethod.INSTANCE)
            .make()
            .getBytes();
    StandIns.define(screen, PACKAGE + "NativeScreen");
  }
}
