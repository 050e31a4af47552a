package motionlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.picture.Series;
import motionlab.picture.Viewpoint;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.slide.Deck;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.BadInput;
import motionlab.text.Choices;
import motionlab.text.Decimal;
import motionlab.text.Quantity;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The words that say which lesson to show and how, shared by {@code open} and {@code export}. */
final class SlideOptions {
  @Parameters(index = "0", paramLabel = "LESSON|FILE", descriptionKey = "subject")
  String subject = "";

  @Parameters(index = "1..*", paramLabel = "name=value", descriptionKey = "words")
  List<String> words = new ArrayList<>();

  @Option(names = "--slide", paramLabel = "N")
  @Nullable String slideWord;

  @Option(names = "--preset", paramLabel = "ID")
  @Nullable String presetId;

  @Option(names = "--chart", paramLabel = "ID")
  @Nullable String chartId;

  @Option(names = "--view", paramLabel = "chart|scene|both|code")
  @Nullable String view;

  @Option(names = "--at", paramLabel = "SECONDS")
  @Nullable String at;

  @Option(names = "--viewpoint", paramLabel = "YAW:PITCH:ZOOM")
  @Nullable String viewpoint;

  @Option(names = "--pin", paramLabel = "WORDS")
  List<String> pins = new ArrayList<>();

  @Option(names = "--hide", paramLabel = "CURVE")
  List<String> hidden = new ArrayList<>();

  @Option(names = "--title", paramLabel = "TEXT")
  @Nullable String title;

  @Option(names = "--no-callouts")
  boolean noCallouts;

  @Option(names = "--y-range", paramLabel = "LOW:HIGH")
  @Nullable String yRange;

  boolean namesAll() {
    return "all".equalsIgnoreCase(slideWord);
  }

  /** Of the slide that is asked for, or else of the first. */
  int index(Deck deck) {
    double number =
        slideWord == null
            ? 1
            : about("--slide", () -> Decimal.parse(requireNonNull(slideWord), Locale.getDefault()));
    if (number < 1 || number > deck.slides().size() || number != Math.rint(number)) {
      throw new BadInput(CommandLineApp.TEXT.get("no-slide", number, deck.slides().size()));
    }
    return (int) number - 1;
  }

  /** Every slide, with the words applied to each. */
  List<Slide> adjustAll(Deck deck) {
    List<Slide> slides = new ArrayList<>();
    for (Slide slide : deck.slides()) {
      slides.add(
          deck.slides().size() == 1
              ? adjust(slide)
              : about(CommandLineApp.TEXT.get("in-slide", slides.size() + 1), () -> adjust(slide)));
    }
    return slides;
  }

  Slide adjust(Slide original) {
    Lesson lesson = original.lesson();
    Slide slide = presetId == null ? original : original.showing(lesson.preset(presetId));
    slide = slide.edited(slide.settings().parse(words, Locale.getDefault()));
    if (!words.isEmpty()) {
      checkValues(lesson, slide.settings());
    }
    slide = chartId == null ? slide : slide.charting(chartId);
    slide = title == null ? slide : slide.titled(title);
    slide = viewpoint == null ? slide : slide.seenFrom(parseViewpoint(viewpoint));
    slide =
        slide.with(
            slide
                .view()
                .framed(
                    slide.view().callouts() && !noCallouts,
                    yRange == null ? slide.view().yRange() : parseRange(yRange)));
    for (String pin : pins) {
      Pin parsed = parsePin(lesson, pin);
      checkValues(lesson, parsed.settings());
      slide = slide.pinned(parsed);
    }
    if (at != null) {
      double span = lesson.run(slide.settings()).clock().spanSeconds();
      slide = slide.at(number(Slide.AT.limits(0, span), "--at", at));
    }
    return hidden.isEmpty() ? slide : withHiddenCurves(slide);
  }

  private static void checkValues(Lesson lesson, Settings settings) {
    lesson.editor().ifPresent(editor -> editor.checkValues(settings));
  }

  /** How a user's code was read, and its verdict. Nothing for another lesson. */
  static void printReading(Slide slide, PrintWriter out) {
    slide
        .lesson()
        .editor()
        .ifPresent(
            editor -> {
              for (CodeEditor.Sheet sheet : editor.sheets()) {
                List<String> sentences = editor.report(slide.settings(), sheet);
                if (!sentences.isEmpty()) {
                  out.println(sheet.code().name() + ": " + String.join(" ", sentences));
                }
              }
            });
  }

  <E extends Enum<E>> E view(E otherwise) {
    return view == null
        ? otherwise
        : about("--view", () -> Choices.parse(otherwise.getDeclaringClass(), requireNonNull(view)));
  }

  private Slide withHiddenCurves(Slide slide) {
    Set<String> known =
        slide.lesson().chartIds().stream()
            .flatMap(id -> SlideRun.of(slide.charting(id)).chart().series().stream())
            .map(Series::id)
            .collect(Collectors.toSet());
    Set<String> ids = new HashSet<>(slide.view().hiddenCurves());
    for (String typed : hidden) {
      ids.add(
          known.stream()
              .filter(typed::equalsIgnoreCase)
              .findFirst()
              .orElseThrow(() -> BadInput.unknown("curve", typed, known)));
    }
    return slide.hiding(ids);
  }

  private static View.@Nullable Range parseRange(String text) {
    try {
      return View.Range.parse(text, Locale.getDefault());
    } catch (BadInput e) {
      throw e.about("--y-range");
    }
  }

  private static Viewpoint parseViewpoint(String text) {
    String[] parts = Decimal.plain(text).split(":", -1);
    return parts.length != 3
        ? Viewpoint.checked(Double.NaN, 0, 1)
        : Viewpoint.checked(
            Quantity.parse(parts[0], "°", Locale.getDefault()),
            Quantity.parse(parts[1], "°", Locale.getDefault()),
            Quantity.parse(parts[2], "×", Locale.getDefault()));
  }

  private static Pin parsePin(Lesson lesson, String text) {
    Map<Boolean, List<String>> byTime =
        Lesson.split(text).stream()
            .collect(Collectors.partitioningBy(word -> word.matches("(?is)at *=.*")));
    double seconds =
        byTime.getOrDefault(true, List.of()).stream()
            .mapToDouble(word -> number(Slide.AT, "--pin", StringUtils.substringAfter(word, '=')))
            .findFirst()
            .orElse(0);
    return new Pin(
        lesson.change(
            lesson.defaults(),
            lesson.defaults().parse(byTime.getOrDefault(false, List.of()), Locale.getDefault())),
        seconds);
  }

  private static double number(NumberParameter scale, String option, String text) {
    return about(option, () -> scale.parse(text, Locale.getDefault()));
  }

  /** A refusal says first what it is about. */
  static <T> T about(String subject, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInput e) {
      throw e.about(subject);
    }
  }
}
