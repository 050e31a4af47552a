package motionlab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** An Xvfb whose pixels can be watched from outside the program that draws them. */
final class VirtualScreen implements AutoCloseable {

  private final Path folder = Files.createTempDirectory("motionlab-bench");

  private final Process server;
  private final String display;
  final ScreenPixels pixels;

  VirtualScreen(int width, int height) throws IOException {

    server =
        new ProcessBuilder(
                "Xvfb",
                // The pointer is taken off and put back at each picture, which would count twice.
                "-nocursor",
                "-displayfd",
                "1",
                "-screen",
                "0",
                width + "x" + height + "x24",
                "-fbdir",
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = ":" + server.inputReader(UTF_8).readLine();
    pixels = new ScreenPixels(pixelFile(), width, height);
  }

  ProcessBuilder process(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .putAll(Map.of("DISPLAY", display, "MOTIONLAB_HOME", folder.resolve("home").toString()));
    return builder;
  }

  Path pixelFile() {
    return folder.resolve("Xvfb_screen0");
  }

  @Override
  public void close() {
    server.destroy();
    FileUtils.deleteQuietly(folder.toFile());
  }
}
