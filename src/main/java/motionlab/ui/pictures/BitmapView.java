package motionlab.ui.pictures;

import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import motionlab.render.Pixels;
import org.jspecify.annotations.Nullable;

/** Shows pixels that Java2D painted. */
public final class BitmapView extends ImageView {
  private @Nullable PixelBuffer<IntBuffer> pixels;

  /** Copies them, so that the source can be painted on again. */
  public void show(BufferedImage source, double pixelsPerUnit) {
    if (pixels == null
        || pixels.getWidth() != source.getWidth()
        || pixels.getHeight() != source.getHeight()) {
      pixels =
          new PixelBuffer<>(
              source.getWidth(),
              source.getHeight(),
              IntBuffer.allocate(source.getWidth() * source.getHeight()),
              PixelFormat.getIntArgbPreInstance());
      setImage(new WritableImage(pixels));
    }
    pixels.updateBuffer(
        buffer -> {
          buffer.getBuffer().put(0, Pixels.of(source));
          return null;
        });
    setFitWidth(source.getWidth() / pixelsPerUnit);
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
