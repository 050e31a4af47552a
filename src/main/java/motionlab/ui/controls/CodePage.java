package motionlab.ui.controls;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.settings.Settings;
import motionlab.text.CodeText;
import motionlab.ui.common.Nodes;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.jspecify.annotations.Nullable;

/** One place to type code in. Each keystroke is an edit, and a mistake is marked where it is. */
final class CodePage {
  private static final int FEWEST_ROWS = 3;
  private static final int MOST_ROWS = 12;
  private static final double ROW_EMS = 1.13;

  /** About as many as fit in a row, for guessing how many rows the long lines take. */
  private static final int ROW_LETTERS = 43;

  private final WorkspaceModel workspace;
  private final CodeEditor editor;
  private final CodeEditor.Page page;
  private final CodeArea area;
  private final VirtualizedScrollPane<CodeArea> scroller;
  private final Label problem = Nodes.wrapped("", "complaint");
  private boolean pastingOver;
  private boolean following;
  private @Nullable Settings shown;

  /** The typing since the editor got the focus makes one undo step. */
  private Object gesture = new Object();

  CodePage(WorkspaceModel workspace, Lesson lesson, CodeEditor.Page page) {
    this.workspace = workspace;
    this.editor = lesson.editor().orElseThrow();
    this.page = page;
    area =
        new CodeArea() {
          @Override
          public void paste() {
            pastingOver = getSelectedText().strip().equals(getText().strip());
            super.paste();
            pastingOver = false;
          }
        };
    area.setId("editor-" + page.code().name());
    area.setAccessibleText(lesson.label(page.code()));
    area.setWrapText(true);
    area.setParagraphGraphicFactory(LineNumberFactory.get(area));
    area.plainTextChanges().subscribe(change -> typed(lesson));
    area.focusedProperty().subscribe(focused -> gesture = new Object());
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::keepIndentation);
    scroller = new VirtualizedScrollPane<>(Nodes.styled(area, "editor"));
    problem.setId("problem-" + page.code().name());
  }

  ControlView view() {
    return new ControlView(
        new VBox(Nodes.styled(scroller, "editor-frame"), problem), state -> show(state.settings()));
  }

  /** Until then, RichTextFX's static streams keep the editor and its whole window in memory. */
  void dispose() {
    area.dispose();
  }

  private void typed(Lesson lesson) {
    if (!following && workspace.current().lesson() == lesson) {
      workspace.edit(
          editor.typing(workspace.current().settings(), page, area.getText(), pastingOver),
          gesture);
      shown = null;
      show(workspace.current().settings());
    }
  }

  private void keepIndentation(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
      event.consume();
      String line = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
      area.replaceSelection("\n" + line.substring(0, line.length() - line.stripLeading().length()));
    }
  }

  private void show(Settings settings) {
    if (settings.equals(shown)) {
      return;
    }
    shown = settings;
    String text = page.text(settings);
    if (!text.equals(area.getText())) {
      following = true;
      area.replaceText(text);
      area.getUndoManager().forgetHistory();
      area.moveTo(0);
      area.showParagraphAtTop(0);
      following = false;
    }
    Optional<CodeEditor.Problem> found = editor.problem(settings, page);
    Nodes.say(problem, found.map(CodeEditor.Problem::message).orElse(""), true);
    area.setStyleSpans(0, styles(text, found.orElse(new CodeEditor.Problem(0, 0, ""))));
    int rows =
        Arrays.stream(text.split("\n", -1)).mapToInt(line -> 1 + line.length() / ROW_LETTERS).sum();
    scroller.setStyle(
        "-fx-pref-height: "
            + (ROW_EMS * Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, rows)) + 0.8)
            + "em;");
  }

  private static StyleSpans<Collection<String>> styles(String text, CodeEditor.Problem mistake) {
    StyleSpansBuilder<Collection<String>> colours = new StyleSpansBuilder<>();
    CodeText.split(text, (piece, kind) -> colours.add(List.of(kind), piece.length()));
    StyleSpans<Collection<String>> marks =
        new StyleSpansBuilder<Collection<String>>()
            .add(List.of(), mistake.start())
            .add(List.of("mistake"), mistake.end() - mistake.start())
            .add(List.of(), text.length() - mistake.end())
            .create();
    return colours
        .create()
        .overlay(marks, (colour, mark) -> Stream.concat(colour.stream(), mark.stream()).toList());
  }
}
