package motionlab.setup;

import java.util.List;
import motionlab.text.BadInput;

/**
 * What a setup file, or a picture that carries one, holds.
 *
 * @param modelLeftOut whether a picture was made with a model of the user's that it does not carry
 */
public record Setup(List<Slide> slides, boolean modelLeftOut) {
  public static final int MOST_SLIDES = 500;

  public Setup {
    if (slides.isEmpty() || slides.size() > MOST_SLIDES) {
      throw BadInput.of("slides", slides.size(), MOST_SLIDES);
    }
  }

  public static Setup of(List<Slide> slides) {
    return new Setup(slides, false);
  }

  public static Setup forPicture(Slide slide) {
    return new Setup(List.of(slide.forPicture()), !slide.models().isEmpty());
  }
}
