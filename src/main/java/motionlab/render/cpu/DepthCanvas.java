package motionlab.render.cpu;

import java.util.Arrays;

/**
 * A band of rows of premultiplied colours, each with the nearness (1 / distance) of what was drawn
 * there. Only a pixel that an edge crosses is split into samples, so smooth edges cost little.
 */
final class DepthCanvas {
  static final int ROWS = 32;
  static final int MOST_SAMPLES = 8;

  /** In place of a nearness, for a pixel whose samples each have their own. */
  static final float SPLIT = -1;

  int width;
  int firstRow;
  int endRow;
  int samples;
  int[] colours = new int[0];
  float[] nearness = new float[0];
  private int[] sampleColours = new int[0];
  private float[] sampleNearness = new float[0];

  void clear(
      int newWidth, int newFirstRow, int newEndRow, int newSamples, int argb, double farDistance) {
    width = newWidth;
    firstRow = newFirstRow;
    endRow = newEndRow;
    samples = newSamples;
    if (colours.length < width * ROWS || sampleColours.length < width * ROWS * samples) {
      colours = new int[width * ROWS];
      nearness = new float[colours.length];
      sampleColours = new int[colours.length * samples];
      sampleNearness = new float[sampleColours.length];
    }
    Arrays.fill(colours, 0, width * ROWS, argb);
    Arrays.fill(nearness, 0, width * ROWS, (float) (1 / farDistance));
  }

  int index(int x, int row) {
    return (row - firstRow) * width + x;
  }

  /** Draws on those samples of a pixel whose bits are set in the mask. */
  void cover(int index, int mask, float z, int argb) {
    int first = index * samples;
    float whole = nearness[index];
    if (z <= whole) {
      return;
    }
    if (whole != SPLIT) {
      nearness[index] = SPLIT;
      for (int i = first; i < first + samples; i++) {
        sampleColours[i] = colours[index];
        sampleNearness[i] = whole;
      }
    }
    for (int i = first, bits = mask; bits != 0; i++, bits >>= 1) {
      if ((bits & 1) != 0 && z > sampleNearness[i]) {
        sampleColours[i] = over(argb, sampleColours[i]);
        sampleNearness[i] = hides(argb) ? z : sampleNearness[i];
      }
    }
  }

  /** Makes each split pixel the mean of its samples. Two channels are summed at a time. */
  void joinSamples() {
    int shift = Integer.numberOfTrailingZeros(samples);
    for (int index = 0; index < width * (endRow - firstRow); index++) {
      if (nearness[index] == SPLIT) {
        int redBlue = 0;
        int alphaGreen = 0;
        float sum = 0;
        for (int i = index * samples; i < (index + 1) * samples; i++) {
          redBlue += sampleColours[i] & 0xff00ff;
          alphaGreen += sampleColours[i] >>> 8 & 0xff00ff;
          sum += sampleNearness[i];
        }
        colours[index] =
            ((redBlue >>> shift) & 0xff00ff) | (((alphaGreen >>> shift) & 0xff00ff) << 8);
        nearness[index] = sum / samples;
      }
    }
  }

  /** Lays an opaque colour over a whole pixel, with a coverage from 0 to 256. */
  void blend(int index, int argb, int coverage) {
    colours[index] = mixed(colours[index], argb, coverage);
  }

  static int mixed(int from, int to, int of256) {
    int redBlue = ((to & 0xff00ff) * of256 + (from & 0xff00ff) * (256 - of256)) >>> 8;
    int alphaGreen = (to >>> 8 & 0xff00ff) * of256 + (from >>> 8 & 0xff00ff) * (256 - of256);
    return (redBlue & 0xff00ff) | (alphaGreen & 0xff00ff00);
  }

  /** A texture's faint rim lets what is drawn later show through it. */
  static boolean hides(int argb) {
    return argb >>> 24 >= 128;
  }

  static int over(int argb, int below) {
    int alpha = argb >>> 24;
    return alpha == 255 ? argb : argb + scaled(below, 256 - alpha);
  }

  static int scaled(int argb, int of256) {
    return ((((argb & 0xff00ff) * of256) >>> 8) & 0xff00ff)
        | (((argb >>> 8 & 0xff00ff) * of256) & 0xff00ff00);
  }
}
