package motionlab.app;

import motionlab.slide.Slide;

/** A copy of a slide to work on, with an undo history of its own. Reset goes back to its start. */
public record Draft(Slide start, Slide now, History<Slide> history) {
  static Draft of(Slide start) {
    return new Draft(start, start, new History<>());
  }

  Draft showing(Slide slide) {
    return new Draft(start, slide, history);
  }
}
