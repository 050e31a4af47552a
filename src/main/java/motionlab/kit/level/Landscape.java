package motionlab.kit.level;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;

/**
 * The level without its characters, from the sky to the ground. The further off a layer is, the
 * slower it passes and the paler it is. It is endless, and only what is in view is described.
 */
final class Landscape {
  private static final Colour SKY = Colour.opaque(0xdff1fd, 0x111c30, 0x000000);
  private static final Colour SUN = Colour.opaque(0xfff0b8, 0x55617a, 0x303030);
  private static final Colour CLOUD = Colour.opaque(0xffffff, 0x1c2a44, 0x161616);
  private static final Colour MOUNTAIN = Colour.opaque(0xc9def1, 0x1a2944, 0x101010);
  private static final Colour HILL = Colour.opaque(0xc3e3cf, 0x1a353c, 0x1c1c1c);
  private static final Colour TREE = Colour.opaque(0x9ed0b0, 0x214a46, 0x303030);
  private static final Colour GRASS = Colour.opaque(0x4c9f58, 0x3f9463, 0xffffff);
  private static final Colour SOIL = Colour.opaque(0xd9bd94, 0x3a3029, 0x202020);
  private static final Colour STONE = Colour.opaque(0xc8a878, 0x483b31, 0x404040);
  private static final Colour PLANK = Colour.opaque(0x8a6842, 0x9a7b58, 0xb0b0b0);

  private static final double GRASS_TILES = 0.14;
  private static final double LEDGE_TILES = 0.3;

  private final List<Figure> figures = new ArrayList<>();
  private final LevelView view;
  private final Rect area;

  private Landscape(LevelView view) {
    this.view = view;
    area = view.area();
  }

  /** With no depth, the far layers stand still and only what can be stood on passes. */
  static List<Figure> of(Level level, LevelView view, boolean depth) {
    Landscape landscape = new Landscape(view);
    double passing = depth ? 1 : 0;
    landscape.addSky(view.distant(0.1 * passing));
    landscape.addRidge(
        view.distant(0.25 * passing),
        2.5,
        MOUNTAIN,
        x -> (Math.floorMod(Math.round(x / 2.5), 2) == 0 ? 0.9 : 2.4) + 1.3 * scatter(x));
    LevelView hills = view.distant(0.55 * passing);
    landscape.addRidge(hills, 0.4, HILL, Landscape::hillHeight);
    landscape.addTrees(hills);
    landscape.addGround();
    level.ledges().stream().filter(ledge -> ledge.y() > 0).forEach(landscape::addLedge);
    if (!level.ledges().isEmpty()) {
      landscape.addFlag(level.ledges().get(level.ledges().size() - 1));
    }
    return landscape.figures;
  }

  private static double hillHeight(double x) {
    return 0.85 + 0.4 * Math.sin(0.7 * x) + 0.25 * Math.sin(0.31 * x + 2);
  }

  /** From 0 to 1, always the same for a place, and unlike its neighbours'. */
  private static double scatter(double place) {
    double large = 4375.85 * Math.sin(12.9898 * place + 1);
    return large - Math.floor(large);
  }

  /** Visits the multiples of a spacing that are in view, and one more to each side. */
  private static void every(double spacingTiles, LevelView layer, IntConsumer place) {
    int first = (int) Math.floor((layer.cameraX() - layer.tilesAside()) / spacingTiles) - 1;
    int count = (int) Math.ceil(2 * layer.tilesAside() / spacingTiles) + 3;
    for (int i = 0; i < count; i++) {
      place.accept(first + i);
    }
  }

  private void addSky(LevelView layer) {
    addBand(area.y(), view.y(0), SKY);
    double top = Math.max(4, view.tilesAbove());
    figures.add(
        new Figure.Dot(
            area.x() + 0.88 * area.width(),
            layer.y(0.84 * top),
            layer.points(0.6),
            Marker.CIRCLE,
            SUN));
    every(
        5,
        layer,
        i -> {
          double x = layer.x(5 * i + 2 * scatter(i));
          double y = layer.y(top * (0.62 + 0.3 * scatter(i + 0.5)));
          double puff = layer.points(0.2 + 0.12 * scatter(i + 0.25));
          addBox(x - 3.5 * puff, y - puff, 7 * puff, 2 * puff, CLOUD, puff);
          figures.add(new Figure.Dot(x - 0.8 * puff, y - puff, 1.6 * puff, Marker.CIRCLE, CLOUD));
          figures.add(new Figure.Dot(x + 1.2 * puff, y - puff, 1.1 * puff, Marker.CIRCLE, CLOUD));
        });
  }

