package motionlab.app;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.slide.Deck;
import motionlab.slide.Slide;
import motionlab.text.BadInput;

/**
 * All of the user's work at one moment. It never changes, so an undo step is just an earlier one.
 *
 * @param lessons each visited lesson as the user left it, by id
 * @param slideIndex the slide that is shown, or −1 while the lesson {@code lessonId} is
 */
public record Workspace(
    Map<String, Slide> lessons, String lessonId, List<Slide> slides, int slideIndex) {
  public static Workspace fresh() {
    return new Workspace(Map.of(), "", List.of(), -1).visiting(Catalogue.lessons().get(0));
  }

  public boolean onSlide() {
    return slideIndex >= 0;
  }

  public Slide current() {
    return onSlide() ? slides.get(slideIndex) : requireNonNull(lessons.get(lessonId));
  }

  /** With no slides yet, the lesson as it is set up stands for them. */
  public List<Slide> slidesOrLesson() {
    return slides.isEmpty() ? List.of(current()) : slides;
  }

  /** Replaces what is shown. */
  public Workspace with(Slide slide) {
    if (!onSlide()) {
      return exploring(slide);
    }
    return withSlides(list -> list.set(slideIndex, slide), slideIndex);
  }

  /** Shows a lesson outside the slides, set up like this. */
  public Workspace exploring(Slide slide) {
    Map<String, Slide> changed = new HashMap<>(lessons);
    changed.put(slide.lesson().id(), slide);
    return new Workspace(Map.copyOf(changed), slide.lesson().id(), slides, -1);
  }

  /** Shows a lesson as the user left it. */
  public Workspace visiting(Lesson lesson) {
    return exploring(lessons.getOrDefault(lesson.id(), Slide.opening(lesson)));
  }

  public Workspace showingSlide(int index) {
    return replacingSlides(slides, index);
  }

  /** The next or previous slide; with no slides, the next or previous lesson. */
  public Workspace walking(int steps) {
    if (!slides.isEmpty()) {
      return showingSlide(onSlide() ? Math.max(0, slideIndex + steps) : 0);
    }
    List<String> ids = Catalogue.ids();
    return visiting(
        Catalogue.lessons()
            .get(Math.max(0, Math.min(ids.size() - 1, ids.indexOf(lessonId) + steps))));
  }

  public Workspace replacingSlides(List<Slide> newSlides, int index) {
    return new Workspace(lessons, lessonId, newSlides, Math.min(index, newSlides.size() - 1));
  }

  /** It goes after the slide that is shown, or last. */
  public Workspace addingSlide(Slide slide) {
    if (slides.size() == Deck.MOST_SLIDES) {
      throw BadInput.of("slides", slides.size() + 1, Deck.MOST_SLIDES);
    }
    int index = onSlide() ? slideIndex + 1 : slides.size();
    return withSlides(list -> list.add(index, slide), index);
  }

  public Workspace deletingSlide() {
    return onSlide() ? withSlides(list -> list.remove(slideIndex), slideIndex) : this;
  }

  public Workspace movingSlide(int places) {
    int index = slideIndex + places;
    return onSlide() && index >= 0 && index < slides.size()
        ? withSlides(list -> list.add(index, list.remove(slideIndex)), index)
        : this;
  }

  private Workspace withSlides(Consumer<List<Slide>> change, int index) {
    List<Slide> changed = new ArrayList<>(slides);
    change.accept(changed);
    return replacingSlides(List.copyOf(changed), index);
  }
}
