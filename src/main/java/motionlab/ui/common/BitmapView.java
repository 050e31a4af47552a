package motionlab.ui.common;

import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import motionlab.render.raster.Pixels;
import org.jspecify.annotations.Nullable;

/** Shows pixels that Java2D painted. */
public final class BitmapView extends ImageView {
  private @Nullable PixelBuffer<IntBuffer> pixels;

  /** Copies the changed part, so that the source can be painted on again. */
  public void show(BufferedImage source, java.awt.Rectangle changed, double pixelsPerUnit) {
    int width = source.getWidth();
    boolean sameSize =
        pixels != null && pixels.getWidth() == width && pixels.getHeight() == source.getHeight();
    if (pixels == null || !sameSize) {
      pixels =
          new PixelBuffer<>(
              width,
              source.getHeight(),
              IntBuffer.allocate(width * source.getHeight()),
              PixelFormat.getIntArgbPreInstance());
      setImage(new WritableImage(pixels));
    }
    java.awt.Rectangle part = sameSize ? changed : source.getRaster().getBounds();
    if (!part.isEmpty()) {
      pixels.updateBuffer(
          buffer -> {
            for (int row = part.y; row < part.y + part.height; row++) {
              buffer
                  .getBuffer()
                  .put(row * width + part.x, Pixels.of(source), row * width + part.x, part.width);
            }
            return new javafx.geometry.Rectangle2D(part.x, part.y, part.width, part.height);
          });
    }
    setFitWidth(width / pixelsPerUnit);
    setFitHeight(source.getHeight() / pixelsPerUnit);
  }

  /** A copy that stands by itself. */
  public static Image imageOf(BufferedImage source) {
    WritableImage image = new WritableImage(source.getWidth(), source.getHeight());
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            source.getWidth(),
            source.getHeight(),
            PixelFormat.getIntArgbPreInstance(),
            Pixels.of(source),
            0,
            source.getWidth());
    return image;
  }
}
