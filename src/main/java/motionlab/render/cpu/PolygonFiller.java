package motionlab.render.cpu;

import static motionlab.render.cpu.ScreenPolygons.LIGHT;
import static motionlab.render.cpu.ScreenPolygons.NEARNESS;
import static motionlab.render.cpu.ScreenPolygons.U;
import static motionlab.render.cpu.ScreenPolygons.V;
import static motionlab.render.cpu.ScreenPolygons.X;
import static motionlab.render.cpu.ScreenPolygons.Y;

import java.util.Arrays;
import motionlab.picture.Texture;
import org.jspecify.annotations.Nullable;

/**
 * Fills convex polygons row by row, wherever they are nearer than what is there. A pixel has one
 * colour and one depth for a polygon, however many of its samples that covers.
 */
final class PolygonFiller {
  /** Each sample has a row and a column of its own in its pixel, which suits level edges best. */
  private static final int[] FOUR_COLUMNS = {1, 3, 0, 2};

  private static final int[] EIGHT_COLUMNS = {7, 2, 4, 0, 6, 3, 1, 5};

  /** How one of the vertices' values varies across the screen. */
  private static final class Plane {
    double atOrigin;
    double across;
    double down;

    /** By the diagonals of four corners, so that none of them is far off. Two may be the same. */
    void fit(float[] values, int a, int b, int c, int d, int value, double perArea) {
      double toC = (values[c + value] - values[a + value]) * perArea;
      double toD = (values[d + value] - values[b + value]) * perArea;
      across = toC * span(values, b, d, Y) - toD * span(values, a, c, Y);
      down = toD * span(values, a, c, X) - toC * span(values, b, d, X);
      atOrigin =
          mean(values, a, b, c, d, value)
              + across * (0.5 - mean(values, a, b, c, d, X))
              + down * (0.5 - mean(values, a, b, c, d, Y));
    }

    /** At a pixel's centre. */
    double at(int x, int row) {
      return atOrigin + across * x + down * row;
    }
  }

  private final DepthCanvas canvas;
  private final Plane nearness = new Plane();
  private final Plane light = new Plane();
  private final Plane u = new Plane();
  private final Plane v = new Plane();

  /** For each sample of a row's pixels, the first pixel in which it is covered and the end. */
  private final int[] starts = new int[DepthCanvas.MOST_SAMPLES];

  private final int[] ends = new int[DepthCanvas.MOST_SAMPLES];

  /** For each line of samples in the band, the pixels at which the polygon's two sides cross it. */
  private final int[] downSide;

  private final int[] upSide;
  private final double[] sampleXs;
  private int argb;
  private @Nullable Texture texture;
  private float nearest;
  private float furthest;
  private float darkest;
  private float brightest;

  PolygonFiller(DepthCanvas canvas) {
    this.canvas = canvas;
    int samples = canvas.samples;
    downSide = new int[DepthCanvas.ROWS * samples];
    upSide = new int[downSide.length];
    int[] columns = samples == 1 ? new int[1] : samples == 4 ? FOUR_COLUMNS : EIGHT_COLUMNS;
    sampleXs = Arrays.stream(columns).mapToDouble(column -> (column + 0.5) / samples).toArray();
  }

  void use(int newArgb, @Nullable Texture newTexture) {
    argb = newArgb | 0xff000000;
    texture = newTexture;
  }

