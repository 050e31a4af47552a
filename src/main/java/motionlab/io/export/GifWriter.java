package motionlab.io.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import motionlab.lesson.Clock;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.SlideRun;
import motionlab.text.Progress;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Looping GIFs. */
final class GifWriter {
  /** Viewers slow a shorter delay down to a tenth of a second. */
  private static final int SHORTEST_DELAY_CENTISECONDS = 2;

  private static final double SWEEP_SECONDS = 8;

  private GifWriter() {}

  /** It lasts as long as the timeline does. */
  static void write(SlideRun slideRun, Framing framing, OutputStream out, Progress progress)
      throws IOException {
    PagePainter painter = new PagePainter(framing);
    Clock clock = slideRun.run().clock();
    double[] times = ArrayUtils.add(shownTimes(clock), clock.spanSeconds());
    write(i -> painter.frame(slideRun, times[i]), times, framing.style(), out, progress);
  }

  /** Each value stands for long enough to be seen, and the last for a moment more. */
  static void write(SweepPictures sweep, PaintStyle style, OutputStream out, Progress progress)
      throws IOException {
    double eachSeconds = Math.max(0.12, Math.min(1, SWEEP_SECONDS / sweep.count()));
    double[] times =
        IntStream.rangeClosed(0, sweep.count())
            .mapToDouble(i -> i * eachSeconds + (i == sweep.count() ? 1 : 0))
            .toArray();
    write(sweep::picture, times, style, out, progress);
  }

  /** The times are those at which each picture appears, and then that of the end. */
  private static void write(
      IntFunction<BufferedImage> picture,
      double[] times,
      PaintStyle style,
      OutputStream out,
      Progress progress)
      throws IOException {
    int count = times.length - 1;
    GifPalette palette =
        GifPalette.of(
            count,
            i -> {
              progress.reached(0);
              return picture.apply(i);
            },
            style);
    boolean opaque = style.opaque();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageWriteParam progressiveOff = writer.getDefaultWriteParam();
      progressiveOff.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
      writer.setOutput(stream);
      writer.prepareWriteSequence(null);
      int[] previous = new int[0];
      CompletableFuture<BufferedImage> next = CompletableFuture.completedFuture(picture.apply(0));
      for (int i = 0; i < count; i++) {
        BufferedImage frame = joined(next);
        if (i + 1 < count) {
          // The next one is painted while this one is encoded.
          int coming = i + 1;
          next = CompletableFuture.supplyAsync(() -> picture.apply(coming));
        }
        Rectangle part = changedPart(frame, previous);
        BufferedImage indexed = palette.index(frame, part, previous);
        previous = opaque ? Pixels.of(frame) : previous;

        // Delays are differences of rounded times, so that their rounding does not add up.
        long delay = centiseconds(times[i + 1]) - centiseconds(times[i]);
        IIOMetadata metadata =
            writer.getDefaultImageMetadata(new ImageTypeSpecifier(indexed), progressiveOff);
        describe(metadata, part, delay, opaque, i == 0);
        writer.writeToSequence(new IIOImage(indexed, null, metadata), progressiveOff);
        stream.flush();
        progress.reached((i + 1.0) / count);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  /** Fails as the painter did, so that lack of memory is reported as that. */
  private static BufferedImage joined(CompletableFuture<BufferedImage> painting) {
    try {
      return painting.join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /** All of a first frame, and at least one pixel of any other. */
  private static Rectangle changedPart(BufferedImage frame, int[] previous) {
    if (previous.length == 0) {
      return frame.getRaster().getBounds();
    }
    int[] pixels = Pixels.of(frame);
    int width = frame.getWidth();
    Rectangle part = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < frame.getHeight(); y++) {
      int start = y * width;
      int left = Arrays.mismatch(pixels, start, start + width, previous, start, start + width);
      if (left >= 0) {
        int right = width - 1;
        while (pixels[start + right] == previous[start + right]) {
          right--;
        }
        part.add(new Rectangle(left, y, right - left + 1, 1));
      }
    }
    return part.isEmpty() ? new Rectangle(1, 1) : part;
  }

  /** Every simulated frame, or every second or third where they come faster than a GIF can. */
  private static double[] shownTimes(Clock clock) {
    int stride = (int) Math.ceil(clock.fps() * SHORTEST_DELAY_CENTISECONDS / 100);
    long end = centiseconds(clock.spanSeconds()) - SHORTEST_DELAY_CENTISECONDS;
    return IntStream.iterate(0, frame -> frame <= clock.lastFrame(), frame -> frame + stride)
        .mapToDouble(clock::time)
        .filter(seconds -> centiseconds(seconds) <= end)
        .toArray();
  }

  private static long centiseconds(double seconds) {
    return Math.round(seconds * 100 + 1e-6);
  }

  private static void describe(
      IIOMetadata metadata, Rectangle part, long delay, boolean opaque, boolean first)
      throws IOException {
    Metadata.merge(
        metadata,
        Metadata.node(
            "ImageDescriptor",
            Map.of(
                "imageLeftPosition",
                Integer.toString(part.x),
                "imageTopPosition",
                Integer.toString(part.y),
                "imageWidth",
                Integer.toString(part.width),
                "imageHeight",
                Integer.toString(part.height),
                "interlaceFlag",
                "FALSE")));
    Metadata.merge(
        metadata,
        Metadata.node(
            "GraphicControlExtension",
            Map.of(
                "disposalMethod",
                opaque ? "doNotDispose" : "restoreToBackgroundColor",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                opaque && first ? "FALSE" : "TRUE",
                "transparentColorIndex",
                Integer.toString(GifPalette.CLEAR),
                "delayTime",
                Long.toString(delay))));
    if (first) {
      IIOMetadataNode loopForever =
          Metadata.node(
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
      loopForever.setUserObject(new byte[] {1, 0, 0});
      Metadata.merge(metadata, Metadata.parent("ApplicationExtensions", loopForever));
    }
  }
}
