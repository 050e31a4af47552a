package motionlab.ui.controls;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.CodeEditor;
import motionlab.lesson.Lesson;
import motionlab.script.Span;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;
import motionlab.text.CodeText;
import motionlab.text.Decimal;
import motionlab.ui.common.Nodes;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.jspecify.annotations.Nullable;

/** One place to type code in. Each keystroke is an edit, and what is said of a line is marked. */
final class CodeSheet {
  private static final int FEWEST_ROWS = 3;
  private static final double ROW_EMS = 1.13;

  private final WorkspaceModel workspace;
  private final Lesson lesson;
  private final CodeEditor editor;
  private final CodeEditor.Sheet sheet;
  private final int mostRows;
  private final CodeArea area;
  private final VirtualizedScrollPane<CodeArea> scroller;

  /** Hears of a paste that replaced the whole text. */
  Runnable onNewScript = () -> {};

  private Map<Integer, String> valuesByLine = Map.of();
  private boolean pastingOver;
  private boolean following;
  private @Nullable Settings shown;

  /** The typing since the editor got the focus makes one undo step. */
  private Object gesture = new Object();

  CodeSheet(WorkspaceModel workspace, Lesson lesson, CodeEditor.Sheet sheet, int mostRows) {
    this.workspace = workspace;
    this.lesson = lesson;
    this.editor = lesson.editor().orElseThrow();
    this.sheet = sheet;
    this.mostRows = mostRows;
    area =
        new CodeArea() {
          @Override
          public void paste() {
            pastingOver = getSelectedText().strip().equals(getText().strip());
            super.paste();
            if (pastingOver) {
              goTo(0);
              onNewScript.run();
            }
            pastingOver = false;
          }

          @Override
          public void replaceText(int start, int end, String text) {
            if (getLength() - (end - start) + text.length() < TextParameter.LONGEST) {
              super.replaceText(start, end, text);
            } else {
              pastingOver = false;
              // It is refused, with the reason.
              workspace.tryEdit(Edit.of(sheet.draft(), getText() + text + "\n"));
            }
          }
        };
    area.setId("editor-" + sheet.code().name());
    area.setAccessibleText(lesson.label(sheet.code()));
    numberLines();
    area.plainTextChanges().subscribe(change -> typed());
    area.focusedProperty().subscribe(focused -> gesture = new Object());
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::keepIndentation);
    scroller = new VirtualizedScrollPane<>(Nodes.styled(area, "editor"));
  }

  ControlView view() {
    return new ControlView(Nodes.styled(scroller, "editor-frame"), state -> show(state.settings()));
  }

  /** So that what follows from a paste is undone with it. */
  Object gesture() {
    return gesture;
  }

  /** Until then, RichTextFX's static streams keep the editor and its whole window in memory. */
  void dispose() {
    area.dispose();
  }

  /** Puts the caret at a character, with its line near the top. */
  void goTo(int index) {
    area.moveTo(Math.min(index, area.getLength()));
    area.showParagraphAtTop(Math.max(0, area.getCurrentParagraph() - mostRows / 3));
    area.scrollXToPixel(0);
  }

  boolean isBeingTypedIn() {
    return area.isFocused() && area.getUndoManager().isUndoAvailable();
  }

  void focus() {
    area.requestFocus();
  }

  /** Beside a line's number stands the value that a slider has put in place of the line's own. */
  private void numberLines() {
    var numbers = LineNumberFactory.get(area);
    area.setParagraphGraphicFactory(
        index -> {
          Node number = numbers.apply(index);
          String value = valuesByLine.get(index + 1);
          return value == null ? number : new HBox(number, Nodes.styled(new Label(value), "slid"));
        });
  }

  private void typed() {
    if (!following && workspace.current().lesson() == lesson) {
      workspace.edit(
          editor.typing(workspace.current().settings(), sheet, area.getText(), pastingOver),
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
    String text = sheet.text(settings);
    boolean isNew = shown == null || !text.equals(sheet.text(shown));
    shown = settings;
    if (!text.equals(area.getText())) {
      following = true;
      area.replaceText(text);
      area.getUndoManager().forgetHistory();
      goTo(0);
      following = false;
    }
    if (isNew) {
      mark(List.of(), List.of());
      int rows = Math.max(FEWEST_ROWS, Math.min(mostRows, area.getParagraphs().size() + 1));
      scroller.setStyle("-fx-pref-height: " + (ROW_EMS * rows + 0.8) + "em;");
    }
    showValues(settings);
  }

  private void showValues(Settings settings) {
    Map<Integer, String> values = new TreeMap<>();
    if (sheet.equals(editor.sheets().get(0)) && settings.get(sheet.draft()).isEmpty()) {
      editor.sliders(settings).stream()
          .filter(
              slider ->
                  slider.line() > 0
                      && (slider.guess() || slider.value() != slider.scale().initial()))
          .forEach(
              slider ->
                  values.merge(
                      slider.line(), Decimal.exact(slider.value()), (a, b) -> a + ", " + b));
    }
    if (!values.equals(valuesByLine)) {
      valuesByLine = values;
      numberLines();
    }
  }

  /** The spans are in the text on show. */
  void mark(List<Span> blamed, List<Span> skipped) {
    String text = area.getText();
    Optional<CodeEditor.Problem> problem =
        shown == null ? Optional.empty() : editor.problem(shown, sheet);
    StyleSpansBuilder<Collection<String>> colours = new StyleSpansBuilder<>();
    CodeText.split(text, (piece, kind) -> colours.add(List.of(kind), piece.length()));
    StyleSpans<Collection<String>> styles = colours.create();
    for (Span span : skipped) {
      styles = overlaid(styles, span, "skipped");
    }
    for (Span span : blamed) {
      int lineEnd = text.indexOf('\n', span.start());
      styles =
          overlaid(
              styles,
              new Span(
                  text.lastIndexOf('\n', span.start()) + 1, lineEnd < 0 ? text.length() : lineEnd),
              "blamed");
    }
    if (problem.isPresent()) {
      styles = overlaid(styles, new Span(problem.get().start(), problem.get().end()), "mistake");
    }
    // A line that is styled again is laid out again, so the others are left alone.
    for (int line = 0, start = 0; line < area.getParagraphs().size(); line++) {
      int end = start + area.getParagraphLength(line);
      if (end > start && !styles.subView(start, end).equals(area.getStyleSpans(line))) {
        area.setStyleSpans(line, 0, styles.subView(start, end));
      }
      start = end + 1;
    }
  }

  private static StyleSpans<Collection<String>> overlaid(
      StyleSpans<Collection<String>> styles, Span span, String mark) {
    if (span.end() <= span.start() || span.end() > styles.length()) {
      return styles;
    }
    return styles.overlay(
        new StyleSpansBuilder<Collection<String>>()
            .add(List.of(), span.start())
            .add(List.of(mark), span.end() - span.start())
            .add(List.of(), styles.length() - span.end())
            .create(),
        (under, over) -> Stream.concat(under.stream(), over.stream()).toList());
  }
}
