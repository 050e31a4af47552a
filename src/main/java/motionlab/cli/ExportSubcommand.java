package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import motionlab.app.LaunchRequest;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Writes a picture, an animation, a table or a mesh, with no display. */
@Command(name = "export", sortOptions = false)
final class ExportSubcommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.ext",
      required = true)
  String output = "";

  @Option(names = "--size", paramLabel = "WxH")
  @Nullable String size;

  @Option(names = "--view", paramLabel = "chart|scene")
  Framing.View view = Framing.View.CHART;

  @Option(names = "--background", paramLabel = "light|dark|transparent")
  Framing.Background background = Framing.Background.LIGHT;

  @Option(names = "--frames")
  boolean frames;

  @Option(names = "--decimal-comma")
  boolean decimalComma;

  @Mixin SlideOptions slide = new SlideOptions();

  @Override
  public void run() {
    PrintWriter err = requireNonNull(spec).commandLine().getErr();
    Path file = Path.of(output);
    Format format = Format.of(file);
    if (frames && format != Format.PNG) {
      throw new BadInput(CommandLineApp.TEXT.get("frames-need-png"));
    }
    Size pixels = size != null ? Size.parse(size) : format.usualSize();
    LaunchRequest opening = slide.opening(null);
    if (requireNonNull(opening.setup()).modelLeftOut()) {
      err.println(CommandLineApp.TEXT.get("model-left-out"));
    }
    Export export =
        new Export(
            requireNonNull(opening.shown()),
            frames ? Format.FRAMES : format,
            new Framing(view, pixels, background, slide.at != null),
            decimalComma);
    try (ProgressLine line = new ProgressLine(err, output)) {
      export.writeTo(file, ProgressLine.inTerminal() ? line : Progress.IGNORED);
    }
  }
}
