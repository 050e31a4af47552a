package motionlab.app;

/** Who draws 3D scenes in the window. */
public enum Renderer {
  /** The SubScene wherever JavaFX offers 3D by itself, and the CPU otherwise. */
  AUTO,
  /** The SubScene, with OpenGL forced on even where JavaFX would refuse the driver. */
  SUBSCENE,
  CPU
}
