package motionlab.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.render.raster.Pixels;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A lesson answers every touch, even while it is paused at its start. */
class SliderResponseTest {
  /** Of 430 × 310: more than a changed number or two would give. */
  private static final int FEWEST_CHANGED_PIXELS = 250;

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void everySliderInViewChangesThePausedScene(Lesson lesson) {
    // A shake opens at the instant of its hit, before its waves and their decay have done anything.
    Slide start = lesson.playsByItself() ? Slide.opening(lesson) : Slide.opening(lesson).at(0.12);
    int[] before = Pixels.of(Fixtures.scene(start));
    List<NumberParameter> sliders = slidersInView(lesson);
    assertThat(sliders).isNotEmpty();
    assertThat(
            sliders.stream()
                .filter(
                    slider -> changedPixels(before, dragged(start, slider)) < FEWEST_CHANGED_PIXELS)
                .map(Parameter::name))
        .as("sliders that leave the scene as it was")
        .isEmpty();
  }

  private static List<NumberParameter> slidersInView(Lesson lesson) {
    Settings settings = lesson.defaults();
    return lesson.sections().stream()
        .filter(section -> section.startsOpen() && section.shown().test(settings))
        .flatMap(section -> section.widgets().stream())
        .flatMap(
            widget ->
                widget instanceof Widget.Rows rows
                    ? rows.inUse(settings).stream()
                    : widget instanceof Widget.Single single && !single.shown().test(settings)
                        ? Stream.<Parameter<?>>empty()
                        : widget.parameters().stream())
        .filter(NumberParameter.class::isInstance)
        .map(NumberParameter.class::cast)
        .toList();
  }

  /** A third of the slider's length, towards its further end. */
  private static Slide dragged(Slide slide, NumberParameter slider) {
    double value = slide.settings().get(slider);
    double way = value > (slider.sliderMin() + slider.sliderMax()) / 2 ? -1 : 1;
    return slide.edited(
        Edit.of(slider, slider.snap(value + way * (slider.sliderMax() - slider.sliderMin()) / 3)));
  }

  private static long changedPixels(int[] before, Slide slide) {
    int[] after = Pixels.of(Fixtures.scene(slide));
    return IntStream.range(0, before.length)
        .filter(
            i ->
                IntStream.of(0, 8, 16)
                    .anyMatch(
                        shift ->
                            Math.abs((before[i] >> shift & 255) - (after[i] >> shift & 255)) > 16))
        .count();
  }
}
