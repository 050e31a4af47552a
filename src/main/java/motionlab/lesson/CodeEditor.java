package motionlab.lesson;

import java.util.List;
import java.util.Optional;
import motionlab.picture.Colour;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;

/** What a lesson that runs its user's code offers the window and the command line. */
public interface CodeEditor {
  /**
   * One place to type in. The code is the last text that could be run. The draft is what has been
   * typed since, and a line end so that it is never empty; or else it is empty.
   */
  record Page(TextParameter code, TextParameter draft, Colour colour) {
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

  /** A name in the code whose value can be set. */
  record Slider(NumberParameter scale, double value, String label, boolean guess) {}

  List<Page> pages();

  /** Takes any text: as the code if it can be run, and otherwise as the draft. */
  Edit typing(Settings settings, Page page, String text, boolean pasted);

  Optional<Problem> problem(Settings settings, Page page);

  /** The choices of the first page's reading that the user can change. */
  List<Pick> picks(Settings settings);

  /**
   * The rest of a page's reading, in sentences; with the picks too, for where they are not shown.
   */
  List<String> reading(Settings settings, Page page, boolean withPicks);

  List<Slider> sliders(Settings settings);

  Edit sliding(Settings settings, String name, double value);

  /** Fills the second page with a cure for the first, if there is one. */
  Optional<Edit> cure(Settings settings);

  /** For a command line: states whatever has only been guessed, and drops the drafts. */
  Edit settled(Settings settings);

  /** Throws {@link BadInput}, saying what to add, where nobody is there to see a guess. */
  void refuseGuesses(Settings settings);

  /** How a page's code depends on the frame rate, in sentences. */
  List<String> verdict(Settings settings, Page page);
}
