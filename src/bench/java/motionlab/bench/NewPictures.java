package motionlab.bench;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import motionlab.render.raster.Pixels;
import motionlab.ui.common.BitmapView;

/** The baseline of a picture rate: a window that fills the screen and only shows a new picture. */
final class NewPictures {
  final BitmapView view = new BitmapView();
  final Stage stage = new Stage();
  private final BufferedImage image;

  NewPictures() {
    stage.setScene(new Scene(new Pane(view)));
    BenchWindow.fillScreen(stage);
    stage.show();
    double scale = stage.getOutputScaleX();
    image = Pixels.image((int) (stage.getWidth() * scale), (int) (stage.getHeight() * scale));
  }

  void show(double seconds) {
    Arrays.fill(Pixels.of(image), 0xff000000 | (int) (seconds * 1000));
    view.show(image, image.getRaster().getBounds(), stage.getOutputScaleX());
  }
}
