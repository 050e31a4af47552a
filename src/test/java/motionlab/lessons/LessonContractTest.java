package motionlab.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.SceneBuffers;
import motionlab.lesson.SceneRequest;
import motionlab.picture.Chart;
import motionlab.picture.Handle;
import motionlab.picture.Mark;
import motionlab.picture.Table;
import motionlab.picture.Theme;
import motionlab.picture.Viewport;
import motionlab.render.Formulas;
import motionlab.render.SceneFrames;
import motionlab.render.raster.Pixels;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.Edit;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.ListParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Resources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every lesson in the catalogue owes the window and the exports. */
class LessonContractTest {
  private static final String LESSONS = "motionlab.Fixtures#namedLessons";

  @ParameterizedTest
  @MethodSource(LESSONS)
  void worksAtEachParametersLimits(Lesson lesson) {
    for (Parameter<?> parameter : lesson.defaults().parameters()) {
      for (String value : extremes(parameter)) {
        if (parameter instanceof NumberParameter
            && crossesPitchLimits(lesson.defaults(), parameter.name(), Double.parseDouble(value))) {
          assertThatThrownBy(() -> lesson.settings(parameter.name() + "=" + value))
              .isInstanceOf(BadInput.class);
          continue;
        }
        Settings settings = lesson.settings(parameter.name() + "=" + value);
        assertSound(lesson, settings, parameter.name() + "=" + BadInput.quote(value));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void worksWithEveryNumberAtALimitAtOnce(Lesson lesson) {
    Random random = new Random(7);
    for (int round = 0; round < 5; round++) {
      Settings settings = lesson.defaults();
      for (NumberParameter number : settings.all(NumberParameter.class)) {
        boolean high = round == 0 || (round > 1 && random.nextBoolean());
        double value = high ? number.max() : number.min();
        if (!crossesPitchLimits(settings, number.name(), value)) {
          settings = lesson.change(settings, Edit.of(number, value));
        }
      }
      assertSound(lesson, settings, settings.toString());
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void refusesNumbersPastTheLimitsByName(Lesson lesson) {
    for (NumberParameter number : lesson.defaults().all(NumberParameter.class)) {
      assertThat(number.initial()).isBetween(number.sliderMin(), number.sliderMax());
      for (String value :
          List.of(Decimal.exact(number.max() + 1), Decimal.exact(number.min() - 1), "NaN", "abc")) {
        assertThatThrownBy(() -> lesson.settings(number.name() + "=" + value))
            .isInstanceOf(BadInput.class)
            .hasMessageStartingWith(number.name() + ":");
      }
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void hasTextForEverythingThatItShows(Lesson lesson) {
    Messages text = lesson.text();
    assertThat(text.get("question")).endsWith("?");
    List<String> texts = new ArrayList<>(List.of(lesson.title()));
    lesson
        .defaults()
        .parameters()
        .forEach(
            parameter -> texts.addAll(List.of(lesson.label(parameter), lesson.help(parameter))));
    lesson.sections().forEach(section -> texts.add(text.get("section." + section.id())));
    lesson
        .actions()
        .forEach(
            action ->
                texts.addAll(
                    List.of(
                        text.get("widget." + action.id()),
                        text.get("widget." + action.id() + ".help"))));
    lesson.chartIds().forEach(id -> texts.add(text.get("chart." + id)));
    lesson.presets().forEach(preset -> texts.add(text.get("preset." + preset.id())));
    lesson.challenges().forEach(challenge -> texts.add(text.get("challenge." + challenge.id())));
    assertThat(texts).allSatisfy(line -> assertThat(line).isNotBlank().hasSizeLessThan(125));
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void explainsItselfWithFormulasThatTypeset(Lesson lesson) {
    List<String> formulas =
        Pattern.compile("```math\n([\\s\\S]*?)```")
            .matcher(Resources.read(lesson.getClass(), "explain.md"))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(formulas)
        .isNotEmpty()
        .allSatisfy(
            latex ->
                assertThat(Formulas.typeset(latex, lesson.defaults(), Theme.LIGHT, 19).getWidth())
                    .as(latex)
                    .isBetween(20, 760));
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void everyPresetMarksItsDiscoveryOnItsChart(Lesson lesson) {
    assertThat(lesson.presets())
        .isNotEmpty()
        .allSatisfy(
            preset -> {
              SlideRun slideRun = SlideRun.of(Slide.fresh(lesson).showing(preset));
              assertThat(lesson.chartIds()).contains(preset.chartId());
              assertThat(preset.atSeconds()).isBetween(0.0, slideRun.run().clock().spanSeconds());
              List<Mark> marks = preset.marks().apply(slideRun.run());
              assertThat(marks).as(preset.id()).isNotEmpty();
              assertThat(slideRun.chart().marks())
                  .map(Mark::text)
                  .containsAll(marks.stream().map(Mark::text).toList());
            });
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void handlesAndClicksGiveValidSettings(Lesson lesson) {
    Run run = lesson.run(lesson.defaults());
    for (String id : lesson.chartIds()) {
      Chart chart = run.chart(id, 0);
      for (Handle handle : chart.handles()) {
        assertThat(
                Stream.of(
                        run.dragHandle(handle.id(), chart.x().min(), chart.y().min()),
                        run.dragHandle(handle.id(), chart.x().max(), chart.y().max()))
                    .map(edit -> lesson.change(lesson.defaults(), edit)))
            .as(handle.id())
            .anyMatch(settings -> !settings.equals(lesson.defaults()));
      }
    }
    SceneRequest request =
        SlideRun.of(Slide.fresh(lesson)).request(430, 310, 1, false, new SceneBuffers());
    for (int i = 0; i < 100; i++) {
      double x = 43 * (i % 10) + 5;
      double y = 3.1 * i;
      Edit edit =
          run.grab(request, x, y)
              .map(drag -> drag.to(lesson.defaults(), 0, -500, 900))
              .orElseGet(() -> run.click(request, x, y));
      assertThat(lesson.run(lesson.change(lesson.defaults(), edit)).columns()).isNotEmpty();
    }
  }

  /** The one clash between values that are each within their limits. */
  private static boolean crossesPitchLimits(Settings settings, String name, double value) {
    boolean lowest = name.endsWith("-pitch-min");
    if (!lowest && !name.endsWith("-pitch-max")) {
      return false;
    }
    double other =
        settings.get(
            (NumberParameter)
                settings.parameter(name.replaceFirst("m..$", lowest ? "max" : "min")));
    return lowest ? value > other : value < other;
  }

  private static List<String> extremes(Parameter<?> parameter) {
    if (parameter instanceof NumberParameter number) {
      return Stream.of(
              number.min(), number.max(), Math.max(number.min(), Math.min(number.max(), 0)))
          .distinct()
          .map(Decimal::exact)
          .toList();
    }
    if (parameter instanceof ChoiceParameter choice) {
      return choice.options();
    }
    if (parameter instanceof FlagParameter flag) {
      return List.of(Boolean.toString(!flag.initial()));
    }
    if (parameter instanceof ListParameter list) {
      return Stream.of(list.fewest(), list.most())
          .map(
              count ->
                  IntStream.range(0, count)
                      .mapToObj(i -> list.initial().get(i % 3))
                      .collect(Collectors.joining(",")))
          .toList();
    }
    if (parameter instanceof EventsParameter events) {
      List<Event> many =
          IntStream.range(0, EventsParameter.MOST_EVENTS)
              .mapToObj(
                  i ->
                      new Event(
                          i < 100 ? 0.01 * Math.floorDiv(i, 2) : 60 - 0.5 * (i - 100),
                          events.words().isEmpty()
                              ? ""
                              : events.words().get(i % events.words().size()),
                          i % 2 == 0 ? 100_000 : -100_000,
                          i,
                          i % 3 == 0 ? 60 : 0.01 * (i % 7)))
              .toList();
      return List.of("", events.format(many));
    }
    return List.of();
  }

  /** An empty cell is allowed only for a classic method or a user's code that has diverged. */
  private static void assertSound(Lesson lesson, Settings settings, String what) {
    SlideRun slideRun = SlideRun.of(Slide.fresh(lesson).with(settings));
    Run run = slideRun.run();
    Table table = run.table();
    for (int row = 0; row < table.rowCount(); row += 1 + table.rowCount() / 300) {
      double[] cells = table.row(row);
      assertThat(cells.length).as(what).isEqualTo(table.columns().size());
      for (int i = 0; i < cells.length; i++) {
        if (!Double.isFinite(cells[i])) {
          assertThat(table.columns().get(i) + " " + cells[i])
              .as(what)
              .isIn("classic NaN", "code NaN", "other-code NaN");
        }
      }
    }
    double span = run.clock().spanSeconds();
    for (double seconds : new double[] {0, 0.37 * span, span}) {
      assertThat(run.workings(seconds))
          .as(what)
          .isNotEmpty()
          .noneMatch(line -> line.text().matches(".*(NaN|Infinity|\\{\\d}).*"));
      assertThat(run.formula(seconds).text())
          .as(what)
          .isNotBlank()
          .doesNotContainPattern("NaN|Infinity|\\{\\d}");
    }
    for (String id : lesson.chartIds()) {
      Chart chart = run.chart(id, 0.37 * span);
      assertThat(List.of(chart.x().label(), chart.y().label(), chart.summary()))
          .as(what)
          .allMatch(text -> !text.isBlank() && !text.contains("NaN"));
      assertThat(chart.series())
          .as(what)
          .isNotEmpty()
          .allMatch(
              series ->
                  series.xs().length == series.ys().length
                      && Arrays.stream(series.ys()).noneMatch(Double::isInfinite));
    }
    Slide slide = slideRun.slide().at(0.37 * span);
    assertThat(Fixtures.chart(slide).image().getWidth()).isPositive();
    SceneFrames.Frame frame = new SceneFrames().paint(Fixtures.request(slide), true, false, false);
    assertThat(Arrays.stream(Pixels.of(frame.image())).distinct().limit(3).count())
        .as("colours in the scene at " + what)
        .isEqualTo(3);
    for (Viewport viewport : frame.scene().viewports()) {
      assertThat(viewport.camera().worldToView().isFinite()).as(what).isTrue();
      assertThat(viewport.solids())
          .as(what)
          .allMatch(
              solid ->
                  finite(solid.mesh().positions())
                      && finite(solid.mesh().normals())
                      && solid.placement().isFinite());
      assertThat(viewport.lines()).as(what).allMatch(lines -> finite(lines.ends()));
    }
  }

  private static boolean finite(float[] values) {
    return IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i]));
  }
}
