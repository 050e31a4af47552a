package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.MESH;
import static motionlab.lessons.morph.MorphLesson.ROUTE;
import static motionlab.lessons.morph.MorphLesson.SHAPE_KEY;
import static motionlab.lessons.morph.MorphLesson.SPHERE;
import static motionlab.lessons.morph.MorphLesson.TARGET;
import static motionlab.lessons.morph.MorphLesson.TEXT;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.Settings;
import motionlab.text.BadInput;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** How the user's models and the route go together. */
final class OwnModels {
  /** How far the second model may reach from the centre, where the first is 50 across. */
  private static final double FURTHEST_TARGET = 1e6;

  private static final int LONGEST_LIST = 300;

  private OwnModels() {}

  /** A new model is shown at once, and a removed one leaves nothing behind that needs it. */
  static Edit consequences(Settings before, Settings after) {
    boolean meshRemoved = before.get(MESH).isPresent() && !after.get(MESH).isPresent();
    Edit edit = meshRemoved ? Edit.resetting(TARGET) : Edit.NONE;
    if (!before.get(MESH).equals(after.get(MESH))
        || !before.get(TARGET).equals(after.get(TARGET))) {
      edit = edit.and(SHAPE_KEY, Integer.toString(firstMovingKey(after) + 1));
    }
    Settings left = after.with(edit);
    if (count(left) == count(before)) {
      return edit;
    }
    boolean keepsRoute =
        count(left) < count(before)
            && !left.get(ROUTE).equals(usualRoute(before))
            && missingFromRoute(left).isEmpty();
    return keepsRoute ? edit : edit.and(ROUTE, usualRoute(left));
  }

  /** Exporters often write a first key, such as Basis, that is the mesh itself. */
  private static int firstMovingKey(Settings settings) {
    Model mesh = settings.get(MESH);
    return IntStream.range(0, usesShapeKey(settings) ? mesh.shapeKeys().size() : 0)
        .filter(key -> !Arrays.equals(mesh.shapeKeys().get(key).positions(), mesh.positions()))
        .findFirst()
        .orElse(0);
  }

  static boolean usesShapeKey(Settings settings) {
    return !settings.get(TARGET).isPresent() && !settings.get(MESH).shapeKeys().isEmpty();
  }

  /** A name from the user's file must not reach a caption or a picture, so its number is kept. */
  static Settings withShapeKeyNumbered(Settings settings) {
    String typed = settings.get(SHAPE_KEY);
    if (typed.equals(SHAPE_KEY.initial())) {
      return settings;
    }
    if (!usesShapeKey(settings)) {
      throw new BadInput(TEXT.get("bad.shape-key-unused")).about(SHAPE_KEY.name());
    }
    Model mesh = settings.get(MESH);
    List<String> names = mesh.shapeKeys().stream().map(Model.ShapeKey::name).toList();
    boolean isOneName = names.stream().anyMatch(typed::equalsIgnoreCase);
    return settings.with(
        SHAPE_KEY,
        Arrays.stream(isOneName ? new String[] {typed} : typed.split("\\+", -1))
            .map(one -> Integer.toString(numberOf(one.strip(), names, mesh)))
            .distinct()
            .collect(Collectors.joining("+")));
  }

  private static int numberOf(String typed, List<String> names, Model mesh) {
    int number = NumberUtils.toInt(typed);
    if (number < 1 || number > names.size()) {
      number =
          1
              + names.indexOf(
                  names.contains(typed)
                      ? typed
                      : names.stream().filter(typed::equalsIgnoreCase).findFirst().orElse(typed));
    }
    if (number == 0) {
      throw new BadInput(
              TEXT.get(
                  "bad.shape-key",
                  BadInput.quote(typed),
                  mesh.name(),
                  StringUtils.abbreviate(String.join(", ", names), "…", LONGEST_LIST)))
          .about(SHAPE_KEY.name());
    }
    return number;
  }

  static String shapeKeyNames(Settings settings) {
    return chosenKeys(settings).stream()
        .map(key -> settings.get(MESH).shapeKeys().get(key).name())
        .collect(Collectors.joining(" + "));
  }

  /** The vertices of the shape that the route calls mesh. */
  static float[] meshPositions(Settings settings) {
    return posed(settings, 0);
  }

  /** The vertices of the shape that the route calls target; none if there is no such shape. */
  static float[] targetPositions(Settings settings) {
    return usesShapeKey(settings) ? posed(settings, 1) : settings.get(TARGET).positions();
  }

  /** The other keys keep their default weights. */
  private static float[] posed(Settings settings, double chosenWeight) {
    Model mesh = settings.get(MESH);
    List<Integer> chosen = chosenKeys(settings);
    return mesh.posed(
        key -> chosen.contains(key) ? chosenWeight : mesh.shapeKeys().get(key).weight());
  }

  /** Counted from 0. */
  private static List<Integer> chosenKeys(Settings settings) {
    return usesShapeKey(settings)
        ? Arrays.stream(settings.get(SHAPE_KEY).split("\\+"))
            .map(number -> Integer.parseInt(number) - 1)
            .toList()
        : List.of();
  }

  static void check(Settings settings) {
    Model mesh = settings.get(MESH);
    Model target = settings.get(TARGET);
    if (mesh.isPresent() && mesh.triangles().length == 0) {
      throw new BadInput(TEXT.get("bad.faces", mesh.name()));
    }
    if (target.isPresent()) {
      if (!mesh.isPresent()) {
        throw new BadInput(TEXT.get("bad.target-alone", target.name()));
      }
      if (mesh.vertexCount() != target.vertexCount()) {
        throw new BadInput(
            TEXT.get(
                "bad.counts",
                mesh.name(),
                mesh.vertexCount(),
                target.name(),
                target.vertexCount()));
      }
    }
    if (has(settings, TARGET) && Fit.of(mesh).reach(targetPositions(settings)) > FURTHEST_TARGET) {
      throw new BadInput(
          TEXT.get(
              "bad.target-far",
              target.isPresent() ? target.name() : BadInput.quote(shapeKeyNames(settings)),
              mesh.name()));
    }
    missingFromRoute(settings)
        .ifPresent(
            slot -> {
              throw new BadInput(TEXT.get("bad.route", slot.name())).about(ROUTE.name());
            });
  }

  private static boolean has(Settings settings, ModelParameter slot) {
    return settings.get(slot).isPresent() || (slot.equals(TARGET) && usesShapeKey(settings));
  }

  private static long count(Settings settings) {
    return Stream.of(MESH, TARGET).filter(slot -> has(settings, slot)).count();
  }

  private static Optional<ModelParameter> missingFromRoute(Settings settings) {
    return Stream.of(MESH, TARGET)
        .filter(slot -> settings.get(ROUTE).contains(slot.name()) && !has(settings, slot))
        .findFirst();
  }

  private static List<String> usualRoute(Settings settings) {
    return settings.get(MESH).isPresent()
        ? List.of(MESH.name(), has(settings, TARGET) ? TARGET.name() : SPHERE, MESH.name())
        : ROUTE.initial();
  }
}
