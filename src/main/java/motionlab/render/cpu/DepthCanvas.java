package motionlab.render.cpu;

import java.util.Arrays;

/** Premultiplied colours, each with the nearness (1 / distance) of what was drawn there. */
final class DepthCanvas {
  int width;
  int height;
  int[] colours = new int[0];
  float[] nearness = new float[0];

  void clear(int newWidth, int newHeight, int argb, double farDistance) {
    width = newWidth;
    height = newHeight;
    if (colours.length < width * height) {
      colours = new int[width * height];
      nearness = new float[width * height];
    }
    Arrays.fill(colours, 0, width * height, argb);
    Arrays.fill(nearness, 0, width * height, (float) (1 / farDistance));
  }

  /** Lays an opaque colour over a sample, with a coverage from 0 to 256. */
  void blend(int index, int argb, int coverage) {
    int old = colours[index];
    int redBlue = ((argb & 0xff00ff) * coverage + (old & 0xff00ff) * (256 - coverage)) >>> 8;
    int alphaGreen = (argb >>> 8 & 0xff00ff) * coverage + (old >>> 8 & 0xff00ff) * (256 - coverage);
    colours[index] = (redBlue & 0xff00ff) | (alphaGreen & 0xff00ff00);
  }

  /** Writes the mean of each square of samples as one pixel. Two channels are summed at a time. */
  void averageInto(int[] pixels, int firstIndex, int stride, int samples) {
    int count = samples * samples;
    for (int y = 0; y < height / samples; y++) {
      if (samples == 1) {
        System.arraycopy(colours, y * width, pixels, firstIndex + y * stride, width);
        continue;
      }
      for (int x = 0; x < width / samples; x++) {
        int redBlue = 0;
        int alphaGreen = 0;
        for (int down = 0; down < samples; down++) {
          for (int across = 0; across < samples; across++) {
            int argb = colours[(y * samples + down) * width + x * samples + across];
            redBlue += argb & 0xff00ff;
            alphaGreen += argb >>> 8 & 0xff00ff;
          }
        }
        pixels[firstIndex + y * stride + x] =
            (((alphaGreen >>> 16) / count) << 24)
                | (((redBlue >>> 16) / count) << 16)
                | (((alphaGreen & 0xffff) / count) << 8)
                | ((redBlue & 0xffff) / count);
      }
    }
  }
}
