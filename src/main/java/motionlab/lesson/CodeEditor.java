package motionlab.lesson;

import java.util.List;
import java.util.Optional;
import motionlab.picture.Colour;
import motionlab.script.Span;
import motionlab.script.Verdict;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;
import motionlab.text.BadInput;

/** What a lesson that runs its user's code offers the window and the command line. */
public interface CodeEditor {
  /**
   * One place to type in. The code is the last text that could be run. The draft is what has been
   * typed since, and a line end so that it is never empty; or else it is empty.
   */
  record Sheet(TextParameter code, TextParameter draft, Colour colour) {
    /** What the user sees there. */
    public String text(Settings settings) {
      String typed = settings.get(draft);
      return typed.isEmpty() ? settings.get(code) : typed.substring(0, typed.length() - 1);
    }
  }

  /** Why a text cannot be run, and between which of its characters. */
  record Problem(int start, int end, String message) {}

  /** One choice of the reading, and what else it could be. The options are what the user sees. */
  record Pick(TextParameter parameter, String chosen, List<String> options) {}

  /**
   * A name in the code whose value can be set.
   *
   * @param line where the code declares it, counted from 1; 0 if it does not
   */
  record Slider(NumberParameter scale, double value, String label, boolean guess, int line) {}

  /** Something that can be done to the script, such as calling one of its functions. */
  record Try(String label, Edit edit) {}

  /**
   * The verdict on the first sheet.
   *
   * @param code what it is about
   * @param sentence with its figures
   * @param skipped what has no part in the runs
   * @param showing draws what the verdict is about
   */
  record Review(
      String code,
      Verdict verdict,
      String sentence,
      List<Span> skipped,
      List<Try> tries,
      Edit showing) {}

  /**
   * The first sheet's code, mended.
   *
   * @param code empty if there is no cure
   * @param note what the cure does, or else what a person would do
   * @param difference the lines that go, after "− ", and those that come, after "+ ". One that
   *     stays may stand above them, and "…" stands for others between
   */
  record Remedy(String code, String note, List<String> difference) {}

  List<Sheet> sheets();

  /** Takes any text: as the code if it can be run, and otherwise as the draft. */
  Edit typing(Settings settings, Sheet sheet, String text, boolean pasted);

  Optional<Problem> problem(Settings settings, Sheet sheet);

  /** The choices of the first sheet's reading that the user can change. */
  List<Pick> picks(Settings settings);

  List<Slider> sliders(Settings settings);

  Edit sliding(Settings settings, String name, double value);

  /** Throws {@link BadInput} for a value that is given to a name which the code lacks. */
  void checkValues(Settings settings);

  // The rest run the code many times, and are not for the window's own thread.

  Review review(Settings settings);

  Remedy cure(Settings settings);

  /** A sheet's verdict, and then what was drawn, guessed and tried, in sentences. */
  List<String> report(Settings settings, Sheet sheet);

  /** Leaves of the code only what its runs need. */
  Edit forPicture(Settings settings);
}
