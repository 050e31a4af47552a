package motionlab.picture;

/**
 * Rows of ARGB, each pixel opaque or 0 for a hole. A new Texture tells renderers that they changed.
 */
public record Texture(int width, int height, int[] argb) {}
