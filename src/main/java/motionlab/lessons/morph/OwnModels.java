package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.MESH;
import static motionlab.lessons.morph.MorphLesson.ROUTE;
import static motionlab.lessons.morph.MorphLesson.SPHERE;
import static motionlab.lessons.morph.MorphLesson.TARGET;
import static motionlab.lessons.morph.MorphLesson.TEXT;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.Settings;
import motionlab.text.BadInput;

/** How the user's models and the route go together. */
final class OwnModels {
  /** How far the second model may reach from the centre, where the first is 50 across. */
  private static final double FURTHEST_TARGET = 1e6;

  private OwnModels() {}

  /** A new model is shown at once, and a removed one leaves nothing behind that needs it. */
  static Edit consequences(Settings before, Settings after) {
    boolean meshRemoved = before.get(MESH).isPresent() && !after.get(MESH).isPresent();
    Edit edit = meshRemoved ? Edit.resetting(TARGET) : Edit.NONE;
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

  static void check(Settings settings) {
    Model mesh = settings.get(MESH);
    Model target = settings.get(TARGET);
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
      if (Fit.of(mesh).reach(target) > FURTHEST_TARGET) {
        throw new BadInput(TEXT.get("bad.target-far", target.name(), mesh.name()));
      }
    }
    missingFromRoute(settings)
        .ifPresent(
            slot -> {
              throw new BadInput(TEXT.get("bad.route", slot.name())).about(ROUTE.name());
            });
  }

  private static long count(Settings settings) {
    return Stream.of(MESH, TARGET).filter(slot -> settings.get(slot).isPresent()).count();
  }

  private static Optional<ModelParameter> missingFromRoute(Settings settings) {
    return Stream.of(MESH, TARGET)
        .filter(
            slot -> settings.get(ROUTE).contains(slot.name()) && !settings.get(slot).isPresent())
        .findFirst();
  }

  private static List<String> usualRoute(Settings settings) {
    return settings.get(MESH).isPresent()
        ? List.of(
            MESH.name(), settings.get(TARGET).isPresent() ? TARGET.name() : SPHERE, MESH.name())
        : ROUTE.initial();
  }
}
