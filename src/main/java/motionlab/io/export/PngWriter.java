package motionlab.io.export;

import java.awt.image.BufferedImage;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import motionlab.io.EmbeddedSetup;
import motionlab.render.raster.Pixels;

/** A PNG that carries its setup. */
final class PngWriter {
  private PngWriter() {}

  static void write(BufferedImage premultiplied, Size size, String setup, OutputStream out)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      BufferedImage image = withoutNeedlessAlpha(premultiplied);
      IIOMetadata metadata =
          writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
      Metadata.merge(
          metadata,
          Metadata.parent(
              "iTXt",
              Metadata.node(
                  "iTXtEntry",
                  Map.of(
                      "keyword",
                      EmbeddedSetup.PNG_KEYWORD,
                      "compressionFlag",
                      "FALSE",
                      "compressionMethod",
                      "0",
                      "languageTag",
                      "",
                      "translatedKeyword",
                      "",
                      "text",
                      setup))));
      String perMetre = Long.toString(Math.round(Math.rint(size.dpi()) / 0.0254));
      Metadata.merge(
          metadata,
          Metadata.node(
              "pHYs",
              Map.of(
                  "pixelsPerUnitXAxis",
                  perMetre,
                  "pixelsPerUnitYAxis",
                  perMetre,
                  "unitSpecifier",
                  "meter")));
      writer.setOutput(stream);
      writer.write(new IIOImage(image, null, metadata));
    } finally {
      writer.dispose();
    }
  }

  /** An opaque picture is written with no alpha channel at all. It shares the pixels. */
  private static BufferedImage withoutNeedlessAlpha(BufferedImage image) {
    for (int argb : Pixels.of(image)) {
      if (argb >>> 24 != 255) {
        return image;
      }
    }
    DirectColorModel rgb = new DirectColorModel(24, 0xff0000, 0xff00, 0xff);
    WritableRaster raster =
        Raster.createPackedRaster(
            image.getRaster().getDataBuffer(),
            image.getWidth(),
            image.getHeight(),
            image.getWidth(),
            rgb.getMasks(),
            null);
    return new BufferedImage(rgb, raster, false, null);
  }

  /** A bare PNG, for inside an SVG or a page. */
  static String dataAddress(BufferedImage image) {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
  }
}
