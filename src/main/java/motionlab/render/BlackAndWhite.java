package motionlab.render;

import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.render.raster.PaintStyle;

/** Tells series apart on paper: lines by their dashes, and bands by their hatching. */
final class BlackAndWhite {
  private static final List<Dash> DASHES =
      List.of(Dash.SOLID, Dash.DASHED, Dash.DOTTED, Dash.DASH_DOT, Dash.LONG_DASH);
  private static final double[] HATCH_DEGREES = {45, -45, 0, 90, 20, -70};

  private static final Colour GREY = Colour.rgb(0x787878);

  private BlackAndWhite() {}

  /** Each main line gets a dash of its own, and ink that is black or, for a second rate, grey. */
  static List<CurveGroup> restyled(List<CurveGroup> curves, Set<String> secondRates) {
    List<CurveGroup> restyled = new ArrayList<>();
    int mainCurves = 0;
    for (CurveGroup curve : curves) {
      if (curve.lead().role() != Series.Role.MAIN) {
        restyled.add(curve);
        continue;
      }
      Dash dash = DASHES.get(mainCurves++ % DASHES.size());
      Colour ink =
          curve.members().stream().map(Series::id).allMatch(secondRates::contains)
              ? GREY
              : Colour.TEXT;
      restyled.add(
          new CurveGroup(
              curve.members().stream()
                  .map(
                      series ->
                          series
                              .coloured(ink)
                              .styled(
                                  series.dash() != Dash.NONE && series.floor() == null
                                      ? dash
                                      : series.dash(),
                                  series.marker()))
                  .toList()));
    }
    return restyled;
  }

  static void hatchBands(Graphics2D graphics, Plot plot, PaintStyle style) {
    List<Series> bands =
        plot.chart().series().stream()
            .filter(series -> series.floor() != null && series.xs().length > 1)
            .toList();
    Rect area = plot.area();
    double reach = Math.hypot(area.width(), area.height()) / 2;
    for (int band = 0; band < bands.size(); band++) {
      Graphics2D inside = (Graphics2D) graphics.create();
      inside.clip(outline(bands.get(band), plot));
      inside.translate(area.centreX(), area.centreY());
      inside.rotate(Math.toRadians(HATCH_DEGREES[band % HATCH_DEGREES.length]));
      Path2D lines = new Path2D.Double();
      for (double y = -reach; y < reach; y += 5 + 3 * (band % 3)) {
        lines.moveTo(-reach, y);
        lines.lineTo(reach, y);
      }
      inside.setColor(style.colour(Colour.TEXT));
      inside.setStroke(Strokes.stroke(0.7, Dash.SOLID));
      inside.draw(lines);
      inside.dispose();
    }
  }

  private static Path2D outline(Series band, Plot plot) {
    int count = band.xs().length;
    return Strokes.path(
        true,
        IntStream.range(0, 2 * count)
            .boxed()
            .flatMapToDouble(
                step -> {
                  int i = step < count ? step : 2 * count - 1 - step;
                  return DoubleStream.of(
                      plot.pointX(band.xs()[i]),
                      plot.pointY(band.ys()[i] - (step < count ? 0 : band.value(i))));
                })
            .toArray());
  }
}
