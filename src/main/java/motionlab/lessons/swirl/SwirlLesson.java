package motionlab.lessons.swirl;

import java.util.List;
import java.util.Optional;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Series;
import motionlab.picture.Viewpoint;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** Polar coordinates: a square of points, each turned by an angle that depends on its radius. */
public final class SwirlLesson extends Lesson {
  static final NumberParameter ANGLE =
      NumberParameter.of("angle", 90, -720, 720, 5, "°")
          .limits(-36_000, 36_000)
          .coloured(Colour.BLUE);
  static final NumberParameter INNER =
      NumberParameter.of("inner", 1, -10, 10, 0.1, "").coloured(Colour.YELLOW);
  static final NumberParameter OUTER =
      NumberParameter.of("outer", 5, -10, 10, 0.1, "").coloured(Colour.PURPLE);
  static final NumberParameter REACH =
      NumberParameter.of("reach", 500, 50, 1000, 10, "px").coloured(Colour.ORANGE);
  static final NumberParameter SPEED =
      NumberParameter.of("speed", 180, -360, 360, 5, "°/s").coloured(Colour.SKY);
  static final NumberParameter PROBE_X =
      NumberParameter.of("probe-x", 100, -250, 250, 1, "px").coloured(Colour.VERMILION);
  static final NumberParameter PROBE_Y =
      NumberParameter.of("probe-y", 0, -250, 250, 1, "px").coloured(Colour.GREEN);
  static final NumberParameter POINTS =
      NumberParameter.whole("points", 801, 2, 1001, "").limits(2, 4001);
  static final NumberParameter HALF_SIZE = NumberParameter.of("half-size", 100, 10, 250, 5, "px");
  static final NumberParameter TILT = NumberParameter.of("tilt", 0, 0, 1, 0.05, "");
  static final ChoiceParameter GRID = ChoiceParameter.of("grid", "polar", "cartesian");

  static final String TURN = "turn";
  static final String WEIGHT = "weight";
  static final String PROBE = "probe";
  static final String PLACES = "places";
  static final Messages TEXT = Messages.COMMON.behind(SwirlLesson.class);

  public SwirlLesson() {
    super(
        "swirl",
        Group.SHAPE,
        TEXT,
        List.of(
            Section.open("swirl", ANGLE, INNER, OUTER, REACH, SPEED)
                .plus(
                    new Widget.Buttons(turning("turn-on", 'Q', 1), turning("turn-back", 'E', -1))),
            Section.folded("probe", PROBE_X, PROBE_Y),
            Section.folded("picture", POINTS, HALF_SIZE, GRID, TILT),
            Timing.rate(60),
            Timing.timeline(2)));
  }

  private static Widget.Action turning(String id, char key, int sign) {
    return new Widget.Action(
        id,
        key,
        true,
        (settings, heldSeconds) -> {
          double angle =
              Decimal.snap(settings.get(ANGLE) + sign * settings.get(SPEED) * heldSeconds, 0.01);
          return Edit.of(ANGLE, Math.max(ANGLE.min(), Math.min(ANGLE.max(), angle)));
        });
  }

  @Override
  public Run run(Settings settings) {
    return new SwirlRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(TURN, PLACES, WEIGHT, PROBE);
  }

  @Override
  public Preset opening() {
    return Preset.unlisted("angle=0; speed=60; span=4", PLACES, 2);
  }

  @Override
  public boolean chartMoves(String chartId) {
    return chartId.equals(TURN);
  }

  @Override
  public Optional<Viewpoint> home() {
    return Optional.of(Viewpoint.FRONT);
  }

  @Override
  public List<Challenge> challenges() {
    return new SwirlChallenges(this).all();
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "rigid",
            "angle=30; outer=1; speed=30",
            TURN,
            0,
            run -> List.of(markProbe(run, TURN, "mark.rigid"))),
        Preset.of(
            "radius",
            "points=21; angle=0; speed=90; probe-x=80; probe-y=60",
            PROBE,
            1.5,
            run ->
                List.of(
                    Mark.point(
                        1.5,
                        run.cell("r", 0, 1.5),
                        TEXT.get("mark.radius", run.cell("r", 0, 1.5)),
                        Colour.TEXT))),
        Preset.of(
            "corner",
            "probe-y=100",
            WEIGHT,
            0,
            run -> List.of(markProbe(run, WEIGHT, "mark.corner"))),
        Preset.of(
            "full-turn",
            "angle=360; speed=0",
            TURN,
            0,
            run -> List.of(markProbe(run, TURN, "mark.full-turn"))),
        Preset.of(
                "cone",
                "angle=120; inner=0; outer=10; speed=0; tilt=0.8",
                TURN,
                0,
                run -> List.of(markProbe(run, TURN, "mark.cone")))
            .seenFrom(new Viewpoint(55, 20, 1)));
  }

  /** Rings the probe on a chart over r, with the value that it has there at the start. */
  private static Mark markProbe(Run run, String chartId, String key) {
    Series probe = run.chart(chartId, 0).series(PROBE);
    return Mark.point(probe.xs()[0], probe.ys()[0], TEXT.get(key, probe.ys()[0]), Colour.TEXT);
  }
}
