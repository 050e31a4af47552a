package motionlab.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import motionlab.text.Progress;

/** A model that is read from the user's file. Empty text is no model. */
public record ModelParameter(String name, Loader loader) implements Parameter<Model> {
  /** Reads a model, or throws {@link BadInput} that names the file and the cause. */
  @FunctionalInterface
  public interface Loader {
    Model load(Path file, Progress progress);
  }

  @Override
  public Model initial() {
    return Model.NONE;
  }

  @Override
  public Model parse(String text, Locale locale) {
    try {
      return text.isBlank() ? Model.NONE : loader.load(Path.of(text), Progress.IGNORED);
    } catch (InvalidPathException e) {
      throw BadInput.of("read", BadInput.quote(text), e.getReason());
    }
  }

  @Override
  public String format(Model value) {
    return value.path();
  }

  @Override
  public String accepts() {
    return Messages.COMMON.get("accepts.model");
  }
}
