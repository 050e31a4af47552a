package motionlab.lessons.morph;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import motionlab.modelfile.ModelFiles;

/** Compares two models' faces, which the shape of each may have split into other triangles. */
final class Faces {
  private Faces() {}

  /** Each face's triangles come together, and their outline does not depend on how it was split. */
  static boolean same(int[] first, int[] second) {
    if (first.length != second.length || Arrays.equals(first, second)) {
      return first.length == second.length;
    }
    Set<List<Integer>> firstOutline = new HashSet<>();
    Set<List<Integer>> secondOutline = new HashSet<>();
    int corners = 2;
    for (int at = 0; at < first.length; at += 3) {
      widen(firstOutline, first, at);
      widen(secondOutline, second, at);
      corners++;
      if (firstOutline.size() == corners && firstOutline.equals(secondOutline)) {
        firstOutline.clear();
        secondOutline.clear();
        corners = 2;
      } else if (corners > ModelFiles.MOST_CORNERS) {
        return false;
      }
    }
    return corners == 2;
  }

  /** An edge that two triangles share is inside the outline. */
  private static void widen(Set<List<Integer>> outline, int[] triangles, int at) {
    for (int corner = 0; corner < 3; corner++) {
      int from = triangles[at + corner];
      int to = triangles[at + (corner + 1) % 3];
      if (!outline.remove(List.of(to, from))) {
        outline.add(List.of(from, to));
      }
    }
  }
}
