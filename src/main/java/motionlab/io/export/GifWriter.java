package motionlab.io.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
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
import motionlab.render.raster.Pixels;
import motionlab.slide.SlideRun;
import motionlab.text.Progress;

/** The timeline as a looping GIF that lasts as long as the timeline does. */
final class GifWriter {
  /** Viewers slow a shorter delay down to a tenth of a second. */
  private static final int SHORTEST_DELAY_CENTISECONDS = 2;

  private static final int PALETTE_SAMPLES = 6;

  private GifWriter() {}

  static void write(SlideRun slideRun, Framing framing, OutputStream out, Progress progress)
      throws IOException {
    PagePainter painter = new PagePainter(framing);
    Clock clock = slideRun.run().clock();
    double[] times = shownTimes(clock);
    GifPalette palette =
        new GifPalette(
            IntStream.range(0, PALETTE_SAMPLES)
                .mapToObj(
                    i -> {
                      progress.reached(0);
                      return painter.frame(
                          slideRun, clock.spanSeconds() * i / (PALETTE_SAMPLES - 1));
                    }),
            framing.style());
    boolean opaque = framing.style().opaque();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageWriteParam progressiveOff = writer.getDefaultWriteParam();
      progressiveOff.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
      writer.setOutput(stream);
      writer.prepareWriteSequence(null);
      int[] previous = new int[0];
      for (int i = 0; i < times.length; i++) {
        BufferedImage frame = painter.frame(slideRun, times[i]);
        BufferedImage indexed = palette.index(frame, previous);
        previous = opaque ? Pixels.of(frame) : previous;
        // Delays are differences of rounded times, so that their rounding does not add up.
        long delay =
            centiseconds(i + 1 < times.length ? times[i + 1] : clock.spanSeconds())
                - centiseconds(times[i]);
        IIOMetadata metadata =
            writer.getDefaultImageMetadata(new ImageTypeSpecifier(indexed), progressiveOff);
        describe(metadata, delay, opaque, i == 0);
        writer.writeToSequence(new IIOImage(indexed, null, metadata), progressiveOff);
        stream.flush();
        progress.reached((i + 1.0) / times.length);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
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

  private static void describe(IIOMetadata metadata, long delay, boolean opaque, boolean first)
      throws IOException {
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
