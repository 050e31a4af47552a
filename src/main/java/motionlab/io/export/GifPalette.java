package motionlab.io.export;

import com.squareup.gifencoder.Color;
import com.squareup.gifencoder.HashMultiset;
import com.squareup.gifencoder.MedianCutQuantizer;
import java.awt.Rectangle;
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
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.picture.Colour;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import org.joml.Vector3i;

/** One palette for a whole animation, so that nothing flickers from frame to frame. */
final class GifPalette {
  /** The index of a transparent pixel. */
  static final int CLEAR = 255;

  /** The commonest colours, such as paper and the curves' own, are kept exactly. */
  private static final int EXACT_COLOURS = 16;

  private static final int SAMPLES = 6;
  private static final int HEAVIEST = 40;

  /** A colour further off than this would show as specks. */
  private static final int FURTHEST_DITHER_LEVELS = 22;

  /** Bayer's matrix. A fixed pattern hides bands, and stands still where the picture does. */
  private static final int[] THRESHOLDS = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

  private final int[] colours = new int[256];
  private final int paper;

  /**
   * For each cell of colours, the two of the palette that it lies between, and the sixteenths of
   * its pixels that take the second; -1 until it is needed.
   */
  private final int[] mixes = new int[1 << 18];

  /** From a few of the pictures, evenly spread. */
  static GifPalette of(int count, IntFunction<BufferedImage> picture, PaintStyle style) {
    return new GifPalette(
        IntStream.range(0, SAMPLES)
            .map(i -> i * (count - 1) / (SAMPLES - 1))
            .distinct()
            .mapToObj(picture),
        style);
  }

  private GifPalette(Stream<BufferedImage> samples, PaintStyle style) {
    paper = Colour.BACKGROUND.argb(style.theme());
    Map<Integer, Integer> counts = new HashMap<>();
    samples
        .map(Pixels::of)
        .forEach(
            pixels -> {
              int stride = 1 + 2 * (pixels.length >> 18);
              // Most of a picture is runs of one colour, each of which is counted at once.
              for (int i = 0, run = 1; i < pixels.length; i += stride, run++) {
                if (i + stride >= pixels.length || pixels[i + stride] != pixels[i]) {
                  counts.merge(onPaper(pixels[i]), run, Integer::sum);
                  run = 0;
                }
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
    Arrays.fill(mixes, -1);
    for (int i = CLEAR - 1; i >= 0; i--) {
      mixes[cell(colours[i])] = i;
    }
  }

  /**
   * A pixel that the previous frame already shows is left clear, which makes the file far smaller.
   */
  BufferedImage index(BufferedImage frame, Rectangle part, int[] previous) {
    IndexColorModel model =
        new IndexColorModel(8, colours.length, colours, 0, false, CLEAR, DataBuffer.TYPE_BYTE);
    BufferedImage indexed =
        new BufferedImage(part.width, part.height, BufferedImage.TYPE_BYTE_INDEXED, model);
    byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
    int[] pixels = Pixels.of(frame);
    for (int y = part.y, to = 0; y < part.y + part.height; y++) {
      for (int x = part.x, i = y * frame.getWidth() + x; x < part.x + part.width; x++, i++, to++) {
        if (pixels[i] >>> 24 < 32 || (previous.length > 0 && previous[i] == pixels[i])) {
          indices[to] = (byte) CLEAR;
        } else {
          int mix = mixFor(onPaper(pixels[i]));
          indices[to] = (byte) (mix >> 16 > THRESHOLDS[(y & 3) << 2 | (x & 3)] ? mix >> 8 : mix);
        }
      }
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

  /** Six bits of each channel. */
  private static int cell(int rgb) {
    return (rgb >> 6 & 0x3f000) | (rgb >> 4 & 0xfc0) | (rgb >> 2 & 0x3f);
  }

  private int mixFor(int rgb) {
    int cell = cell(rgb);
    if (mixes[cell] < 0) {
      Vector3i wanted = channels((rgb & 0xfcfcfc) | 0x020202);
      int first = nearest(wanted);
      Vector3i near = channels(colours[first]);
      Vector3i missing = wanted.sub(near, new Vector3i());
      int second = nearest(missing.mul(3, new Vector3i()).add(near));
      Vector3i off = channels(colours[second]).sub(wanted).absolute();
      if (off.get(off.maxComponent()) > FURTHEST_DITHER_LEVELS) {
        second = first;
      }
      Vector3i step = channels(colours[second]).sub(near);
      double share =
          (double) (missing.x * step.x + missing.y * step.y + missing.z * step.z)
              / Math.max(1, step.lengthSquared());
      mixes[cell] =
          (int) Math.round(16 * Math.max(0, Math.min(1, share))) << 16 | second << 8 | first;
    }
    return mixes[cell];
  }

  private static Vector3i channels(int rgb) {
    return new Vector3i(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
  }

  private int nearest(Vector3i wanted) {
    int least = Integer.MAX_VALUE;
    int nearest = 0;
    for (int i = 0; i < CLEAR; i++) {
      int red = wanted.x - (colours[i] >> 16 & 255);
      int green = wanted.y - (colours[i] >> 8 & 255);
      int blue = wanted.z - (colours[i] & 255);
      int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
      if (distance < least) {
        least = distance;
        nearest = i;
      }
    }
    return nearest;
  }
}
