package motionlab.render.cpu;

import static motionlab.render.cpu.ScreenTriangles.LIGHT;
import static motionlab.render.cpu.ScreenTriangles.NEARNESS;
import static motionlab.render.cpu.ScreenTriangles.U;
import static motionlab.render.cpu.ScreenTriangles.V;
import static motionlab.render.cpu.ScreenTriangles.X;
import static motionlab.render.cpu.ScreenTriangles.Y;

import motionlab.picture.Texture;
import org.jspecify.annotations.Nullable;

/**
 * Fills projected triangles row by row, wherever they are nearer than what is there. A pixel has
 * one colour and one depth for a triangle, however many of its samples that covers.
 */
final class TriangleFiller {
  /** Each sample has a row and a column of its own in its pixel, which suits level edges best. */
  private static final int[] FOUR_COLUMNS = {1, 3, 0, 2};

  private static final int[] EIGHT_COLUMNS = {7, 2, 4, 0, 6, 3, 1, 5};

  /** How one of the vertices' values varies across the screen. */
  private static final class Plane {
    double atOrigin;
    double across;
    double down;

    void fit(float[] values, int a, int b, int c, int value, double perArea) {
      double toB = (values[b + value] - values[a + value]) * perArea;
      double toC = (values[c + value] - values[a + value]) * perArea;
      double x = values[a + X];
      double y = values[a + Y];
      across = toB * (values[c + Y] - y) - toC * (values[b + Y] - y);
      down = toC * (values[b + X] - x) - toB * (values[c + X] - x);
      atOrigin = values[a + value] + across * (0.5 - x) + down * (0.5 - y);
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
  private int argb;
  private @Nullable Texture texture;
  private float nearest;
  private float furthest;
  private float darkest;
  private float brightest;

  TriangleFiller(DepthCanvas canvas) {
    this.canvas = canvas;
  }

  void use(int newArgb, @Nullable Texture newTexture) {
    argb = newArgb | 0xff000000;
    texture = newTexture;
  }

  void fill(float[] values, int a, int b, int c) {
    int top =
        values[a + Y] <= values[b + Y] && values[a + Y] <= values[c + Y]
            ? a
            : values[b + Y] <= values[c + Y] ? b : c;
    int bottom =
        values[c + Y] >= values[a + Y] && values[c + Y] >= values[b + Y]
            ? c
            : values[b + Y] >= values[a + Y] ? b : a;
    int middle = a + b + c - top - bottom;
    double topX = values[top + X];
    double topY = values[top + Y];
    double middleX = values[middle + X];
    double middleY = values[middle + Y];
    int samples = canvas.samples;
    int firstLine =
        Math.max(canvas.firstRow * samples, ceiling(topY * samples - 0.5, canvas.endRow * samples));
    int endLine = ceiling((double) values[bottom + Y] * samples - 0.5, canvas.endRow * samples);
    double longSlope = (values[bottom + X] - topX) / (values[bottom + Y] - topY);
    double upperSlope = (middleX - topX) / (middleY - topY);
    double lowerSlope = (values[bottom + X] - middleX) / (values[bottom + Y] - middleY);
    int[] columns = samples == 4 ? FOUR_COLUMNS : EIGHT_COLUMNS;
    double step = 1.0 / samples;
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
          double y = (line + 0.5) * step;
          double x = samples == 1 ? 0.5 : (columns[sample] + 0.5) * step;
          int one = ceiling(topX + (y - topY) * longSlope - x, canvas.width);
          int other =
              ceiling(
                  (y < middleY
                          ? topX + (y - topY) * upperSlope
                          : middleX + (y - middleY) * lowerSlope)
                      - x,
                  canvas.width);
          start = Math.min(one, other);
          end = Math.max(one, other);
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
        fit(values, a, b, c);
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

  /** Rounds up to a number from 0 to the limit, so that neighbours neither overlap nor gape. */
  private static int ceiling(double edge, int limit) {
    int whole = (int) edge;
    return whole >= limit ? limit : Math.max(0, whole < edge ? whole + 1 : whole);
  }

  private void fit(float[] values, int a, int b, int c) {
    double perArea = 1 / ScreenTriangles.doubledArea(values, a, b, c);
    nearness.fit(values, a, b, c, NEARNESS, perArea);
    light.fit(values, a, b, c, LIGHT, perArea);
    if (texture != null) {
      u.fit(values, a, b, c, U, perArea);
      v.fit(values, a, b, c, V, perArea);
    }
    // The centre of an edge's pixel may lie far outside a sliver, where its planes run wild.
    float low = ScreenTriangles.least(values, a, b, c, NEARNESS);
    float high = ScreenTriangles.most(values, a, b, c, NEARNESS);
    furthest = low - (high - low);
    nearest = high + (high - low);
    darkest = ScreenTriangles.least(values, a, b, c, LIGHT);
    brightest = ScreenTriangles.most(values, a, b, c, LIGHT);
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
