package motionlab.modelfile;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.settings.Edit;
import motionlab.settings.Model;
import motionlab.settings.ModelParameter;
import motionlab.settings.Settings;
import motionlab.text.BadInput;
import motionlab.text.Progress;

/** Replays the kept inputs. With JAZZER_FUZZ=1, one test at a time searches for new ones. */
class ModelFuzzTest {
  @FuzzTest(maxDuration = "5m")
  void obj(byte[] bytes) throws IOException {
    morphsOrIsRefused(bytes, "model.obj");
  }

  @FuzzTest(maxDuration = "5m")
  void gltf(byte[] bytes) throws IOException {
    morphsOrIsRefused(bytes, "model.gltf");
  }

  private static void morphsOrIsRefused(byte[] bytes, String name) throws IOException {
    Path folder = Files.createTempDirectory("model");
    Path file = Files.write(folder.resolve(name), bytes);
    try {
      assertMorphs(ModelFiles.load(file, Progress.IGNORED));
    } catch (BadInput e) {
      assertThat(e.getMessage()).contains(name);
    } finally {
      Files.delete(file);
      Files.delete(folder);
    }
  }

  static void assertMorphs(Model model) {
    if (model.triangles().length > 0) {
      Lesson lesson = Catalogue.lesson("morph");
      Settings settings =
          lesson.change(
              lesson.defaults(),
              Edit.of(lesson.defaults().all(ModelParameter.class).get(0), model));
      assertThat(lesson.run(settings).cell("volume", 0, 1)).isFinite();
    }
  }
}
