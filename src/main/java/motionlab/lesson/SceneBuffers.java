package motionlab.lesson;

import java.util.HashMap;
import java.util.Map;

/** Buffers for bulk data, which whoever asks for scenes owns and reuses. Their content is stale. */
public final class SceneBuffers {
  private final Map<String, float[]> floats = new HashMap<>();
  private final Map<String, int[]> ints = new HashMap<>();

  public float[] floats(String purpose, int length) {
    return floats.compute(
        purpose, (key, old) -> old != null && old.length == length ? old : new float[length]);
  }

  public int[] ints(String purpose, int length) {
    return ints.compute(
        purpose, (key, old) -> old != null && old.length == length ? old : new int[length]);
  }
}
