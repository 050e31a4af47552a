package motionlab.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.Fixtures;
import motionlab.exercise.Assignment;
import motionlab.exercise.Step;
import motionlab.exercise.Steps;
import motionlab.io.SetupFiles;
import motionlab.io.SetupJson;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.render.Prose;
import motionlab.slide.Deck;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds each translation against the English. After bringing a translation up to date, record that
 * with -Dtranslations.accept=CODE.
 */
class TranslationsTest {
  private static final Path ENGLISH = Path.of("src/main/resources/motionlab");
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?s:```.*?```)|\\{\\{.*?}}|\\{\\d+}|`[^`\\n]+`"
              + "|\\\\(?:param\\{[\\w-]+}|classic|corrected)|(?m)^(?:---$|- |#+ )");

  static Stream<String> translations() {
    return Languages.codes().stream().skip(1);
  }

  @AfterEach
  void backToEnglish() {
    Languages.use(Languages.ENGLISH);
  }

  /** Every text by its file and key. A Markdown file is one text. */
  private static Map<String, String> textsIn(Path root) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.toList()) {
        String name = root.relativize(file).toString().replace(File.separatorChar, '/');
        if (name.endsWith(".md")) {
          texts.put(name, Files.readString(file));
        } else if (name.endsWith("/text.properties") || name.endsWith("/lecture.properties")) {
          Properties properties = new Properties();
          properties.load(new StringReader(Files.readString(file)));
          properties.forEach((key, text) -> texts.put(name + "#" + key, text.toString()));
        }
      }
    }
    return texts;
  }

  private static Map<String, String> english() throws IOException {
    Map<String, String> texts = textsIn(ENGLISH);
    List<Slide> slides = SetupFiles.exampleLecture().slides();
    for (int i = 0; i < slides.size(); i++) {
      Presentation words = slides.get(i).presentation();
      String prefix = "io/lecture.properties#" + (i + 1) + ".";
      Map.of(
              "title",
              words.title(),
              "text",
              words.text(),
              "notes",
              words.notes(),
              "question",
              words.question(),
              "answer",
              words.answer())
          .forEach(
              (field, text) -> {
                if (!text.isEmpty()) {
                  texts.put(prefix + field, text);
                }
              });
    }
    return texts;
  }

  private static Map<String, String> translated(String code) throws IOException {
    return textsIn(Path.of("src/main/resources/translations", code));
  }

  private static List<String> placeholders(String text) {
    return PLACEHOLDER.matcher(text).results().map(MatchResult::group).sorted().toList();
  }

  @ParameterizedTest
  @MethodSource("translations")
  void noTextIsMissingOrLeftOverAndPlaceholdersMatch(String code) throws IOException {
    Map<String, String> english = english();
    Map<String, String> translated = translated(code);
    assertThat(
            english.keySet().stream()
                .filter(
                    key ->
                        translated.getOrDefault(key, "").isBlank() && !english.get(key).isBlank()))
        .as("missing")
        .isEmpty();
    assertThat(translated.keySet().stream().filter(key -> !english.containsKey(key)))
        .as("left over")
        .isEmpty();
    assertThat(
            english.keySet().stream()
                .filter(
                    key ->
                        !placeholders(english.get(key))
                            .equals(placeholders(translated.getOrDefault(key, "")))))
        .as("other placeholders")
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("translations")
  void noTextIsOutOfDate(String code) throws IOException {
    Path record = Path.of("src/test/resources/translated-from", code + ".txt");
    List<String> now =
        english().entrySet().stream()
            .map(text -> text.getKey() + " " + Integer.toHexString(text.getValue().hashCode()))
            .toList();
    if (code.equals(System.getProperty("translations.accept"))) {
      Files.createDirectories(record.getParent());
      Files.writeString(record, String.join("\n", now) + "\n");
    }
    Set<String> accepted = new HashSet<>(Files.readAllLines(record));
    assertThat(now.stream().filter(line -> !accepted.contains(line)))
        .as("changed in English since it was translated")
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("translations")
  void stepsChallengesTablesAndSavedSettingsAreTheSameAsInEnglish(String code) {
    Supplier<List<Object>> essence =
        () ->
            Catalogue.lessons().stream()
                .<Object>map(
                    lesson ->
                        List.of(
                            Steps.of(lesson).stream()
                                .map(
                                    step ->
                                        List.of(
                                            step.settings(),
                                            step.claims(),
                                            step.prediction() instanceof Step.Choice choice
                                                ? List.of(
                                                    choice.options().size(), choice.rightIndex())
                                                : step.prediction()))
                                .toList(),
                            lesson.challenges().stream()
                                .map(challenge -> Assignment.deal(lesson, challenge, "7"))
                                .map(
                                    task ->
                                        List.of(
                                            task.start(),
                                            task.blanks().stream().map(Task.Blank::value).toList()))
                                .toList(),
                            lesson.run(lesson.defaults()).table().columns(),
                            lesson.presets().stream()
                                .map(
                                    preset ->
                                        SetupJson.write(
                                                Deck.of(
                                                    List.of(Slide.fresh(lesson).showing(preset))))
                                            .toString())
                                .toList()))
                .toList();
    List<Object> english = essence.get();
    Languages.use(code);
    assertThat(essence.get()).isEqualTo(english);
  }

  @Test
  void theChosenLanguageComesBeforeTheSystems() {
    assertThat(Languages.preferred("", Locale.KOREA)).isEqualTo("ko");
    assertThat(Languages.preferred("ru", Locale.KOREA)).isEqualTo("ru");
    assertThat(Languages.preferred("xx", Locale.GERMANY)).isEqualTo("en");
  }

  @Test
  void koreanBreaksBetweenWords() {
    Assumptions.assumeTrue(Fixtures.hasKoreanFont(), "needs a Korean font");
    String text = "프레임 레이트가 달라지면 선형 보간의 결과도 달라집니다";
    List<String> lines = Prose.wrap(text, 14, false, 110).lines();
    assertThat(lines).hasSizeGreaterThan(2);
    assertThat(String.join(" ", lines)).isEqualTo(text);
  }
}
