package motionlab.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.util.StringConverter;
import motionlab.picture.Colour;
import motionlab.picture.Theme;
import motionlab.text.Messages;
import motionlab.ui.controls.ValueField;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small helpers that every part of the window uses. */
public final class Ui {
  public static final Messages TEXT = Messages.COMMON.behind(Ui.class);
  public static final PseudoClass PROBLEM = PseudoClass.getPseudoClass("problem");
  public static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

  private Ui() {}

  /** Loads {@code fxml/NAME.fxml} for a controller that was made with what it needs. */
  public static Region load(String name, Object controller) {
    FXMLLoader loader =
        new FXMLLoader(Ui.class.getResource("/fxml/" + name + ".fxml"), TEXT.front());
    loader.setControllerFactory(type -> controller);
    try {
      return loader.load();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T extends Node> T styled(T node, String... styleClasses) {
    node.getStyleClass().addAll(styleClasses);
    return node;
  }

  public static Label wrapped(String text, String... styleClasses) {
    Label label = styled(new Label(text), styleClasses);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button iconButton(Feather icon, String name, Runnable action) {
    Button button = styled(new Button("", new FontIcon(icon)), "flat", "tool");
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

  /** Names each button under the node by the accessible text that its FXML gives it. */
  public static void addTooltips(Pane parent) {
    for (Node child : parent.getChildren()) {
      if (child instanceof ButtonBase button && button.getAccessibleText() != null) {
        name(button, button.getAccessibleText());
      }
    }
  }

  /** A hidden node gives up its room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  public static void showWhile(Node node, ObservableValue<Boolean> shown) {
    node.visibleProperty().bind(shown);
    node.managedProperty().bind(shown);
  }

  /** Shows good or bad news in a label, which takes no room when there is none. */
  public static void say(Label label, String text, boolean problem) {
    label.setText(text);
    label.pseudoClassStateChanged(PROBLEM, problem);
    show(label, !text.isEmpty());
  }

  public static void limit(TextInputControl field, int characters) {
    field.setTextFormatter(
        new TextFormatter<>(
            change -> change.getControlNewText().length() <= characters ? change : null));
  }

  /**
   * A scroll pane keeps a picture of its content, and would redraw all of it for each small change.
   */
  public static void redrawInParts(ScrollPane pane) {
    pane.skinProperty()
        .subscribe(skin -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
  }

  /** Adds or removes nodes at the end until there are so many. The rest are reused. */
  public static void fit(ObservableList<Node> nodes, int count, Supplier<Node> make) {
    if (nodes.size() > count) {
      nodes.remove(count, nodes.size());
    }
    while (nodes.size() < count) {
      nodes.add(make.get());
    }
  }

  public static void flip(BooleanProperty property) {
    property.set(!property.get());
  }

  public static Color colour(Colour colour, Theme theme) {
    int argb = colour.argb(theme);
    return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255, (argb >>> 24) / 255.0);
  }

  /** Gives a node and its children the colour {@code -ink}, for the style sheet to use. */
  public static void colour(Node node, Colour colour, Theme theme) {
    node.setStyle("-ink: #" + HexFormat.of().toHexDigits(colour.argb(theme)).substring(2) + ";");
  }

  /** Applies what has been typed in the focused field but not yet entered. */
  public static void commitTyping(Scene scene) {
    if (scene.getFocusOwner() instanceof ValueField field) {
      field.commit();
    }
  }

  /** A row of buttons of which exactly one is on. Each carries its option as its user data. */
  public static <T> SegmentedButton segments(
      List<T> options, Function<T, String> label, Consumer<T> chosen) {
    SegmentedButton row = new SegmentedButton();
    for (T option : options) {
      ToggleButton button = new ToggleButton(label.apply(option));
      button.setUserData(option);
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setOnAction(
          event -> {
            button.setSelected(true);
            chosen.accept(option);
          });
      // Arrow keys select a neighbour without firing it.
      button.addEventHandler(
          KeyEvent.KEY_RELEASED,
          event -> {
            if (event.getCode().isArrowKey() && button.isSelected()) {
              chosen.accept(option);
            }
          });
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
}
