package motionlab.io.export;

import com.squareup.gifencoder.Color;
import com.squareup.gifencoder.HashMultiset;
import com.squareup.gifencoder.MedianCutQuantizer;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import motionlab.picture.Colour;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;

/** One palette for a whole animation, so that nothing flickers from frame to frame. */
final class GifPalette {
  /** The index of a transparent pixel. */
  static final int CLEAR = 255;

  /** The commonest colours, such as paper and the curves' own, are kept exactly. */
  private static final int EXACT_COLOURS = 16;

  private static final int HEAVIEST = 200;

  private final int[] colours = new int[256];
  private final int paper;
  private final int[] cachedRgb = new int[1 << 16];
  private final byte[] cachedIndex = new byte[1 << 16];

  GifPalette(Stream<BufferedImage> samples, PaintStyle style) {
    paper = Colour.BACKGROUND.argb(style.theme());
    Map<Integer, Integer> counts = new HashMap<>();
    samples
        .map(Pixels::of)
        .forEach(
            pixels -> {
              for (int i = 0; i < pixels.length; i += 1 + 2 * (pixels.length >> 18)) {
                counts.merge(onPaper(pixels[i]), 1, Integer::sum);
              }
            });
    List<Integer> commonestFirst =
        counts.keySet().stream()
            .sorted(
                Comparator.<Integer, Integer>comparing(counts::get)
                    .reversed()
                    .thenComparing(rgb -> rgb))
            .toList();
    List<Integer> chosen =
        new ArrayList<>(
            commonestFirst.stream().limit(counts.size() <= CLEAR ? CLEAR : EXACT_COLOURS).toList());
    if (counts.size() > CLEAR) {
      HashMultiset<Color> rest = new HashMultiset<>();
      // The cap keeps large areas from crowding out the edges of thin lines.
      commonestFirst.stream()
          .skip(EXACT_COLOURS)
          .forEach(
              rgb ->
                  rest.add(Color.fromRgbInt(rgb), Math.min(HEAVIEST, counts.getOrDefault(rgb, 1))));
      MedianCutQuantizer.INSTANCE
          .quantize(rest, CLEAR - EXACT_COLOURS)
          .forEach(colour -> chosen.add(colour.getRgbInt()));
    }
    Arrays.setAll(colours, i -> chosen.get(Math.min(i, chosen.size() - 1)));
    Arrays.fill(cachedRgb, -1);
  }

  /**
   * A pixel that the previous frame already shows is left clear, which makes the file far smaller.
   */
  BufferedImage index(BufferedImage frame, int[] previous) {
    IndexColorModel model =
        new IndexColorModel(8, colours.length, colours, 0, false, CLEAR, DataBuffer.TYPE_BYTE);
    BufferedImage indexed =
        new BufferedImage(
            frame.getWidth(), frame.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
    byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
    int[] pixels = Pixels.of(frame);
    for (int i = 0; i < pixels.length; i++) {
      boolean clear = pixels[i] >>> 24 < 32 || (previous.length > 0 && previous[i] == pixels[i]);
      indices[i] = clear ? (byte) CLEAR : nearest(onPaper(pixels[i]));
    }
    return indexed;
  }

  /** GIF has no partial transparency, so a soft edge is laid on paper. */
  private int onPaper(int premultiplied) {
    int showing = 255 - (premultiplied >>> 24);
    int rgb = premultiplied & 0xffffff;
    for (int shift = 0; showing > 0 && shift < 24; shift += 8) {
      rgb += ((paper >> shift & 255) * showing / 255) << shift;
    }
    return rgb;
  }

  private byte nearest(int rgb) {
    int slot = (rgb * 0x9e3779b1) >>> 16;
    if (cachedRgb[slot] != rgb) {
      int least = Integer.MAX_VALUE;
      for (int i = 0; i < CLEAR; i++) {
        int red = (rgb >> 16) - (colours[i] >> 16 & 255);
        int green = (rgb >> 8 & 255) - (colours[i] >> 8 & 255);
        int blue = (rgb & 255) - (colours[i] & 255);
        int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
        if (distance < least) {
          least = distance;
          cachedIndex[slot] = (byte) i;
        }
      }
      cachedRgb[slot] = rgb;
    }
    return cachedIndex[slot];
  }
}
