package motionlab.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import motionlab.app.Observed;
import motionlab.app.Workspace;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lesson.Section;
import motionlab.settings.Parameter;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.text.BadInput;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.controls.PresenterBarController;
import org.jspecify.annotations.Nullable;

/**
 * What a teacher writes and chooses for a slide. Each keystroke goes into the user's own slide, so
 * the stage is its preview.
 */
public final class SlideController {
  private final WorkspaceModel workspace;
  private final Observed<Boolean> showing;

  /** What the fields stand for, although they may hold a space more. */
  private @Nullable Presentation shown;

  private boolean following;

  /** The typing in one field makes one undo step. */
  private Object gesture = new Object();

  @FXML private TextField title;
  @FXML private TextArea text;
  @FXML private TextArea notes;
  @FXML private VBox forLesson;
  @FXML private TextField question;
  @FXML private TextField answer;
  @FXML private ComboBox<Presentation.Aside> aside;
  @FXML private MenuButton sliders;
  @FXML private CheckBox asks;
  @FXML private CheckBox autoplay;
  @FXML private Label complaint;

  public SlideController(WorkspaceModel workspace, Observed<Boolean> showing) {
    this.workspace = workspace;
    this.showing = showing;
  }

  @FXML
  void initialize() {
    Buttons.offer(aside, List.of(Presentation.Aside.values()), "aside.", Presentation.Aside.NONE);
    // The first letter of a question or a text says that it is wanted.
    question
        .textProperty()
        .subscribe(
            (was, now) -> {
              if (!following && was.isEmpty() != now.isEmpty()) {
                asks.setSelected(!now.isEmpty());
              }
            });
    text.textProperty()
        .subscribe(
            (was, now) -> {
              if (!following
                  && was.isEmpty()
                  && aside.getValue() == Presentation.Aside.NONE
                  && slide().hasLesson()) {
                aside.setValue(Presentation.Aside.TEXT);
              }
            });
    for (TextInputControl field : List.of(title, text, question, answer, notes)) {
      field.textProperty().subscribe((was, now) -> write(slide().presentation().sliders()));
      field.focusedProperty().subscribe(focused -> gesture = new Object());
    }
    Stream.<ObservableValue<?>>of(
            aside.valueProperty(), asks.selectedProperty(), autoplay.selectedProperty())
        .forEach(choice -> choice.subscribe((was, now) -> write(slide().presentation().sliders())));
    leaveByTab(text, question);
    leaveByTab(notes, title);
    Buttons.fillOnOpening(
        sliders, () -> slide().lesson().sections().stream().flatMap(this::menuOf).toList());
    workspace.visit().onChange(() -> shown = null);
    Observed.follow(
        this::show, workspace.work().map(Workspace::current), workspace.visit(), showing);
  }

  private Slide slide() {
    return workspace.work().get().current();
  }

  /** Tab would otherwise be typed, and trap the keyboard. */
  private void leaveByTab(TextArea area, Node next) {
    area.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB) {
            event.consume();
            (event.isShiftDown() ? title : area == text && !forLesson.isVisible() ? notes : next)
                .requestFocus();
          }
        });
  }

  private void show() {
    Presentation written = slide().presentation();
    Nodes.show(forLesson, slide().hasLesson());
    if (!showing.get() || written.equals(shown)) {
      return;
    }
    shown = written;
    following = true;
    title.setText(written.title());
    text.setText(written.text());
    notes.setText(written.notes());
    question.setText(written.question());
    answer.setText(written.answer());
    aside.setValue(written.aside());
    asks.setSelected(written.asks());
    autoplay.setSelected(written.autoplay());
    Nodes.say(complaint, "", true);
    following = false;
  }

  private Stream<MenuItem> menuOf(Section section) {
    Lesson lesson = slide().lesson();
    Menu menu = new Menu(lesson.text().get("section." + section.id()));
    for (Parameter<?> parameter : PresenterBarController.offered(section, slide().settings())) {
      CheckMenuItem item = new CheckMenuItem(lesson.fullLabel(parameter));
      item.setId("show-" + parameter.name());
      item.setSelected(slide().presentation().sliders().contains(parameter.name()));
      item.setOnAction(
          event -> {
            List<String> names = new ArrayList<>(slide().presentation().sliders());
            if (!names.remove(parameter.name())) {
              names.add(parameter.name());
            }
            write(List.copyOf(names));
          });
      menu.getItems().add(item);
    }
    return menu.getItems().isEmpty() ? Stream.empty() : Stream.of(menu);
  }

  private void write(List<String> controls) {
    if (following) {
      return;
    }
    try {
      shown =
          new Presentation(
              title.getText(),
              text.getText(),
              notes.getText(),
              controls,
              autoplay.isSelected(),
              aside.getValue(),
              asks.isSelected(),
              question.getText(),
              answer.getText());
      workspace.describe(shown, gesture);
      Nodes.say(complaint, "", true);
    } catch (BadInput e) {
      Nodes.say(complaint, e.getMessage(), true);
    }
  }
}
