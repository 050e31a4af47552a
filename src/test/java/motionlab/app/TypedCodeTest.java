package motionlab.app;

import static org.assertj.core.api.Assertions.assertThat;

import motionlab.lesson.CodeEditor;
import motionlab.lesson.Task;
import motionlab.lessons.Catalogue;
import motionlab.slide.OpenCommand;
import org.junit.jupiter.api.Test;

class TypedCodeTest extends AppTest {
  private final CodeEditor editor = Catalogue.lesson("your-code").editor().orElseThrow();
  private final CodeEditor.Page page = editor.pages().get(0);

  private void type(String text) {
    workspace.edit(editor.typing(workspace.current().settings(), page, text, false));
  }

  @Test
  void textWithAMistakeSurvivesAChangeOfLessonAndARestart() {
    visit("your-code");
    type("x += 2 // mine");
    type("x += (2 // mine");
    visit("shift");
    restart();
    visit("your-code");
    assertThat(page.text(workspace.current().settings())).isEqualTo("x += (2 // mine");
    assertThat(app.runs().upToDate().orElseThrow().run().cells(0, 3)[0]).isEqualTo(6);
  }

  @Test
  void typingACureSolvesTheChallenge() {
    visit("your-code");
    app.challenges().start(workspace.current().lesson().challenges().get(0), "7");
    Task.Rewrite task = (Task.Rewrite) app.challenges().assignment().get().orElseThrow().task();
    type("x = (");
    assertThat(app.challenges().solved().get()).isFalse();
    type(page.text(task.solution()));
    assertThat(app.challenges().solved().get()).isTrue();
  }

  @Test
  void theCommandForASlideStatesItsGuessesAndLeavesOutItsDraft() {
    visit("your-code");
    type("x += 1.125 * push;");
    type("x += (");
    assertThat(OpenCommand.arguments(workspace.current()))
        .contains("code=x += 1.125 * push;", "values=push:1")
        .noneMatch(word -> word.contains("draft"));
  }
}
