package motionlab.render.raster;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Direct access to images of packed ARGB. */
public final class Pixels {
  private Pixels() {}

  /** Premultiplied, which both Java2D and JavaFX blend fastest. */
  public static BufferedImage image(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
  }

  /** Copies a part of one image to the same place in another of its size. */
  public static void copy(BufferedImage from, BufferedImage to, Rectangle part) {
    for (int row = part.y; row < part.y + part.height; row++) {
      int start = row * from.getWidth() + part.x;
      System.arraycopy(of(from), start, of(to), start, part.width);
    }
  }

  /** The image's own array, row by row. */
  public static int[] of(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }
}
