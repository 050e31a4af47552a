package motionlab.render.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.kit.Shapes;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import motionlab.picture.Mesh;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Theme;
import motionlab.picture.Viewport;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class CpuRendererTest {
  private static final Rect AREA = new Rect(0, 0, 100, 100);
  private static final Camera CAMERA =
      Camera.lookingAt(new Vector3d(0, 0, 5), new Vector3d(), 90, 0.5, 100);
  private static final Colour RED = Colour.rgb(0xff0000);
  private static final Colour BLUE = Colour.rgb(0x0000ff);

  private static BufferedImage draw(
      List<Solid> solids, List<Lines> lines, int smoothing, double scale) {
    return draw(
        solids,
        lines,
        List.of(Detail.RAGGED, Detail.SMOOTH, Detail.SMOOTHEST).get(smoothing - 1),
        scale);
  }

  @Test
  void halfDetailIsThePictureOfHalfTheSizeWithEachPixelDoubled() {
    List<Solid> solids = List.of(slab(0.33, 0.21, 1, RED), slab(0, 0, 0, BLUE));
    BufferedImage small = draw(solids, List.of(), Detail.SMOOTH, 1);
    BufferedImage doubled = draw(solids, List.of(), Detail.HALF, 2);
    assertThat(Pixels.of(small)).contains(0xffff0000);
    for (int i = 0; i < 200 * 200; i++) {
      assertThat(Pixels.of(doubled)[i]).isEqualTo(Pixels.of(small)[i / 400 * 100 + i % 200 / 2]);
    }
  }

  private static BufferedImage draw(
      List<Solid> solids, List<Lines> lines, Detail detail, double scale) {
    BufferedImage image = Pixels.image((int) (100 * scale), (int) (100 * scale));
    new CpuRenderer()
        .paint(
            new Viewport(AREA, CAMERA, Colour.BACKGROUND, solids, lines),
            image,
            new Vector2d(),
            scale,
            detail,
            new PaintStyle(Theme.LIGHT, false, 1));
    return image;
  }

  private static final Mesh SQUARE =
      new Mesh(
          new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0},
          new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
          new int[] {0, 1, 2, 0, 2, 3});

  private static Solid slab(double x, double y, double z, Colour colour) {
    return Solid.of(SQUARE, new Matrix4d().translation(x, y, z), colour).unlit();
  }

  @Test
  void theNearerSolidWinsInEitherOrder() {
    for (List<Solid> solids :
        List.of(
            List.of(slab(0, 0, 1, RED), slab(0, 0, 0, BLUE)),
            List.of(slab(0, 0, 0, BLUE), slab(0, 0, 1, RED)))) {
      assertThat(draw(solids, List.of(), 1, 1).getRGB(50, 50)).isEqualTo(RED.onLight());
    }
  }

  @Test
  void xIsRightAndYIsUpWhereTheCameraSaysSoEvenInBands() {
    BufferedImage image = draw(List.of(slab(3, 3, 0, RED)), List.of(), 3, 10);
    assertThat(CAMERA.project(new Vector3d(3, 3, 0), AREA).orElseThrow().distance(80, 20))
        .isLessThan(1e-9);
    assertThat(Arrays.stream(Pixels.of(image)).filter(argb -> argb != 0).count())
        .isBetween(200L * 200, 202L * 202);
    assertThat(List.of(image.getRGB(702, 102), image.getRGB(898, 298))).containsOnly(RED.onLight());
  }

  @Test
  void aFloorThatPassesBehindTheEyeIsClippedNotLost() {
    BufferedImage image =
        draw(
            List.of(
                Solid.of(
                        SQUARE,
                        new Matrix4d().translation(0, -1, 0).rotateX(-Math.PI / 2).scale(75),
                        BLUE)
                    .unlit()),
            List.of(),
            1,
            1);
    assertThat(image.getRGB(0, 55, 100, 45, null, 0, 100)).containsOnly(BLUE.onLight());
    assertThat(image.getRGB(0, 0, 100, 50, null, 0, 100)).containsOnly(0);
  }

  @Test
  void aLineShowsOnASurfaceAndHidesBehindOne() {
    List<Lines> line =
        List.of(
            Lines.through(List.of(new Vector3d(-4, 0, 0.005), new Vector3d(4, 0, 0.005)), BLUE, 4));
    assertThat(draw(List.of(slab(0, 0, 0, RED)), line, 1, 1).getRGB(50, 50))
        .isEqualTo(BLUE.onLight());
    assertThat(draw(List.of(slab(0, 0, 1, RED)), line, 1, 1).getRGB(50, 50))
        .isEqualTo(RED.onLight());
  }

  @Test
  void aBallIsBrighterTowardsTheSunAndHasSmoothEdgesWhenSampled() {
    List<Solid> ball = List.of(Shapes.ball(new Vector3d(), 2, RED));
    BufferedImage image = draw(ball, List.of(), 3, 1);
    assertThat(image.getRGB(46, 38) >> 16 & 255)
        .isGreaterThan((image.getRGB(54, 62) >> 16 & 255) + 40);
    assertThat(Arrays.stream(Pixels.of(image)).map(argb -> argb >>> 24).distinct().count())
        .isGreaterThan(5);
  }

  @Test
  void anEdgeThatIsNearlyLevelHasFourStepsAndNeighboursLeaveNoSeam() {
    BufferedImage image =
        draw(
            List.of(Solid.of(SQUARE, new Matrix4d().rotationZ(0.03).scale(4), RED).unlit()),
            List.of(),
            2,
            1);
    assertThat(
            Arrays.stream(image.getRGB(20, 5, 60, 10, null, 0, 60))
                .map(argb -> argb >>> 24)
                .distinct())
        .containsExactlyInAnyOrder(0, 63, 127, 191, 255);
    assertThat(image.getRGB(15, 15, 70, 70, null, 0, 70)).containsOnly(RED.onLight());
  }

  @Test
  void aFanLooksAsItsTrianglesDoThoughItIsBentOrHollow() {
    Random random = new Random(7);
    for (int trial = 0; trial < 200; trial++) {
      float[] positions = new float[18];
      float[] normals = new float[18];
      for (int corner = 0; corner < 6; corner++) {
        double reach = 4 - trial % 3 * 1.5 * random.nextDouble();
        positions[3 * corner] = (float) (reach * Math.cos(corner + trial));
        positions[3 * corner + 1] = (float) (reach * Math.sin(corner + trial));
        positions[3 * corner + 2] = trial % 2 * (random.nextFloat() - 0.5f);
        normals[3 * corner] = trial % 5 == 0 ? random.nextFloat() : 0;
        normals[3 * corner + 2] = 1;
      }
      // Begun at another corner, the same triangles are no fan.
      List<int[]> pictures =
          Stream.of(
                  new int[] {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5},
                  new int[] {1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0})
              .map(order -> Solid.of(new Mesh(positions, normals, order), RED).bothSides())
              .map(fan -> Pixels.of(draw(List.of(fan, slab(0, 0, 0.1, BLUE)), List.of(), 2, 1)))
              .toList();
      assertThat(Arrays.stream(pictures.get(0)).filter(argb -> argb != 0).count())
          .isGreaterThan(400);
      assertThat(
              IntStream.range(0, 100 * 100)
                  .filter(
                      i ->
                          Math.abs(
                                  (pictures.get(0)[i] >> 16 & 255)
                                      - (pictures.get(1)[i] >> 16 & 255))
                              > 8)
                  .count())
          .as("pixels that differ in trial %d", trial)
          .isLessThan(3);
    }
  }

  @Test
  void aShadowLiesOnTheGroundAwayFromTheLight() {
    Solid shadow =
        Shapes.ball(new Vector3d(0, 3, 0), 1, RED).shadow(new Vector3d(-1, 1, 0), 1, BLUE);
    assertThat(shadow.placement().transformPosition(new Vector3d()).distance(2, 1, 0))
        .isLessThan(1e-3);
  }
}
