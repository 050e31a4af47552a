package motionlab.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import motionlab.lesson.Lesson;
import motionlab.settings.Parameter;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the reference half of each lesson's page true. -Ddocs.write=true rewrites it. */
class LessonDocsTest {
  private static final String HEADING = "## Parameters\n";

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void thePageEndsWithTheLessonsOwnDeclarations(Lesson lesson) throws IOException {
    Path page = Path.of("docs", "lessons", lesson.id() + ".md");
    if (Boolean.getBoolean("docs.write")) {
      Files.writeString(
          page,
          StringUtils.substringBefore(Files.readString(page), HEADING).strip()
              + "\n\n"
              + reference(lesson));
    }
    assertThat(Files.readString(page)).endsWith(reference(lesson));
  }

  private static String reference(Lesson lesson) {
    StringBuilder text =
        new StringBuilder(HEADING + "\n| Name | Default | Takes | Meaning |\n|---|---|---|---|\n");
    for (Parameter<?> parameter : lesson.defaults().parameters()) {
      text.append(
          "| `%s` | %s | %s | %s |\n"
              .formatted(
                  parameter.name(),
                  oneLine(lesson.defaults().text(parameter)),
                  parameter.accepts(),
                  lesson.help(parameter).replace("|", "\\|")));
    }
    text.append("\n## Presets\n\n| Id | Shows | Settings |\n|---|---|---|\n");
    lesson
        .presets()
        .forEach(
            preset ->
                text.append(
                    "| `%s` | %s | %s |\n"
                        .formatted(
                            preset.id(),
                            lesson.text().get("preset." + preset.id()),
                            preset.words().isEmpty()
                                ? "defaults"
                                : "`" + oneLine(preset.words()) + "`")));
    return text
        + "\nCharts: "
        + code(lesson.chartIds())
        + ".\n\nColumns: "
        + code(lesson.run(lesson.defaults()).table().columns())
        + ".\n";
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\s*\n\\s*", " ⏎ ");
  }

  private static String code(List<String> words) {
    return words.stream().map(word -> "`" + word + "`").collect(Collectors.joining(", "));
  }
}
