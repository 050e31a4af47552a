package motionlab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import motionlab.app.LaunchRequest;
import motionlab.app.Renderer;
import motionlab.io.SetupFiles;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.picture.Viewpoint;
import motionlab.settings.NumberParameter;
import motionlab.slide.Deck;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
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
  int slideNumber = 1;

  @Option(names = "--preset", paramLabel = "ID")
  @Nullable String presetId;

  @Option(names = "--chart", paramLabel = "ID")
  @Nullable String chartId;

  @Option(names = "--at", paramLabel = "SECONDS")
  @Nullable String at;

  @Option(names = "--viewpoint", paramLabel = "YAW:PITCH:ZOOM")
  @Nullable String viewpoint;

  @Option(names = "--pin", paramLabel = "WORDS")
  List<String> pins = new ArrayList<>();

  @Option(names = "--title", paramLabel = "TEXT")
  @Nullable String title;

  /** Reads the file or finds the lesson, and applies the other words. */
  LaunchRequest opening(@Nullable Renderer renderer) {
    boolean isLesson =
        Catalogue.ids().stream().anyMatch(subject::equalsIgnoreCase)
            || !(StringUtils.containsAny(subject, "./\\") || Files.isRegularFile(Path.of(subject)));
    Deck setup =
        isLesson
            ? Deck.of(List.of(Slide.fresh(Catalogue.lesson(subject))))
            : SetupFiles.read(Path.of(subject));
    if (slideNumber < 1 || slideNumber > setup.slides().size()) {
      throw new BadInput(CommandLineApp.TEXT.get("no-slide", slideNumber, setup.slides().size()));
    }
    Path file =
        isLesson || SetupFiles.isPicture(Path.of(subject))
            ? null
            : Path.of(subject).toAbsolutePath();
    return new LaunchRequest(
        setup, file, slideNumber - 1, adjust(setup.slides().get(slideNumber - 1)), renderer);
  }

  private Slide adjust(Slide original) {
    Lesson lesson = original.lesson();
    Slide slide = presetId == null ? original : original.showing(lesson.preset(presetId));
    slide = slide.edited(slide.settings().parse(words, Locale.getDefault()));
    slide = chartId == null ? slide : slide.charting(chartId);
    slide = title == null ? slide : slide.titled(title);
    slide = viewpoint == null ? slide : slide.seenFrom(parseViewpoint(viewpoint));
    for (String pin : pins) {
      slide = slide.pinned(parsePin(lesson, pin));
    }
    if (at != null) {
      double span = lesson.run(slide.settings()).clock().spanSeconds();
      slide = slide.at(number(Slide.AT.limits(0, span), "--at", at));
    }
    return slide;
  }

  private static Viewpoint parseViewpoint(String text) {
    double[] parts =
        Arrays.stream(text.split(":"))
            .mapToDouble(part -> Decimal.parse(part, Locale.getDefault()))
            .toArray();
    return parts.length == 3
        ? Viewpoint.checked(parts[0], parts[1], parts[2])
        : Viewpoint.checked(Double.NaN, 0, 1);
  }

  private static Pin parsePin(Lesson lesson, String text) {
    Map<Boolean, List<String>> byTime =
        Lesson.split(text).stream()
            .collect(Collectors.partitioningBy(word -> word.startsWith("at=")));
    double seconds =
        byTime.getOrDefault(true, List.of()).stream()
            .mapToDouble(word -> number(Slide.AT, "--pin", word.substring(3)))
            .findFirst()
            .orElse(0);
    return new Pin(
        lesson.change(
            lesson.defaults(),
            lesson.defaults().parse(byTime.getOrDefault(false, List.of()), Locale.getDefault())),
        seconds);
  }

  private static double number(NumberParameter scale, String option, String text) {
    try {
      return scale.parse(text, Locale.getDefault());
    } catch (BadInput e) {
      throw e.about(option);
    }
  }
}
