package motionlab.render;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Direct access to images of packed ARGB. */
public final class Pixels {
  private Pixels() {}

  /** Premultiplied, which both Java2D and JavaFX blend fastest. */
  public static BufferedImage image(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
  }

  /** The image's own array, row by row. */
  public static int[] of(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }
}
