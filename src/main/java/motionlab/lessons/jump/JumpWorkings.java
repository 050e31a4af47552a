package motionlab.lessons.jump;

import static motionlab.kit.level.Controller.HEIGHT;
import static motionlab.kit.level.Controller.RISE;
import static motionlab.lessons.jump.JumpLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Controller;
import motionlab.kit.level.Track;
import motionlab.math.Jump;
import motionlab.picture.Colour;
import motionlab.picture.Working;
import motionlab.settings.Key;

/** The arithmetic of a jump's design, and of each player's frame. */
record JumpWorkings(JumpRun run) {
  Working design() {
    return Working.of(
        TEXT.get("working.design"),
        "",
        "v = 2·{0} / {1} = {2},   a = {2} / {1} = {3}",
        run.settings().term(HEIGHT),
        run.settings().term(RISE),
        Working.Term.of(run.controller().launchSpeed(), Colour.TEXT),
        Working.Term.of(run.controller().gravity(), Colour.TEXT));
  }

  List<Working> at(double seconds) {
    List<Working> lines = new ArrayList<>(List.of(design()));
    run.contenders().forEach(who -> lines.add(frame(who, who.clock().frameAt(seconds))));
    return lines;
  }

  private Working frame(Contender who, int frame) {
    Track track = run.track(who);
    Track.Pose now = track.pose(frame);
    Track.Pose last = track.pose(Math.max(0, frame - 1));
    boolean tookOff = frame > 0 && now.tookOffFrame() == frame;
    boolean landed = frame > 0 && now.landedFrame() == frame;
    if (!landed && !now.airborne()) {
      return Working.of(
          who.label(),
          who.id(),
          TEXT.get("working.stands"),
          Working.Term.of(now.y(), who.colour()));
    }
    Controller controller = run.controller();
    double dt = who.clock().dt(frame);
    double rising = controller.risingGravity(track.keys().down(Key.JUMP, frame));
    double falling = controller.fallingGravity();
    Jump.State start =
        new Jump.State(
            last.y(), tookOff ? controller.launchSpeed() : last.speed(), Jump.NEVER, Jump.NEVER);
    Track.Flight flight = run.flight(who.classic());
    Jump.State end = flight.step(start, rising, falling, dt);
    String template =
        switch (flight) {
          case SPEED_FIRST -> "v = {1} − {2}·{3} = {4},  y = {0} + {4}·{3} = {5}";
          case POSITION_FIRST -> "y = {0} + {1}·{3} = {5},  v = {1} − {2}·{3} = {4}";
          case EXACT -> "v = {1} − {2}·{3} = {4},  y = {0} + ({1} + {4}) / 2·{3} = {5}";
        };
    double toApex = Jump.risingSeconds(start, rising, dt);
    boolean split = flight == Track.Flight.EXACT && Jump.rises(start) && end.speed() < -1e-6;
    if (split) {
      start = Jump.parabola(start, rising, toApex);
      dt -= toApex;
    }
    return Working.of(
        who.label(),
        who.id(),
        (tookOff ? TEXT.get("working.takes-off") + " " : "")
            + (split ? TEXT.get("working.apex") + " " : "")
            + template
            + (landed ? TEXT.get("working.lands") : ""),
        start.y(),
        start.speed(),
        Jump.rises(start) ? rising : falling,
        dt,
        end.speed(),
        Working.Term.of(end.y(), who.colour()),
        toApex,
        Working.Term.of(now.y(), who.colour()));
  }
}
