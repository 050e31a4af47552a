package motionlab.app;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import motionlab.text.Progress;

/** What the application needs of whoever sits in front of it. */
public interface Prompts {
  /** The answers to a question. Each is labelled by the text {@code answer.NAME}. */
  enum Answer {
    SAVE,
    KEEP,
    DISCARD,
    REPLACE,
    CANCEL
  }

  /** Waits for one of the answers. Closing the question gives {@link Answer#CANCEL}. */
  Answer ask(String question, List<Answer> answers);

  /** Waits for a line of text, in a field that starts with this. Empty if the user backs out. */
  Optional<String> askForText(String question, String label, String initial);

  /** Does long work in the background, with progress and Cancel. A failure becomes a notice. */
  <T> void runJob(String what, Function<Progress, T> work, Consumer<T> done);

  default boolean mayReplace(String question) {
    return ask(question, List.of(Answer.REPLACE, Answer.CANCEL)) == Answer.REPLACE;
  }
}
