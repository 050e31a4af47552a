package motionlab.slide;

import java.util.List;
import motionlab.text.BadInput;

/**
 * What the teacher wrote and chose for a slide.
 *
 * @param title one line; empty for the lesson's own
 * @param sliders the controls that the presenter mode shows
 * @param autoplay whether the slide plays by itself
 * @param question what the class is asked, if that is the aside
 * @param answer what it is told when the curves are revealed
 */
public record Presentation(
    String title,
    String notes,
    List<String> sliders,
    boolean autoplay,
    Aside aside,
    String question,
    String answer) {
  public static final int LONGEST_TITLE = 200;
  public static final int LONGEST_NOTES = 20_000;
  public static final int LONGEST_QUESTION = 400;

  /** What the class sees beside the pictures. */
  public enum Aside {
    NONE,
    FORMULA,
    CODE,
    QUESTION
  }

  public Presentation {
    title = oneLine(title);
    if (title.length() > LONGEST_TITLE
        || notes.length() > LONGEST_NOTES
        || Math.max(question.length(), answer.length()) > LONGEST_QUESTION) {
      throw BadInput.of("long-text", LONGEST_TITLE, LONGEST_NOTES, LONGEST_QUESTION);
    }
  }

  /** Whether the slide is presented with its pictures hidden. */
  public boolean asks() {
    return aside == Aside.QUESTION;
  }

  /** Without line breaks, or the characters that XML cannot hold. */
  public static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ").strip();
  }
}
