package motionlab.render.cpu;

import motionlab.picture.Texture;
import org.jspecify.annotations.Nullable;

/** Fills projected triangles row by row, wherever they are nearer than what is there. */
final class TriangleFiller {
  private final DepthCanvas canvas;

  /** How each of a corner's values changes with one sample to the right, and with one down. */
  private final Corner across = new Corner();

  private final Corner down = new Corner();
  private int argb;
  private @Nullable Texture texture;
  private boolean twoSided;

  TriangleFiller(DepthCanvas canvas) {
    this.canvas = canvas;
  }

  void use(int newArgb, @Nullable Texture newTexture, boolean newTwoSided) {
    argb = newArgb;
    texture = newTexture;
    twoSided = newTwoSided;
  }

  void fill(Corner a, Corner b, Corner c) {
    // With y down, a triangle that faces the eye has a negative area.
    double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (!(area < 0 || (twoSided && area > 0))) {
      return;
    }
    Corner top = a.y <= b.y && a.y <= c.y ? a : b.y <= c.y ? b : c;
    Corner bottom = c.y >= a.y && c.y >= b.y ? c : b.y >= a.y ? b : a;
    Corner middle = a != top && a != bottom ? a : b != top && b != bottom ? b : c;
    int firstRow = firstSample(top.y, canvas.height);
    int endRow = firstSample(bottom.y, canvas.height);
    if (firstRow >= endRow) {
      return;
    }
    findSlopes(a, b, c, 1 / area);
    double longSlope = (bottom.x - top.x) / (bottom.y - top.y);
    double upperSlope = (middle.x - top.x) / (middle.y - top.y);
    double lowerSlope = (bottom.x - middle.x) / (bottom.y - middle.y);
    for (int row = firstRow; row < endRow; row++) {
      double y = row + 0.5;
      double longEdge = top.x + (y - top.y) * longSlope;
      double shortEdge =
          y < middle.y ? top.x + (y - top.y) * upperSlope : middle.x + (y - middle.y) * lowerSlope;
      int from = firstSample(longEdge < shortEdge ? longEdge : shortEdge, canvas.width);
      int to = firstSample(longEdge < shortEdge ? shortEdge : longEdge, canvas.width);
      if (from < to) {
        fillRow(a, row, from, to);
      }
    }
  }

  /**
   * The first sample whose centre is past the edge, so that neighbours neither overlap nor gape.
   */
  private static int firstSample(double edge, int limit) {
    return Math.max(0, Math.min(limit, (int) Math.ceil(edge - 0.5)));
  }

  private void findSlopes(Corner a, Corner b, Corner c, double perArea) {
    double bAcross = (c.y - a.y) * perArea;
    double cAcross = (a.y - b.y) * perArea;
    double bDown = (a.x - c.x) * perArea;
    double cDown = (b.x - a.x) * perArea;
    weigh(across, a, b, c, bAcross, cAcross);
    weigh(down, a, b, c, bDown, cDown);
  }

  private static void weigh(Corner slope, Corner a, Corner b, Corner c, double ofB, double ofC) {
    slope.z = (b.z - a.z) * ofB + (c.z - a.z) * ofC;
    slope.light = (b.light - a.light) * ofB + (c.light - a.light) * ofC;
    slope.u = (b.u - a.u) * ofB + (c.u - a.u) * ofC;
    slope.v = (b.v - a.v) * ofB + (c.v - a.v) * ofC;
  }

  private void fillRow(Corner origin, int row, int from, int to) {
    double dx = from + 0.5 - origin.x;
    double dy = row + 0.5 - origin.y;
    double z = origin.z + across.z * dx + down.z * dy;
    double zStep = across.z;
    // Light runs from 0 to 256, with 16 bits of fraction.
    int light =
        (int) ((origin.light + across.light * dx + down.light * dy) * (256 << 16)) + (1 << 15);
    int lightStep = (int) (across.light * (256 << 16));
    float[] nearness = canvas.nearness;
    int[] colours = canvas.colours;
    int end = row * canvas.width + to;
    Texture image = texture;
    if (image == null) {
      for (int i = row * canvas.width + from; i < end; i++, z += zStep, light += lightStep) {
        if (z > nearness[i]) {
          nearness[i] = (float) z;
          colours[i] = shade(argb, light >> 16);
        }
      }
      return;
    }
    double u = (origin.u + across.u * dx + down.u * dy) * image.width();
    double v = (origin.v + across.v * dx + down.v * dy) * image.height();
    double uStep = across.u * image.width();
    double vStep = across.v * image.height();
    for (int i = row * canvas.width + from;
        i < end;
        i++, z += zStep, light += lightStep, u += uStep, v += vStep) {
      if (z > nearness[i]) {
        double distance = 1 / z;
        int column = Math.max(0, Math.min(image.width() - 1, (int) (u * distance)));
        int line = Math.max(0, Math.min(image.height() - 1, (int) (v * distance)));
        int texel = image.argb()[line * image.width() + column];
        if (texel != 0) {
          nearness[i] = (float) z;
          colours[i] = shade(texel, light >> 16);
        }
      }
    }
  }

  private static int shade(int colour, int lightOf256) {
    return 0xff000000
        | ((((colour & 0xff00ff) * lightOf256) >>> 8) & 0xff00ff)
        | ((((colour & 0xff00) * lightOf256) >>> 8) & 0xff00);
  }
}
