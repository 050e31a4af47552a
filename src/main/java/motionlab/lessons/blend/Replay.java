package motionlab.lessons.blend;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import motionlab.lesson.Clock;
import motionlab.math.Angles;
import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Shot;
import motionlab.math.CameraStack.Layer;
import motionlab.math.Tolerance;
import motionlab.settings.Event;
import motionlab.settings.Settings;
import org.joml.Vector3d;

/** The camera manager's work, frame by frame: push what is due, then update the stack. */
final class Replay {
  static final double EYE_HEIGHT_METRES = 1.7;

  /** One push, with the stack on either side of it. */
  record Push(Mode mode, StackState before, StackState after) {}

  /** One frame: its pushes, the stack that they left, and that stack once updated. */
  record Tick(List<Push> pushes, StackState pushed, StackState stack) {
    List<Layer> removed() {
      return pushed.layers().subList(stack.layers().size(), pushed.layers().size());
    }
  }

  private final Clock clock;
  private final List<Mode> modes;
  private final double walk;
  private final double pitch;
  private final double yaw;
  private final double spin;
  private final Tick[] ticks;

  Replay(Settings settings, Clock clock, boolean seamless) {
    this.clock = clock;
    modes = ModeControls.ALL.stream().map(controls -> controls.mode(settings)).toList();
    walk = settings.get(BlendLesson.WALK);
    pitch = settings.get(BlendLesson.PITCH);
    yaw = settings.get(BlendLesson.YAW);
    spin = settings.get(BlendLesson.SPIN);
    ticks = new Tick[clock.lastFrame() + 1];
    StackState start = StackState.of(modes, seamless);
    ticks[0] = new Tick(List.of(), start, start);
    Deque<Event> waiting = new ArrayDeque<>(BlendLesson.PUSHES.inOrder(settings));
    for (int frame = 1; frame < ticks.length; frame++) {
      Tick tick = advance(ticks[frame - 1].stack(), waiting, frame);
      // Most frames of a long run are alike, and can share one record.
      ticks[frame] = tick.equals(ticks[frame - 1]) ? ticks[frame - 1] : tick;
    }
  }

  private Tick advance(StackState last, Deque<Event> waiting, int frame) {
    List<Push> pushes = new ArrayList<>();
    StackState stack = last;
    while (!waiting.isEmpty()
        && waiting.element().seconds() <= clock.time(frame - 1) + Tolerance.ROUNDING) {
      Mode mode = mode(ModeControls.named(waiting.remove().word()));
      Push push = new Push(mode, stack, stack.push(mode));
      pushes.add(push);
      stack = push.after();
    }
    return new Tick(List.copyOf(pushes), stack, stack.update(clock.dt(frame)));
  }

  Clock clock() {
    return clock;
  }

  Mode mode(ModeControls controls) {
    return modes.get(ModeControls.NAMES.indexOf(controls.name()));
  }

  Tick tick(int frame) {
    return ticks[frame];
  }

  StackState stack(int frame) {
    return ticks[frame].stack();
  }

  Pivot pivot(int frame) {
    double seconds = clock.time(frame);
    return new Pivot(
        new Vector3d(0, EYE_HEIGHT_METRES, -walk * seconds), pitch, yaw + spin * seconds);
  }

  Shot view(int frame) {
    return stack(frame).view(pitch, pivot(frame).yaw());
  }

  /** The camera's, within ±180°. */
  double yaw(int frame) {
    return Angles.wrap(pivot(frame).yaw() + view(frame).turn());
  }
}
