package motionlab.slide;

import java.util.List;
import motionlab.text.BadInput;

/**
 * What a setup file, or a picture that carries one, holds.
 *
 * @param modelLeftOut whether a picture was made with a model of the user's that it does not carry
 */
public record Deck(List<Slide> slides, boolean modelLeftOut) {
  public static final int MOST_SLIDES = 500;

  public Deck {
    if (slides.isEmpty() || slides.size() > MOST_SLIDES) {
      throw BadInput.of("slides", slides.size(), MOST_SLIDES);
    }
  }

  public static Deck of(List<Slide> slides) {
    return new Deck(slides, false);
  }

  public static Deck forPicture(Slide slide) {
    return new Deck(List.of(slide.forPicture()), !slide.models().isEmpty());
  }
}
