package motionlab.render.cpu;

/** How finely 3D is drawn. */
public enum Detail {
  /** Half the resolution, with smooth edges: for motion on a screen whose pixels are tiny. */
  HALF(2, 4),
  RAGGED(1, 1),
  SMOOTH(1, 4),
  SMOOTHEST(1, DepthCanvas.MOST_SAMPLES);

  /** The image's pixels along each side of a drawn one. */
  final int pixelSide;

  /** Of a pixel that an edge crosses. */
  final int samples;

  Detail(int pixelSide, int samples) {
    this.pixelSide = pixelSide;
    this.samples = samples;
  }
}
