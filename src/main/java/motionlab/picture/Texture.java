package motionlab.picture;

/** Rows of premultiplied ARGB. A new Texture tells renderers that they changed. */
public record Texture(int width, int height, int[] argb) {}
