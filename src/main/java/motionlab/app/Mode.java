package motionlab.app;

import java.util.List;
import java.util.Locale;
import motionlab.exercise.Assignment;
import motionlab.exercise.Restrictions;
import motionlab.exercise.Step;
import motionlab.exercise.Verdict;
import motionlab.picture.Series;
import motionlab.slide.Slide;
import motionlab.text.BadInput;

/**
 * What the stage is being used for. What is hidden and what is allowed follow from it, and are
 * never stored.
 */
public sealed interface Mode {
  /** What a command may need. */
  enum Right {
    /** To change, open or print the user's slides, or to see what is written in them. */
    SLIDES,
    /** To take what is on the stage elsewhere: into a file, the clipboard or a slide. */
    COPY,
    /** To use the presenter's tools. */
    PRESENT
  }

  Restrictions restrictions();

  default boolean allows(Right right) {
    return switch (right) {
      case SLIDES -> !(this instanceof Presenting);
      case COPY -> !restrictions().hidden();
      case PRESENT -> this instanceof Presenting;
    };
  }

  /** The same, with these drawings on its chart if it has a pen. */
  default Mode drawing(List<Series> drawings) {
    return this;
  }

  /**
   * Every change goes into the user's own work. Reset goes back to the slide as it was selected.
   */
  record Editing(Slide asSelected) implements Mode {
    @Override
    public Restrictions restrictions() {
      return Restrictions.NONE;
    }
  }

  /** Every change goes into a draft, which leaves the user's own work alone. */
  sealed interface Drafting extends Mode {
    Draft draft();

    Drafting with(Draft changed);
  }

  record Presenting(Draft draft, boolean revealed, boolean penHeld, List<Series> drawings)
      implements Drafting {
    @Override
    public Restrictions restrictions() {
      return Restrictions.presenting(draft.now().presentation(), revealed, penHeld, drawings);
    }

    @Override
    public Presenting with(Draft changed) {
      return new Presenting(changed, revealed, penHeld, drawings);
    }

    @Override
    public Presenting drawing(List<Series> newDrawings) {
      return new Presenting(draft, revealed, penHeld, newDrawings);
    }

    Presenting togglingAnswer() {
      return new Presenting(draft, !revealed, penHeld, drawings);
    }

    Presenting togglingPen() {
      return new Presenting(draft, revealed, !penHeld, List.of());
    }
  }

  record InSteps(Draft draft, StepsModel.Place place, List<Series> drawings) implements Drafting {
    @Override
    public Restrictions restrictions() {
      return place
          .step()
          .filter(step -> !place.revealed())
          .map(step -> step.restrictions().overlaid(drawings))
          .orElseGet(() -> Step.revealing(drawings));
    }

    @Override
    public InSteps with(Draft changed) {
      return new InSteps(changed, place, drawings);
    }

    @Override
    public InSteps drawing(List<Series> newDrawings) {
      return new InSteps(draft, place, newDrawings);
    }
  }

  /**
   * A student at work on a task.
   *
   * @param typed what stands in its blanks
   * @param checked whether they have asked to have just that marked
   */
  record InChallenge(Draft draft, Assignment task, List<String> typed, boolean checked)
      implements Drafting {
    @Override
    public Restrictions restrictions() {
      return isAnswered() ? Restrictions.NONE : task.restrictions();
    }

    @Override
    public InChallenge with(Draft changed) {
      return new InChallenge(changed, task, typed, checked);
    }

    /** On what is typed. A task for the sliders is marked by its run instead. */
    Verdict verdict() {
      try {
        return checked ? task.mark(task.read(typed, Locale.getDefault())) : Verdict.NONE;
      } catch (BadInput e) {
        return new Verdict(e.getMessage(), false);
      }
    }

    boolean isAnswered() {
      return checked && verdict().right();
    }

    Attempt attempt() {
      return new Attempt(task.challenge().id(), task.seed(), draft.now(), typed, checked);
    }
  }
}
