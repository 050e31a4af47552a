package motionlab.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import motionlab.exercise.HandIn;
import motionlab.io.HandInJson;
import motionlab.io.Json;
import motionlab.io.SlideJson;
import motionlab.slide.Slide;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files are those that version 2.0 wrote, in format 2. */
class SecondReleaseTest extends AppTest {
  private static final Path RELEASED = Path.of("src/test/resources/released-2");

  private static JsonNode json(String text) throws IOException {
    return Json.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** Every field of the old slide is in the new one, with its value. */
  private static void assertHolds(JsonNode old, Slide slide) throws IOException {
    JsonNode now = json(SlideJson.write(slide).toString());
    boolean asked = old.path("aside").asText().equals("question");
    assertThat(slide.presentation().asks()).isEqualTo(asked);
    for (Map.Entry<String, JsonNode> field : old.properties()) {
      if (field.getKey().equals("settings")) {
        field
            .getValue()
            .properties()
            .forEach(
                setting ->
                    assertThat(now.path("settings").path(setting.getKey()))
                        .as(setting.getKey())
                        .isEqualTo(setting.getValue()));
      } else if (field.getKey().equals("pins")) {
        assertThat(slide.pins()).hasSize(field.getValue().size());
      } else if (!(asked && field.getKey().equals("aside"))) {
        assertThat(now.path(field.getKey())).as(field.getKey()).isEqualTo(field.getValue());
      }
    }
  }

  @Test
  void itsLectureOpensWhole() throws IOException {
    JsonNode old = json(Files.readString(RELEASED.resolve("lecture.motionlab"))).path("slides");
    app.documents().open(RELEASED.resolve("lecture.motionlab"));
    assertThat(slides()).hasSize(old.size()).anyMatch(slide -> slide.presentation().asks());
    for (int i = 0; i < old.size(); i++) {
      assertHolds(old.get(i), slides().get(i));
    }
  }

  @Test
  void itsStateComesBackWhole() throws IOException {
    app.close();
    FileUtils.copyDirectory(
        RELEASED.resolve("state-1").toFile(), folder.resolve("home/state-1").toFile());
    restart();
    assertHolds(
        json(Files.readString(RELEASED.resolve("state-1/state.json"))).path("slides").get(1),
        workspace.current());
    assertThat(unsaved()).isTrue();
    visit("your-code");
    assertThat(setting("code")).isEqualTo("x += (target - x) * 0.2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"picture.png", "picture.svg"})
  void itsPicturesOpen(String name) {
    app.documents().open(RELEASED.resolve(name));
    assertThat(workspace.current().title()).isEqualTo("Mine");
    assertThat(setting("code")).isEqualTo("x += (target - x) * 0.2");
  }

  @Test
  void itsRightHandInsForEveryChallengePass() throws IOException {
    for (String line : Files.readAllLines(RELEASED.resolve("hand-ins.jsonl"))) {
      HandIn handIn = HandInJson.read(json(line));
      // That one holds the number of the old key, which was wrong.
      if (!handIn.assignment().challenge().id().equals("smooth")) {
        assertThat(handIn.mark().passes()).as(handIn.assignment().title()).isTrue();
      }
    }
    app.documents().open(RELEASED.resolve("hand-in.png"));
    assertThat(app.challenges().solved().get()).isTrue();
  }
}