  /** A skyline, filled down to the ground or the foot of the picture. */
  private void addRidge(
      LevelView layer, double spacingTiles, Colour colour, DoubleUnaryOperator height) {
    double foot = Math.min(area.bottom(), view.y(0)) + 1;
    DoubleStream.Builder xy = DoubleStream.builder().add(area.x() - 1).add(foot);
    every(
        spacingTiles,
        layer,
        i ->
            xy.add(layer.x(i * spacingTiles))
                .add(Math.min(foot, layer.y(height.applyAsDouble(i * spacingTiles)))));
    figures.add(new Figure.Polygon(xy.add(area.right() + 1).add(foot).build().toArray(), colour));
  }

  private void addTrees(LevelView layer) {
    every(
        2.5,
        layer,
        i -> {
          double place = 2.5 * i + 1.6 * scatter(i);
          double x = layer.x(place);
          double y = layer.y(hillHeight(place) - 0.35);
          double unit = layer.points(0.26 + 0.14 * scatter(i + 0.5));
          addBox(x - 0.15 * unit, y - unit, 0.3 * unit, unit, TREE, 0);
          figures.add(
              new Figure.Polygon(
                  new double[] {x - unit, y - unit / 2, x, y - 3.6 * unit, x + unit, y - unit / 2},
                  TREE));
        });
  }

  /** A stone in every tile, so that distances can be counted. */
  private void addGround() {
    addBand(view.y(0), area.bottom(), SOIL);
    addBand(view.y(0), view.y(-GRASS_TILES), GRASS);
    for (int row = 0; view.y(-0.3 - 0.55 * row) < area.bottom() && row < 3; row++) {
      double y = view.y(-0.3 - 0.55 * row);
      double shift = row % 2 == 0 ? 0.06 : 0.56;
      Colour colour = STONE.towards(SOIL, row / 3.0);
      every(
          1,
          view,
          i -> addBox(view.x(i + shift), y, view.points(0.88), view.points(0.42), colour, 0));
    }
  }

  /** Its top is the very height at which it is stood on. */
  private void addLedge(Level.Ledge ledge) {
    double length = ledge.toX() - ledge.fromX();
    if (view.sees(ledge.fromX(), length)) {
      double x = view.x(ledge.fromX());
      double y = view.y(ledge.y());
      addBox(x, y, view.points(length), view.points(LEDGE_TILES), PLANK, view.points(0.08));
      addBox(x, y, view.points(length), view.points(0.8 * GRASS_TILES), GRASS, 0);
    }
  }

  private void addFlag(Level.Ledge ledge) {
    if (view.sees(ledge.toX(), 2)) {
      double x = view.x(ledge.toX() - 1);
      double top = view.y(ledge.y() + 2);
      double unit = view.points(0.4);
      figures.add(Figure.line(x, view.y(ledge.y()), x, top, PLANK, 0.2 * unit, Dash.SOLID));
      figures.add(
          new Figure.Polygon(
              new double[] {x, top, x + 2.5 * unit, top + unit, x, top + 2 * unit}, Colour.PURPLE));
    }
  }

  /** Across the whole picture, between two of its heights. */
  private void addBand(double fromY, double toY, Colour colour) {
    double top = Math.max(area.y(), fromY);
    double bottom = Math.min(area.bottom(), toY);
    if (bottom > top) {
      addBox(area.x(), top, area.width(), bottom - top, colour, 0);
    }
  }

  private void addBox(
      double x, double y, double width, double height, Colour colour, double cornerRadius) {
    figures.add(new Figure.Box(new Rect(x, y, width, height), colour, Colour.NONE, cornerRadius));
  }
}