  /** The polygon's vertices start where so many corners from the first say. */
  void fill(float[] values, int[] corners, int first, int count) {
    int samples = canvas.samples;
    int bandLine = canvas.firstRow * samples;
    int firstLine = Integer.MAX_VALUE;
    int endLine = 0;
    int from = corners[first + count - 1];
    int fromLine = lineBelow(values[from + Y]);
    for (int i = first; i < first + count; i++) {
      int to = corners[i];
      int toLine = lineBelow(values[to + Y]);
      if (fromLine < toLine) {
        trace(values, from, to, fromLine, toLine, downSide);
      } else if (toLine < fromLine) {
        trace(values, to, from, toLine, fromLine, upSide);
      }
      firstLine = Math.min(firstLine, toLine);
      endLine = Math.max(endLine, toLine);
      from = to;
      fromLine = toLine;
    }
    boolean fitted = false;
    for (int row = firstLine / samples; row * samples < endLine; row++) {
      int anyStart = canvas.width;
      int anyEnd = 0;
      int allStart = 0;
      int allEnd = canvas.width;
      for (int sample = 0; sample < samples; sample++) {
        int line = row * samples + sample;
        int start = 0;
        int end = 0;
        if (line >= firstLine && line < endLine) {
          start = Math.min(downSide[line - bandLine], upSide[line - bandLine]);
          end = Math.max(downSide[line - bandLine], upSide[line - bandLine]);
        }
        starts[sample] = start;
        ends[sample] = end;
        if (start < end) {
          anyStart = Math.min(anyStart, start);
          anyEnd = Math.max(anyEnd, end);
        }
        allStart = Math.max(allStart, start);
        allEnd = Math.min(allEnd, end);
      }
      if (anyStart < anyEnd && !fitted) {
        fit(values, corners, first, count);
        fitted = true;
      }
      if (allStart < allEnd) {
        fillEdge(row, anyStart, allStart);
        fillInside(row, allStart, allEnd);
        fillEdge(row, allEnd, anyEnd);
      } else {
        fillEdge(row, anyStart, anyEnd);
      }
    }
  }

  /** The first line of samples at or below a height, kept within the band. */
  private int lineBelow(double y) {
    return Math.max(
        canvas.firstRow * canvas.samples,
        ceiling(y * canvas.samples - 0.5, canvas.endRow * canvas.samples));
  }

  /** Always from the top, so that both polygons of an edge find the same pixels. */
  private void trace(float[] values, int top, int bottom, int firstLine, int endLine, int[] side) {
    int samples = canvas.samples;
    double slope = span(values, top, bottom, X) / span(values, top, bottom, Y);
    double perLine = slope / samples;
    double atLineZero = values[top + X] - values[top + Y] * slope + perLine / 2;
    for (int line = firstLine; line < endLine; line++) {
      side[line - canvas.firstRow * samples] =
          ceiling(atLineZero + line * perLine - sampleXs[line & (samples - 1)], canvas.width);
    }
  }

  private static double span(float[] values, int from, int to, int value) {
    return (double) values[to + value] - values[from + value];
  }

  private static double mean(float[] values, int a, int b, int c, int d, int value) {
    return ((double) values[a + value] + values[b + value] + values[c + value] + values[d + value])
        / 4;
  }

  /** Rounds up to a number from 0 to the limit, so that neighbours neither overlap nor gape. */
  private static int ceiling(double edge, int limit) {
    int whole = (int) edge;
    return whole >= limit ? limit : Math.max(0, whole < edge ? whole + 1 : whole);
  }

  private void fit(float[] values, int[] corners, int first, int count) {
    int a = corners[first];
    int b = corners[first + count / 4];
    int c = corners[first + count / 2];
    int d = corners[first + 3 * count / 4];
    double perArea =
        1
            / (span(values, a, c, X) * span(values, b, d, Y)
                - span(values, b, d, X) * span(values, a, c, Y));
    nearness.fit(values, a, b, c, d, NEARNESS, perArea);
    light.fit(values, a, b, c, d, LIGHT, perArea);
    if (texture != null) {
      u.fit(values, a, b, c, d, U, perArea);
      v.fit(values, a, b, c, d, V, perArea);
    }
    // The centre of an edge's pixel may lie far outside a sliver, where its planes run wild.
    float low = ScreenPolygons.least(values, corners, first, count, NEARNESS);
    float high = ScreenPolygons.most(values, corners, first, count, NEARNESS);
    furthest = low - (high - low);
    nearest = high + (high - low);
    darkest = ScreenPolygons.least(values, corners, first, count, LIGHT);
    brightest = ScreenPolygons.most(values, corners, first, count, LIGHT);
  }

