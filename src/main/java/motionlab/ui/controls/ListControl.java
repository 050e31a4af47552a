package motionlab.ui.controls;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.settings.Edit;
import motionlab.settings.ListParameter;
import motionlab.settings.Settings;
import motionlab.text.BadInput;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A list that is built from buttons: one adds a word at the end, and a click on a word takes it
 * out.
 */
final class ListControl {
  /** More options than this go into a menu. */
  private static final int MOST_BUTTONS = 6;

  private final WorkspaceModel workspace;
  private final Lesson lesson;
  private final ListParameter list;
  private final FlowPane chosen = Nodes.styled(new FlowPane(), "chips");
  private final FlowPane adders = Nodes.styled(new FlowPane(), "chips");
  private final Map<String, Button> buttons = new HashMap<>();
  private List<String> shown = List.of();
  private @Nullable Settings checked;

  ListControl(WorkspaceModel workspace, Lesson lesson, ListParameter list) {
    this.workspace = workspace;
    this.lesson = lesson;
    this.list = list;
  }

  ControlView view(Node heading) {
    chosen.setId("list-" + list.name());
    if (list.options().size() > MOST_BUTTONS) {
      adders.getChildren().add(menu());
    } else {
      list.options().forEach(option -> adders.getChildren().add(button(option)));
    }
    return new ControlView(new VBox(heading, chosen, adders), state -> show(state.settings()));
  }

  private Node button(String option) {
    Button button =
        Nodes.styled(
            new Button(lesson.optionLabel(option), new FontIcon(Feather.PLUS)), "flat", "chip");
    button.setId("add-" + option);
    button.setAccessibleText(UiText.TEXT.get("list.add", button.getText()));
    button.setOnAction(event -> workspace.tryEdit(adding(option)));
    buttons.put(option, button);
    return button;
  }

  private Node menu() {
    MenuButton menu =
        Nodes.styled(
            new MenuButton(UiText.TEXT.get("list.more"), new FontIcon(Feather.PLUS)), "flat");
    menu.setId("add-" + list.name());
    menu.setAccessibleText(menu.getText());
    for (String option : list.options()) {
      MenuItem item = new MenuItem(lesson.optionLabel(option));
      item.setOnAction(event -> workspace.tryEdit(adding(option)));
      menu.getItems().add(item);
    }
    return menu;
  }

  private void show(Settings settings) {
    if (settings.equals(checked)) {
      return;
    }
    checked = settings;
    List<String> words = settings.get(list);
    if (!words.equals(shown)) {
      shown = words;
      chosen.getChildren().setAll(IntStream.range(0, words.size()).mapToObj(this::chip).toList());
    }
    adders.setDisable(words.size() == list.most());
    // Such as a model that has not been opened.
    buttons.forEach((option, button) -> Nodes.show(button, accepts(settings, option)));
  }

  private Node chip(int index) {
    Button chip =
        Nodes.styled(
            new Button(lesson.optionLabel(shown.get(index)), new FontIcon(Feather.X)), "chip");
    chip.setContentDisplay(ContentDisplay.RIGHT);
    Buttons.name(chip, UiText.TEXT.get("rows.remove", chip.getText()));
    chip.setOnAction(
        event -> {
          List<String> rest = new ArrayList<>(shown);
          rest.remove(index);
          workspace.tryEdit(Edit.of(list, List.copyOf(rest)));
        });
    return chip;
  }

  private Edit adding(String option) {
    return Edit.of(list, Stream.concat(shown.stream(), Stream.of(option)).toList());
  }

  private boolean accepts(Settings settings, String option) {
    try {
      lesson.change(
          settings, Edit.of(list, Collections.nCopies(Math.max(1, list.fewest()), option)));
      return true;
    } catch (BadInput e) {
      return false;
    }
  }
}
