package motionlab.io.export;

import java.nio.file.Path;
import java.util.Arrays;
import motionlab.io.SetupFiles;
import motionlab.text.BadInput;

/** The kinds of file that can be exported. */
public enum Format {
  PNG("png"),
  SVG("svg"),
  PDF("pdf"),
  GIF("gif"),
  /** A numbered PNG for each simulated frame. */
  FRAMES("png"),
  /** A page with a slider, for a sweep. */
  HTML("html"),
  CSV("csv"),
  OBJ("obj");

  private final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  public String extension() {
    return extension;
  }

  public boolean isPicture() {
    return this != CSV && this != OBJ;
  }

  public Size usualSize() {
    return this == GIF || this == HTML ? Size.ANIMATION : Size.SLIDE;
  }

  /** Throws {@link BadInput} unless the name has this format's extension. */
  public void require(Path file) {
    if (!SetupFiles.extension(file).equals(extension)) {
      throw BadInput.of("needs-extension", file, extension);
    }
  }

  public static Format of(Path file) {
    String typed = SetupFiles.extension(file);
    return Arrays.stream(values())
        .filter(format -> format.extension.equals(typed))
        .findFirst()
        .orElseThrow(() -> BadInput.of("extension", file));
  }
}
