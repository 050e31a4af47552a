package motionlab.io.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import motionlab.modelfile.ModelFiles;
import motionlab.settings.Model;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Progress;

/** Keeps an export from replacing a file that it is made from. */
public final class OwnInputs {
  private OwnInputs() {}

  /** Throws {@link BadInput} if the output is the input, however either path is spelt. */
  public static void refuseAsOutput(Path output, Path input) {
    try {
      if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
        throw BadInput.of("own-input", output);
      }
    } catch (IOException e) {
      throw BadInput.file("write", output, e);
    }
  }

  static void refuseAsOutput(Path output, List<Slide> slides) {
    List<Model> models =
        slides.stream().flatMap(slide -> slide.models().stream()).distinct().toList();
    models.forEach(model -> model.files().forEach(input -> refuseAsOutput(output, input)));
    // A model that came from a setup, or back after a restart, no longer knows its file.
    if (models.stream().anyMatch(model -> model.files().isEmpty()) && holdsOneOf(output, models)) {
      throw BadInput.of("own-input", output);
    }
  }

  private static boolean holdsOneOf(Path file, List<Model> models) {
    try {
      return ModelFiles.isModel(file)
          && models.stream()
              .map(Model::digest)
              .toList()
              .contains(ModelFiles.load(file, Progress.IGNORED).digest());
    } catch (BadInput e) {
      return false;
    }
  }
}
