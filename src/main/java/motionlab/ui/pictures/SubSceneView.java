package motionlab.ui.pictures;

import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import motionlab.picture.Lighting;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Texture;
import motionlab.picture.Viewport;
import motionlab.render.raster.PaintStyle;
import motionlab.ui.common.FxColours;
import motionlab.ui.common.Nodes;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Draws a viewport with JavaFX 3D. JavaFX's camera stays at its origin, where x is right, y is down
 * and z is ahead; the one conversion from our world is the camera's {@code worldToView}.
 */
public final class SubSceneView {
  private final PerspectiveCamera camera = new PerspectiveCamera(true);
  private final Affine worldToView = new Affine();
  private final Group litSolids = new Group();
  private final Group unlitSolids = new Group();
  private final Group lineStrips = new Group();
  private final DirectionalLight sun = new DirectionalLight(Color.gray(Lighting.SUN));
  private final SubScene subScene;
  private final FxMeshes meshes = new FxMeshes();

  public SubSceneView() {
    AmbientLight ambient = new AmbientLight(Color.gray(Lighting.AMBIENT));
    DirectionalLight cameraLight = new DirectionalLight(Color.gray(Lighting.FROM_CAMERA));
    List.of(ambient, sun, cameraLight).forEach(light -> light.getScope().add(litSolids));
    AmbientLight full = new AmbientLight(Color.WHITE);
    full.getScope().addAll(unlitSolids, lineStrips);
    Group world = new Group(litSolids, unlitSolids);
    world.getTransforms().add(worldToView);
    // The short constructor would have no depth buffer.
    subScene =
        new SubScene(
            new Group(ambient, sun, cameraLight, full, lineStrips, world),
            1,
            1,
            true,
            SceneAntialiasing.BALANCED);
    camera.setVerticalFieldOfView(false);
    subScene.setCamera(camera);
  }

  public SubScene node() {
    return subScene;
  }

  /** The zoom is the window's units in a point of the viewport's area. */
  public void show(Viewport viewport, double zoom, PaintStyle style) {
    Rect area = viewport.area();
    subScene.setLayoutX(Math.rint(area.x() * zoom));
    subScene.setLayoutY(Math.rint(area.y() * zoom));
    subScene.setWidth(Math.max(1, Math.rint(area.width() * zoom)));
    subScene.setHeight(Math.max(1, Math.rint(area.height() * zoom)));
    subScene.setFill(FxColours.colour(viewport.sky(), style.theme()));
    camera.setFieldOfView(viewport.camera().horizontalFovDegrees());
    camera.setNearClip(viewport.camera().near());
    camera.setFarClip(viewport.camera().far());
    Matrix4d toView = viewport.camera().worldToView();
    copy(toView, worldToView);
    Vector3d sunlight = toView.transformDirection(Lighting.TOWARDS_SUN, new Vector3d()).negate();
    sun.setDirection(new Point3D(sunlight.x, sunlight.y, sunlight.z));
    meshes.beginPicture();
    showSolids(litSolids, viewport.solids().stream().filter(Solid::lit).toList(), style);
    showSolids(
        unlitSolids, viewport.solids().stream().filter(solid -> !solid.lit()).toList(), style);
    Nodes.fit(lineStrips.getChildren(), viewport.lines().size(), LineStrips::new);
    for (int i = 0; i < viewport.lines().size(); i++) {
      ((LineStrips) lineStrips.getChildren().get(i)).show(viewport.lines().get(i), viewport, style);
    }
  }

  private void showSolids(Group group, List<Solid> solids, PaintStyle style) {
    Nodes.fit(
        group.getChildren(),
        solids.size(),
        () -> {
          MeshView view = new MeshView();
          view.getTransforms().add(new Affine());
          view.setMaterial(new PhongMaterial());
          return view;
        });
    for (int i = 0; i < solids.size(); i++) {
      Solid solid = solids.get(i);
      MeshView view = (MeshView) group.getChildren().get(i);
      // JavaFX lights a scaled node wrongly, so a lit solid's scale goes into its mesh instead.
      Vector3d scale = solid.lit() ? solid.placement().getScale(new Vector3d()) : new Vector3d(1);
      Vector3f stretch = new Vector3f().set(scale);
      view.setMesh(meshes.mesh(solid.mesh(), stretch));
      view.setCullFace(solid.twoSided() ? CullFace.NONE : CullFace.BACK);
      copy(
          solid.placement().scale(1 / scale.x, 1 / scale.y, 1 / scale.z, new Matrix4d()),
          (Affine) view.getTransforms().get(0));
      PhongMaterial material = (PhongMaterial) view.getMaterial();
      Texture texture = solid.texture();
      Color colour =
          texture == null ? FxColours.colour(solid.colour().faded(1), style.theme()) : Color.WHITE;
      if (!colour.equals(material.getDiffuseColor())) {
        material.setDiffuseColor(colour);
      }
      material.setDiffuseMap(texture == null ? null : meshes.image(texture));
    }
  }

  private static void copy(Matrix4dc from, Affine to) {
    to.setToTransform(
        from.m00(),
        from.m10(),
        from.m20(),
        from.m30(),
        from.m01(),
        from.m11(),
        from.m21(),
        from.m31(),
        from.m02(),
        from.m12(),
        from.m22(),
        from.m32());
  }
}
