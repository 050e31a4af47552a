package motionlab.ui.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javafx.fxml.FXMLLoader;
import javafx.scene.layout.Region;

/** Loads the files of {@code fxml}. */
public final class Fxml {
  private Fxml() {}

  /** The controllers, of the file and of those that it includes, were made with what they need. */
  public static Region load(String name, Object... controllers) {
    FXMLLoader loader =
        new FXMLLoader(Fxml.class.getResource("/fxml/" + name + ".fxml"), UiText.TEXT.bundle());
    loader.setControllerFactory(
        type -> Arrays.stream(controllers).filter(type::isInstance).findFirst().orElseThrow());
    try {
      return loader.load();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
