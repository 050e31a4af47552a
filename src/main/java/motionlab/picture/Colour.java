package motionlab.picture;

/**
 * A colour, as ARGB for each theme. The hues are Okabe and Ito's, which colour-blind eyes tell
 * apart.
 */
public record Colour(int onLight, int onDark, int onBlack) {
  public static final Colour BACKGROUND = opaque(0xffffff, 0x0d1117, 0x000000);
  public static final Colour PANEL = opaque(0xf0f3f6, 0x1b222c, 0x141414);
  public static final Colour GRID = opaque(0xdde2e8, 0x2f3742, 0x555555);
  public static final Colour MUTED = opaque(0x57606a, 0x9da7b3, 0xe0e0e0);
  public static final Colour TEXT = opaque(0x1f2328, 0xe6edf3, 0xffffff);
  public static final Colour BLUE = opaque(0x0072b2, 0x4aa8f0, 0x66bbff);
  public static final Colour VERMILION = opaque(0xc85200, 0xff8040, 0xff9055);
  public static final Colour GREEN = opaque(0x008561, 0x2ccb9b, 0x33e6b0);
  public static final Colour PURPLE = opaque(0xb0528a, 0xe396c3, 0xffaadd);
  public static final Colour ORANGE = opaque(0xb87800, 0xf0b030, 0xffc030);
  public static final Colour SKY = opaque(0x2a94d1, 0x9bdcff, 0xaae8ff);
  public static final Colour YELLOW = opaque(0x8a8000, 0xf0e442, 0xffff40);
  public static final Colour NONE = new Colour(0, 0, 0);

  /** Every lesson draws its classic method in this colour. */
  public static final Colour CLASSIC = VERMILION;

  /** Every lesson draws its corrected method in this colour. */
  public static final Colour CORRECTED = BLUE;

  /** The same colour in every theme. */
  public static Colour rgb(int rgb) {
    return opaque(rgb, rgb, rgb);
  }

  public static Colour opaque(int onLight, int onDark, int onBlack) {
    return new Colour(0xff000000 | onLight, 0xff000000 | onDark, 0xff000000 | onBlack);
  }

  public int argb(Theme theme) {
    return switch (theme) {
      case LIGHT -> onLight;
      case DARK -> onDark;
      case HIGH_CONTRAST -> onBlack;
      case PRINT -> grey(onLight);
    };
  }

  /** The grey that looks as light. */
  public static int grey(int argb) {
    return (argb & 0xff000000)
        | 0x010101 * ((77 * (argb >> 16 & 255) + 150 * (argb >> 8 & 255) + 29 * (argb & 255)) >> 8);
  }

  /** See-through, for charts and flat figures. Solids and lines in 3D are always opaque. */
  public Colour faded(double opacity) {
    int alpha = (int) Math.round(255 * opacity) << 24;
    return new Colour(
        alpha | (onLight & 0xffffff), alpha | (onDark & 0xffffff), alpha | (onBlack & 0xffffff));
  }

  /** This colour at 0, the other at 1. */
  public Colour towards(Colour other, double mix) {
    return new Colour(
        blend(onLight, other.onLight, mix),
        blend(onDark, other.onDark, mix),
        blend(onBlack, other.onBlack, mix));
  }

  private static int blend(int from, int to, double mix) {
    int argb = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      argb |=
          (int) Math.round((from >>> shift & 255) * (1 - mix) + (to >>> shift & 255) * mix)
              << shift;
    }
    return argb;
  }
}