  private void fillEdge(int row, int from, int to) {
    for (int x = from; x < to; x++) {
      float z = within((float) nearness.at(x, row), furthest, nearest);
      int index = canvas.index(x, row);
      if (z > canvas.nearness[index]) {
        int mask = 0;
        for (int sample = 0; sample < canvas.samples; sample++) {
          mask |= x >= starts[sample] && x < ends[sample] ? 1 << sample : 0;
        }
        Texture image = texture;
        canvas.cover(
            index,
            mask,
            z,
            image != null
                ? texel(image, u.at(x, row), v.at(x, row), z)
                : shade((int) (256 * within((float) light.at(x, row), darkest, brightest) + 0.5f)));
      }
    }
  }

  private void fillInside(int row, int from, int to) {
    Texture image = texture;
    if (image != null) {
      fillTextured(image, row, from, to);
      return;
    }
    float[] depths = canvas.nearness;
    int[] colours = canvas.colours;
    int all = (1 << canvas.samples) - 1;
    double z = nearness.at(from, row);
    double zStep = nearness.across;
    // Light runs from 0 to 256, with 16 bits of fraction.
    int level = (int) (light.at(from, row) * (256 << 16)) + (1 << 15);
    int levelStep = (int) (light.across * (256 << 16));
    int even = shade(level >> 16);
    int end = canvas.index(to, row);
    for (int i = canvas.index(from, row); i < end; i++, z += zStep, level += levelStep) {
      float old = depths[i];
      if (z > old) {
        int colour = levelStep == 0 ? even : shade(level >> 16);
        if (old < 0) {
          canvas.cover(i, all, (float) z, colour);
        } else {
          depths[i] = (float) z;
          colours[i] = colour;
        }
      }
    }
  }

  private void fillTextured(Texture image, int row, int from, int to) {
    double z = nearness.at(from, row);
    double uNow = u.at(from, row);
    double vNow = v.at(from, row);
    int end = canvas.index(to, row);
    for (int i = canvas.index(from, row);
        i < end;
        i++, z += nearness.across, uNow += u.across, vNow += v.across) {
      int colour = texel(image, uNow, vNow, z);
      float old = canvas.nearness[i];
      if (colour != 0 && z > old) {
        if (old < 0) {
          canvas.cover(i, (1 << canvas.samples) - 1, (float) z, colour);
        } else {
          canvas.colours[i] = DepthCanvas.over(colour, canvas.colours[i]);
          canvas.nearness[i] = DepthCanvas.hides(colour) ? (float) z : old;
        }
      }
    }
  }

  /** Blends the four nearest texels at a rim, as a GPU does. Elsewhere they are much alike. */
  private static int texel(Texture image, double projectedU, double projectedV, double z) {
    double distance = 256 / z;
    int width = image.width();
    // In 256ths of a texel, from the centre of the first.
    int x =
        Math.max(0, Math.min(256 * (width - 1) - 1, (int) (projectedU * distance * width) - 128));
    int y =
        Math.max(
            0,
            Math.min(
                256 * (image.height() - 1) - 1,
                (int) (projectedV * distance * image.height()) - 128));
    int[] argb = image.argb();
    int above = (y >> 8) * width + (x >> 8);
    int below = above + width;
    int first = argb[above];
    if (((first ^ argb[above + 1]) | (first ^ argb[below]) | (first ^ argb[below + 1])) >>> 24
        == 0) {
      return first;
    }
    return DepthCanvas.mixed(
        DepthCanvas.mixed(first, argb[above + 1], x & 255),
        DepthCanvas.mixed(argb[below], argb[below + 1], x & 255),
        y & 255);
  }

  private int shade(int lightOf256) {
    return 0xff000000 | DepthCanvas.scaled(argb, Math.min(256, lightOf256));
  }

  private static float within(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
  }
}
