package motionlab.ui.common;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import motionlab.app.Observed;
import org.jspecify.annotations.Nullable;

/** Styles, shows and hides nodes. */
public final class Nodes {
  public static final PseudoClass PROBLEM = PseudoClass.getPseudoClass("problem");
  public static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

  private Nodes() {}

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

  /** A hidden node gives up its room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  public static void showWhile(Observed<Boolean> shown, Node... nodes) {
    shown.subscribe(now -> Arrays.stream(nodes).forEach(node -> show(node, now)));
  }

  /** Shows good or bad news in a label, which takes no room when there is none. */
  public static void say(Label label, String text, boolean problem) {
    label.setText(text);
    label.pseudoClassStateChanged(PROBLEM, problem);
    show(label, !text.isEmpty());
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

  /** The node and all that hold it, innermost first. */
  public static Stream<Node> ancestry(@Nullable Object target) {
    return Stream.iterate(
        target instanceof Node node ? node : null, Objects::nonNull, Node::getParent);
  }
}
