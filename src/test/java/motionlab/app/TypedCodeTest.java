package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.slide.OpenCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypedCodeTest extends AppTest {
  private final CodeEditor editor = Catalogue.lesson("your-code").editor().orElseThrow();
  private final CodeEditor.Sheet sheet = editor.sheets().get(0);

  private void type(String text) {
    workspace.edit(editor.typing(workspace.current().settings(), sheet, text, false));
  }

  @Test
  void textWithAMistakeSurvivesAChangeOfLessonAndARestart() {
    visit("your-code");
    type("x += 2 // mine");
    type("x += (2 // mine");
    visit("shift");
    restart();
    visit("your-code");
    assertThat(sheet.text(workspace.current().settings())).isEqualTo("x += (2 // mine");
    assertThat(app.runs().upToDate().orElseThrow().run().cells(0, 3)[0]).isEqualTo(6);
  }

  @Test
  void aScriptFromAFileRunsAgainWhenItIsSaved(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("Mover.cs");
    Files.writeString(
        file,
        "\ufeffclass Mover : MonoBehaviour {\r\n float x;\r\n void Update() { x += 2; }\r\n}");
    app.documents().open(file);
    assertThat(app.runs().upToDate().orElseThrow().run().cells(0, 3)[0]).isEqualTo(6);
    Files.writeString(file, Files.readString(file).replace("+= 2", "+= 5"));
    for (int wait = 0;
        wait < 300 && !sheet.text(workspace.current().settings()).contains("5");
        wait++) {
      Thread.sleep(50);
    }
    assertThat(sheet.text(workspace.current().settings())).contains("x += 5").doesNotContain("\r");
  }

  @Test
  void typingACureSolvesTheChallenge() {
    visit("your-code");
    app.challenges().start(workspace.current().lesson().challenges().get(0), "7");
    Task.Rewrite task = (Task.Rewrite) app.challenges().assignment().get().orElseThrow().task();
    type("x = (");
    assertThat(app.challenges().solved().get()).isFalse();
    type(sheet.text(task.solution()));
    assertThat(app.challenges().solved().get()).isTrue();
  }

  @Test
  void theCommandForASlideLeavesOutItsDraft() {
    visit("your-code");
    type("x += 1.125 * push;");
    type("x += (");
    assertThat(OpenCommand.arguments(workspace.current()))
        .contains("code=x += 1.125 * push;")
        .noneMatch(word -> word.contains("draft"));
  }
}
