package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import motionlab.app.LaunchRequest;
import motionlab.app.Subject;
import motionlab.slide.Slide;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** Opens the window on a lesson, a setup, an exported picture or a model. */
@Command(name = "open", sortOptions = false)
final class OpenSubcommand implements Callable<Integer> {
  @ParentCommand @Nullable CommandLineApp parent;
  @Mixin SlideOptions options = new SlideOptions();

  @Override
  public Integer call() {
    CommandLineApp app = requireNonNull(parent);
    Subject subject = Subject.named(options.subject);
    int index = options.index(subject.deck());
    Slide shown = options.adjust(subject.deck().slides().get(index));
    return app.open(
        new LaunchRequest(
            subject,
            index,
            shown.laidOut(options.view(shown.view().layout())),
            options.at != null,
            app.renderer));
  }
}
