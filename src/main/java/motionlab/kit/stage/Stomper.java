package motionlab.kit.stage;

import java.util.ArrayList;
import java.util.List;
import motionlab.kit.Shapes;
import motionlab.math.Hits;
import motionlab.picture.Colour;
import motionlab.picture.Solid;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A boulder beside the figure, which comes down at each hit and throws up dust. */
public final class Stomper {
  private static final Vector3dc PLACE = new Vector3d(0.72, 0, -0.3);
  private static final double DIAMETER_METRES = 0.62;
  private static final double HEIGHT_METRES = 1.5;
  private static final double FALL_SECONDS = 0.12;
  private static final double DUST_SECONDS = 0.45;
  private static final int PUFFS = 7;
  private static final Colour STONE = Colour.rgb(0x6e7781);
  private static final Colour DUST = Colour.rgb(0xf3e6c8);
  private static final Colour SPARK = Colour.rgb(0xff8c1a);

  private Stomper() {}

  /** The figure, and the boulder as it is at a time. */
  public static List<Solid> besideFigure(Hits hits, double seconds) {
    int hit = hits.latestAt(seconds);
    double since = hit < 0 ? Double.POSITIVE_INFINITY : hits.secondsSince(hit, seconds);
    double until = hit + 1 < hits.count() ? hits.secondsOf(hit + 1) - seconds : 0;
    // It is drawn up only for a hit that is to come.
    double lift = Math.min(Math.min(1, since / DUST_SECONDS), Math.min(1, until / FALL_SECONDS));
    List<Solid> solids = new ArrayList<>(ShakeSetup.FIGURE);
    solids.add(
        Shapes.solid(
            Shapes.COARSE_BALL,
            PLACE.x(),
            DIAMETER_METRES * 0.45 + HEIGHT_METRES * lift,
            PLACE.z(),
            DIAMETER_METRES,
            DIAMETER_METRES,
            DIAMETER_METRES,
            STONE));
    double age = since / DUST_SECONDS;
    for (int puff = 0; age < 1 && puff < PUFFS; puff++) {
      Matrix4d outwards = new Matrix4d().translation(PLACE).rotateY(2 * Math.PI * puff / PUFFS);
      solids.add(
          Solid.of(
              Shapes.COARSE_BALL,
              new Matrix4d(outwards).translate(0.38 + 0.5 * age, 0.08, 0).scale(0.3 * (1 - age)),
              DUST));
      solids.add(
          Solid.of(
                  Shapes.COARSE_BALL,
                  new Matrix4d()
                      .translation(PLACE)
                      .rotateZ(Math.PI * (puff + 0.5) / PUFFS)
                      .translate(0.85 + 0.5 * age, 0, 0)
                      .scale(0.45 * (1 - age), 0.07, 0.07),
                  SPARK)
              .unlit());
    }
    return solids;
  }
}
