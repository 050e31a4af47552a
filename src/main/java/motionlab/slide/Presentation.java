package motionlab.slide;

import java.util.List;
import java.util.function.BinaryOperator;
import motionlab.text.BadInput;

/**
 * What the teacher wrote and chose for a slide.
 *
 * @param title one line; empty for the lesson's own
 * @param text CommonMark, which stands alone or beside the pictures
 * @param sliders the controls that the presenter mode shows
 * @param autoplay whether the slide plays by itself
 * @param asks whether the slide is presented with its pictures hidden, and its question put
 * @param answer what the class is told when they are revealed
 */
public record Presentation(
    String title,
    String text,
    String notes,
    List<String> sliders,
    boolean autoplay,
    Aside aside,
    boolean asks,
    String question,
    String answer) {
  public static final int LONGEST_TITLE = 200;
  public static final int LONGEST_TEXT = 4000;
  public static final int LONGEST_NOTES = 20_000;
  public static final int LONGEST_QUESTION = 400;

  /** Line breaks, and the characters that XML cannot hold. */
  public static final String NOT_PRINTED = "[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]";

  /** What the class sees beside the pictures. */
  public enum Aside {
    NONE,
    TEXT,
    FORMULA,
    CODE
  }

  public Presentation {
    title = oneLine(title);
    if (title.length() > LONGEST_TITLE
        || text.length() > LONGEST_TEXT
        || notes.length() > LONGEST_NOTES
        || Math.max(question.length(), answer.length()) > LONGEST_QUESTION) {
      throw BadInput.of("long-text", LONGEST_TITLE, LONGEST_NOTES, LONGEST_QUESTION, LONGEST_TEXT);
    }
  }

  /** Nothing written yet. */
  public static Presentation showing(List<String> sliders) {
    return new Presentation("", "", "", sliders, false, Aside.NONE, false, "", "");
  }

  /** Each word is made from its field's name and what that holds now. */
  public Presentation reworded(BinaryOperator<String> word) {
    return new Presentation(
        word.apply("title", title),
        word.apply("text", text),
        word.apply("notes", notes),
        sliders,
        autoplay,
        aside,
        asks,
        word.apply("question", question),
        word.apply("answer", answer));
  }

  public Presentation with(List<String> newSliders, Aside newAside) {
    return new Presentation(
        title, text, notes, newSliders, autoplay, newAside, asks, question, answer);
  }

  public Presentation asking(String newQuestion, String newAnswer) {
    return new Presentation(
        title, text, notes, sliders, autoplay, aside, true, newQuestion, newAnswer);
  }

  public static String oneLine(String text) {
    return text.replaceAll(NOT_PRINTED, " ").strip();
  }
}
