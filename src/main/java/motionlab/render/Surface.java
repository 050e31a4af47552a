package motionlab.render;

import java.awt.image.BufferedImage;
import motionlab.picture.Rect;
import motionlab.render.raster.Pixels;

/**
 * The room for a picture, in the window's units, and how finely and how large to draw in it. The
 * zoom is the window's units in a point.
 */
public record Surface(
    double width, double height, double screenScale, double textScale, double zoom) {
  private static final double NARROWEST_POINTS = 300;
  private static final double LOWEST_POINTS = 220;

  /** In a larger picture than this, in square points, type and lines grow with it. */
  private static final double LARGEST_AREA = 560 * 420;

  /** Text gives way where a picture would have too little room. */
  public Surface(double width, double height, double screenScale, double textScale) {
    this(
        width,
        height,
        screenScale,
        textScale,
        Math.max(
            0.1,
            Math.min(
                Math.max(textScale, Math.sqrt(width * height / LARGEST_AREA)),
                Math.min(width / NARROWEST_POINTS, height / LOWEST_POINTS))));
  }

  public double pixelsPerPoint() {
    return zoom() * screenScale;
  }

  public Rect area() {
    return new Rect(0, 0, Math.max(1, width) / zoom(), Math.max(1, height) / zoom());
  }

  public BufferedImage newImage() {
    return reusing(Pixels.image(1, 1));
  }

  /** The same image, if it has this size. */
  BufferedImage reusing(BufferedImage image) {
    int pixelWidth = (int) Math.max(1, Math.round(width * screenScale));
    int pixelHeight = (int) Math.max(1, Math.round(height * screenScale));
    return image.getWidth() == pixelWidth && image.getHeight() == pixelHeight
        ? image
        : Pixels.image(pixelWidth, pixelHeight);
  }
}
