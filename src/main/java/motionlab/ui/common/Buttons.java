package motionlab.ui.common;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes and names buttons, alone, in rows and in drop-down lists. */
public final class Buttons {
  private Buttons() {}

  public static Button iconButton(Feather icon, String name, Runnable action) {
    Button button = Nodes.styled(new Button("", new FontIcon(icon)), "flat", "tool");
    name(button, name);
    button.setOnAction(event -> action.run());
    return button;
  }

  /** Names a control that shows no text, for the pointer and for screen readers. */
  public static void name(Control control, String name) {
    control.setAccessibleText(name);
    // A tooltip is a whole window, so none is made until the pointer comes.
    control.addEventHandler(
        MouseEvent.MOUSE_ENTERED,
        event -> {
          if (control.getTooltip() == null) {
            control.setTooltip(new Tooltip());
          }
          control.getTooltip().setText(control.getAccessibleText());
        });
  }

  /**
   * Names each button by the accessible text that its FXML gives it, and runs the command that is
   * its user data.
   */
  public static void connect(Pane parent, Consumer<String> commands) {
    for (Node child : parent.getChildren()) {
      if (child instanceof ButtonBase button && button.getAccessibleText() != null) {
        name(button, button.getAccessibleText());
      }
      if (child instanceof ButtonBase button && button.getUserData() instanceof String command) {
        button.setOnAction(event -> commands.accept(command));
      }
    }
  }

  /**
   * Runs the action when the button is pressed, or reached with an arrow key, and keeps it
   * selected.
   */
  public static void onChosen(ToggleButton button, Runnable action) {
    button.setOnAction(
        event -> {
          button.setSelected(true);
          action.run();
        });
    button.addEventHandler(
        KeyEvent.KEY_RELEASED,
        event -> {
          if (event.getCode().isArrowKey() && button.isSelected()) {
            action.run();
          }
        });
  }

  /** A row of buttons of which exactly one is on. Each carries its option as its user data. */
  public static <T> SegmentedButton segments(
      List<T> options, Function<T, String> label, Consumer<T> chosen) {
    SegmentedButton row = new SegmentedButton();
    for (T option : options) {
      ToggleButton button = new ToggleButton(label.apply(option));
      button.setUserData(option);
      button.setMinWidth(Region.USE_PREF_SIZE);
      onChosen(button, () -> chosen.accept(option));
      row.getButtons().add(button);
    }
    row.setFocusTraversable(false);
    return row;
  }

  public static void select(SegmentedButton row, Object option) {
    row.getButtons().forEach(button -> button.setSelected(option.equals(button.getUserData())));
  }

  /** A drop-down list that shows its items by a label. */
  public static <T> void label(ComboBox<T> box, Function<T, String> label) {
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T item) {
            return item == null ? "" : label.apply(item);
          }

          @Override
          public T fromString(String text) {
            return box.getValue();
          }
        });
  }

  /** Fills a list whose items are labelled by the texts that begin so. */
  public static <T> void offer(ComboBox<T> box, List<T> options, String textPrefix, T chosen) {
    box.getItems().setAll(options);
    label(box, option -> UiText.TEXT.get(textPrefix + option));
    box.setValue(options.contains(chosen) ? chosen : options.get(0));
  }

  /**
   * A menu that is not showing keeps every item that it was ever given, so it gets them as it
   * opens.
   */
  public static void fillOnOpening(MenuButton button, Supplier<List<? extends MenuItem>> items) {
    button.setOnShowing(event -> button.getItems().setAll(items.get()));
    // A menu with no items would never open.
    button.getItems().add(new MenuItem());
  }
}
