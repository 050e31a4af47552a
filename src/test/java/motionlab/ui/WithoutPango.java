package motionlab.ui;

import java.lang.reflect.Modifier;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.implementation.FixedValue;
import org.apache.commons.lang3.SystemUtils;

/**
 * On Linux, JavaFX sets Pango up for any text at all, and Pango comes with GTK. Only scripts that
 * the tests never show need it, so under Monocle those two calls go to a stand-in.
 */
final class WithoutPango {
  private static final String PACKAGE = "com.sun.javafx.font.freetype.";

  private WithoutPango() {}

  static void install() {
    if (!SystemUtils.IS_OS_LINUX || !"Monocle".equals(System.getProperty("glass.platform"))) {
      return;
    }
    byte[] standIn =
        new ByteBuddy(ClassFileVersion.JAVA_V17)
            .subclass(Object.class)
            .name(PACKAGE + "OSPango")
            .defineMethod("FcConfigAppFontAddFile", boolean.class, Modifier.STATIC)
            .withParameters(long.class, String.class)
            .intercept(FixedValue.value(true))
            .defineMethod("pango_ft2_font_map_new", long.class, Modifier.STATIC)
            .intercept(FixedValue.value(0L))
            .make()
            .getBytes();
    StandIns.define(standIn, PACKAGE + "FTFactory");
  }
}
