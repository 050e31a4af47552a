package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** Opens the window on a lesson, a setup or an exported picture. */
@Command(name = "open", sortOptions = false)
final class OpenSubcommand implements Callable<Integer> {
  @ParentCommand @Nullable CommandLineApp parent;
  @Mixin SlideOptions slide = new SlideOptions();

  @Override
  public Integer call() {
    CommandLineApp app = requireNonNull(parent);
    return app.open(slide.opening(app.renderer));
  }
}
