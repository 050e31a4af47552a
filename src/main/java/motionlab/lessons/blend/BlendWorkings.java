package motionlab.lessons.blend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import motionlab.math.CameraModes.Shot;
import motionlab.math.CameraStack.Layer;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import org.joml.Vector3d;

/** One frame's chain of calls: controller, manager, camera, update and blend. */
record BlendWorkings(Settings settings, Replay replay, int frame) {
  private static final int MOST_PUSHES_SHOWN = 4;

  List<Working> lines() {
    Replay.Tick tick = replay.tick(frame);
    Pivot pivot = replay.pivot(frame);
    List<Working> lines = new ArrayList<>();
    lines.add(
        line(
            "controller",
            "",
            "controller",
            BlendLesson.WALK.term(pivot.location().z()),
            BlendLesson.PITCH.term(pivot.pitch()),
            BlendLesson.YAW.term(pivot.yaw())));
    lines.add(
        line("manager", "", frame == 0 ? "manager.start" : "manager", replay.clock().dt(frame)));
    tick.pushes().stream().limit(MOST_PUSHES_SHOWN).map(this::push).forEach(lines::add);
    if (tick.pushes().size() > MOST_PUSHES_SHOWN) {
      lines.add(line("camera", "", "more-pushes", tick.pushes().size() - MOST_PUSHES_SHOWN));
    }
    if (tick.pushes().isEmpty()) {
      lines.add(line("camera", "", "no-push", names(tick.pushed().layers())));
    }
    for (int i = 0; i < tick.stack().layers().size(); i++) {
      lines.add(update(tick, i));
    }
    if (!tick.removed().isEmpty()) {
      lines.add(line("update", "", "removed", names(tick.removed())));
    }
    for (int layer = tick.stack().depth() - 2; layer >= 0; layer--) {
      lines.add(blend(tick.stack().below(layer), pivot));
    }
    Shot view = replay.view(frame);
    Vector3d place = pivot.placeOf(view);
    lines.add(
        line(
            "blend",
            BlendCharts.FOV,
            "view",
            place.x(),
            place.y(),
            place.z(),
            view.pitch(),
            replay.yaw(frame),
            view.fov()));
    return lines;
  }

  private Working push(Replay.Push push) {
    ModeControls mode = ModeControls.of(push.mode());
    Layer top = push.after().top();
    String key =
        push.before().top().mode().equals(push.mode())
            ? "push.on-top"
            : push.mode().transition().seconds() == 0 ? "push.cut" : "push";
    return line(
        "camera",
        mode.shareId(),
        key,
        name(mode),
        coloured(top.weight(), mode),
        coloured(top.alpha(), mode),
        names(push.after().layers()));
  }

  private Working update(Replay.Tick tick, int index) {
    Layer before = tick.pushed().layers().get(index);
    Layer layer = tick.stack().layers().get(index);
    ModeControls mode = ModeControls.of(layer.mode());
    Working.Term share = coloured(tick.stack().share(layer.mode()), mode);
    if (before.alpha() == 1) {
      return line("update", mode.shareId(), "settled", name(mode), share);
    }
    Working.Term curve =
        new Working.Term(
            ModeControls.curveLabel(layer.mode().transition().curve()),
            mode.colour(),
            mode.exponent().name());
    return line(
        "update",
        mode.shareId(),
        layer.alpha() == 1 ? "completed" : "advanced",
        name(mode),
        before.alpha(),
        replay.clock().dt(frame),
        settings.term(mode.time()),
        layer.alpha(),
        curve,
        coloured(layer.weight(), mode),
        share);
  }

  /** The top layer's part in the view. */
  private Working blend(StackState stack, Pivot pivot) {
    ModeControls mode = ModeControls.of(stack.top().mode());
    return line(
        "blend",
        BlendCharts.FOV,
        "layer",
        name(mode),
        stack.below(1).view(pivot.pitch(), pivot.yaw()).fov(),
        coloured(stack.top().weight(), mode),
        settings.term(mode.fov()),
        stack.view(pivot.pitch(), pivot.yaw()).fov());
  }

  private static Working line(String stage, String seriesId, String key, Object... fillings) {
    return Working.of(
        BlendLesson.TEXT.get("stage." + stage),
        seriesId,
        BlendLesson.TEXT.get("working." + key),
        fillings);
  }

  private static Working.Term name(ModeControls mode) {
    return new Working.Term(mode.label(), mode.colour(), "");
  }

  private static Working.Term coloured(double value, ModeControls mode) {
    return Working.Term.of(value, mode.colour());
  }

  private static String names(List<Layer> layers) {
    return layers.stream()
        .map(layer -> ModeControls.of(layer.mode()).label())
        .collect(Collectors.joining(", "));
  }
}
