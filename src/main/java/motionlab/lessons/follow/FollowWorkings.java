package motionlab.lessons.follow;

import static motionlab.lessons.follow.FollowLesson.LOOK_AHEAD;
import static motionlab.lessons.follow.FollowLesson.TEXT;
import static motionlab.lessons.follow.FollowLesson.WEIGHT;
import static motionlab.lessons.follow.FollowLesson.ZONE_X;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import motionlab.kit.level.Contender;
import motionlab.math.Follow;
import motionlab.picture.Colour;
import motionlab.picture.Working;
import motionlab.settings.Settings;

/** One frame's arithmetic along x: the aim, the focus, and each camera. */
record FollowWorkings(FollowRun run) {
  Working formula(double seconds) {
    return classic(run.contenders().get(0), run.clock().frameAt(seconds), Working.Term::brief);
  }

  List<Working> at(double seconds) {
    int frame = run.clock().frameAt(seconds);
    if (frame == 0) {
      return List.of(Working.of(TEXT.get("start"), "", TEXT.get("working.start")));
    }
    Settings settings = run.settings();
    Chase chase = run.chase(run.contenders().get(0));
    Working.Term aim = Working.Term.of(chase.x().aim()[frame], LOOK_AHEAD.colour());
    List<Working> lines = new ArrayList<>();
    lines.add(
        Working.of(
            TEXT.get("aim"),
            "player",
            "{0} + {1}·{2} = {3}",
            chase.x().player()[frame],
            settings.term(LOOK_AHEAD),
            chase.track().at(run.clock().time(frame)).facing(),
            aim));
    lines.add(
        Working.of(
            TEXT.get("focus"),
            "",
            "f = clamp({0}, {1} − {2} / 2, {1} + {2} / 2) = {3}",
            chase.x().focus()[frame - 1],
            aim,
            settings.term(ZONE_X),
            Working.Term.of(chase.x().focus()[frame], ZONE_X.colour())));
    for (Contender who : run.contenders()) {
      int own = who.clock().frameAt(seconds);
      if (own > 0) {
        lines.add(who.classic() ? classic(who, own, Working.Term::of) : corrected(who, own));
      }
    }
    return lines;
  }

  private Working classic(Contender who, int frame, BiFunction<Double, Colour, Working.Term> term) {
    Chase.Along x = run.chase(who).x();
    return Working.of(
        who.label(),
        who.id(),
        "c = ({0}·({1} − 1) + {2}) / {1} = {3}",
        term.apply(x.classic()[Math.max(0, frame - 1)], Colour.TEXT),
        run.settings().term(WEIGHT),
        term.apply(x.focus()[frame], ZONE_X.colour()),
        term.apply(x.classic()[frame], who.colour()));
  }

  private Working corrected(Contender who, int frame) {
    Chase.Along x = run.chase(who).x();
    double k = Chase.decayRate(run.settings());
    double dt = who.clock().dt(frame);
    return Working.of(
        who.label(),
        who.id(),
        Double.isInfinite(k)
            ? "c = f = {6}"
            : "lag = ({1} − {0}) / ({2}·{3}) = {4},  c = {1} − {4} + ({5} − {0} + {4})·exp(−{2}·{3}) = {6}",
        x.focus()[frame - 1],
        Working.Term.of(x.focus()[frame], ZONE_X.colour()),
        WEIGHT.term(k),
        dt,
        Follow.steadyLag(x.focus()[frame - 1], x.focus()[frame], k, dt),
        x.corrected()[frame - 1],
        Working.Term.of(x.corrected()[frame], who.colour()));
  }
}
