package motionlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import motionlab.app.Moment;
import motionlab.lessons.Catalogue;
import motionlab.settings.Settings;
import motionlab.slide.Slide;
import motionlab.ui.common.ValueField;
import org.apache.commons.lang3.SystemUtils;
import org.controlsfx.control.RangeSlider;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Drives the real window at random. -Dmonkey.actions and -Dmonkey.seed make a longer or another
 * run.
 */
class MonkeyTest extends WindowTest {
  private static final List<String> TYPINGS =
      List.of(
          "0",
          "1",
          "-1",
          "0,35",
          "16.5",
          "1,000",
          "999",
          "1e9",
          "NaN",
          "abc",
          "",
          "60",
          "200",
          "aim@0.1 overhead@0.2",
          "cube,pyramid",
          "0 0.1 59",
          "5:5@1",
          "100000",
          "0.01");
  private static final List<KeyCode> KEYS =
      List.of(
          KeyCode.SPACE,
          KeyCode.TAB,
          KeyCode.LEFT,
          KeyCode.RIGHT,
          KeyCode.UP,
          KeyCode.DOWN,
          KeyCode.ENTER,
          KeyCode.ESCAPE,
          KeyCode.COMMA,
          KeyCode.PERIOD,
          KeyCode.HOME,
          KeyCode.END,
          KeyCode.H,
          KeyCode.Q,
          KeyCode.E,
          KeyCode.DIGIT1,
          KeyCode.DIGIT2,
          KeyCode.DIGIT3,
          KeyCode.P,
          KeyCode.B,
          KeyCode.PAGE_DOWN,
          KeyCode.PAGE_UP,
          KeyCode.DELETE,
          KeyCode.F5,
          KeyCode.F6,
          KeyCode.F7,
          KeyCode.F8,
          KeyCode.D,
          KeyCode.N,
          KeyCode.F2);
  private static final List<KeyCode> SHORTCUTS =
      List.of(
          KeyCode.Z, KeyCode.Z, KeyCode.Z, KeyCode.Y, KeyCode.R, KeyCode.M, KeyCode.S, KeyCode.O,
          KeyCode.N);

  private final Random random = new Random(Long.getLong("monkey.seed", 1));
  private final Set<String> visited = new HashSet<>();
  private final Set<Settings> tried = new HashSet<>();

  /** How many actions ended in each. */
  private final Map<String, Integer> states = new TreeMap<>();

  private boolean wasPresenting;
  private Robot robot;

  @Test
  void nothingThrowsHangsShowsNaNOrIsLostOrRevealed() {
    robot = read(Robot::new);
    onUi(() -> app.options().reducedMotion().set(false));
    int actions = Integer.getInteger("monkey.actions", 400);
    for (int action = 0; action < actions; action++) {
      List<Slide> before = read(() -> workspace.work().get().slides());
      act();
      Stage last = stage;
      onUi(this::followHost);
      if (stage != last) {
        keepTheWindowOpen();
      }
      checkNothingIsLostOrRevealed(before);
      if (action % 2000 == 1999) {
        System.gc();
        long megabytes =
            (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20;
        System.out.println((action + 1) + " actions, " + megabytes + " MB in use, " + states);
      }
      Slide slide = slide();
      visited.add(slide.lesson().id());
      if (tried.size() < 100) {
        tried.add(slide.settings());
      }
      if (action % 10 == 0) {
        awaitARun();
        assertThat(
                read(
                    () ->
                        lookup(
                                (Node node) ->
                                    node instanceof Text text
                                        && text.getText().matches("(?s)[^“]*(NaN|Infinity).*")
                                        && !isTypedOrSource(node))
                            .queryAll()))
            .as("action " + action)
            .isEmpty();
      }
      assertThat(problems()).as("action " + action).isEmpty();
    }
    // A monkey that got stuck would prove nothing.
    assertThat(visited).hasSizeGreaterThan(5);
    assertThat(tried).hasSizeGreaterThan(25);
  }

  private void awaitARun() {
    try {
      await(
          () ->
              app.runs().upToDate().isPresent()
                  || app.runs().failed().get()
                  || app.playback().needsTicks().get());
    } catch (AssertionError e) {
      throw new AssertionError(
          read(
                  () ->
                      "No run of %s; under way: %s; idle: %s"
                          .formatted(
                              workspace.current(),
                              app.play().underWay().get(),
                              app.background().isIdle()))
              + Arrays.toString(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false)),
          e);
    }
  }

  private void checkNothingIsLostOrRevealed(List<Slide> before) {
    onUi(
        () -> {
          boolean presenting = workspace.presenting().get();
          boolean hidden = workspace.restrictions().get().hidden();
          if (presenting && wasPresenting) {
            assertThat(workspace.work().get().slides()).hasSizeGreaterThanOrEqualTo(before.size());
          }
          wasPresenting = presenting;
          if (hidden) {
            assertThat(app.playback().moment().get().map(Moment::hidden))
                .isNotEqualTo(Optional.of(false));
          }
          Map.of("presenting", presenting, "playing", app.play().underWay().get(), "hidden", hidden)
              .forEach((state, holds) -> states.merge(state, holds ? 1 : 0, Integer::sum));
        });
  }

  private static boolean isTypedOrSource(Node node) {
    return node != null
        && (node instanceof TextInputControl
            || node instanceof ListCell
            || "code".equals(node.getId())
            || node.getStyleClass().contains("lesson-title")
            || isTypedOrSource(node.getParent()));
  }

  private void act() {
    picked = random.nextBoolean() ? null : folder.resolve("monkey.motionlab");
    int dice = random.nextInt(100);
    if (read(this::front) != stage && dice % 3 == 0) {
      onUi(
          () -> {
            if (front() != stage) {
              front().hide();
            }
            stage.requestFocus();
          });
    } else if (dice < 25) {
      pick(node ->
              node instanceof Slider
                  || node instanceof RangeSlider
                  || node.getStyleClass().contains("surface"))
          .ifPresent(node -> mouse(node, 3));
    } else if (dice < 55) {
      pick(node ->
              node instanceof ButtonBase
                  || node instanceof ComboBox
                  || node instanceof Cell
                  || node.getStyleClass().stream()
                      .anyMatch(Set.of("tab", "title", "menu-item", "surface")::contains))
          .ifPresent(node -> mouse(node, 0));
    } else if (dice < 57) {
      pick(CodeArea.class::isInstance)
          .map(CodeArea.class::cast)
          .filter(CodeArea::isEditable)
          .ifPresent(
              area ->
                  onUi(
                      () ->
                          area.insertText(
                              random.nextInt(area.getLength() + 1),
                              any(List.of("0", "9", "-", "/", "\n", "(", " * dt")))));
    } else if (dice < 59) {
      key(KeyCode.ENTER, false);
      key(any(KEYS), false);
    } else if (dice < 67) {
      pick(TextField.class::isInstance).ifPresent(node -> type((TextField) node));
    } else if (dice < 80) {
      key(any(KEYS), false);
    } else if (dice < 88) {
      key(any(SHORTCUTS), true);
    } else if (dice < 90) {
      pick(node -> node.getStyleClass().contains("surface") || node instanceof ScrollPane)
          .ifPresent(
              node -> {
                moveOver(node);
                onUi(() -> robot.mouseWheel(random.nextInt(9) - 4));
              });
    } else if (dice < 98) {
      onUi(
          () -> {
            if (front() == stage) {
              workspace.present(false);
              workspace.go(work -> work.visiting(any(Catalogue.lessons())));
            }
          });
    } else {
      onUi(
          () -> {
            stage.setWidth(500 + random.nextInt(900));
            stage.setHeight(380 + random.nextInt(420));
          });
    }
  }

  private <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** The menu or dialog that is open, or else the window. */
  private Window front() {
    return Window.getWindows().stream()
        .filter(window -> !(window instanceof Tooltip))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  private Optional<Node> pick(Predicate<Node> wanted) {
    return read(
        () -> {
          List<Node> found =
              descendants(front().getScene().getRoot())
                  .filter(wanted)
                  .filter(
                      node ->
                          !node.isDisabled()
                              && node.localToScene(0, 0).getY() < node.getScene().getHeight())
                  .toList();
          return found.isEmpty() ? Optional.empty() : Optional.of(any(found));
        });
  }

  private static Stream<Node> descendants(Node node) {
    return !node.isVisible()
        ? Stream.empty()
        : Stream.concat(
            Stream.of(node),
            node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(MonkeyTest::descendants)
                : Stream.empty());
  }

  private void mouse(Node node, int moves) {
    moveOver(node);
    onUi(() -> robot.mousePress(MouseButton.PRIMARY));
    for (int i = 0; i < moves; i++) {
      moveOver(node);
    }
    onUi(() -> robot.mouseRelease(MouseButton.PRIMARY));
    sleep(5);
  }

  private void moveOver(Node node) {
    onUi(
        () -> {
          Bounds box = node.localToScreen(node.getLayoutBounds());
          if (box != null) {
            robot.mouseMove(
                box.getMinX() + random.nextDouble() * box.getWidth(),
                box.getMinY() + random.nextDouble() * box.getHeight());
          }
        });
    sleep(5);
  }

  private void type(TextField field) {
    onUi(
        () -> {
          field.requestFocus();
          // A title or an answer is shown as it was typed.
          field.replaceText(
              0,
              field.getLength(),
              field instanceof ValueField ? any(TYPINGS) : any(TYPINGS).replace("NaN", "nan"));
        });
    key(any(List.of(KeyCode.ENTER, KeyCode.TAB, KeyCode.ESCAPE)), false);
  }

  private void key(KeyCode code, boolean shortcut) {
    KeyCode modifier = SystemUtils.IS_OS_MAC ? KeyCode.COMMAND : KeyCode.CONTROL;
    if (shortcut) {
      onUi(() -> robot.keyPress(modifier));
    }
    onUi(() -> robot.keyPress(code));
    onUi(() -> robot.keyRelease(code));
    if (shortcut) {
      onUi(() -> robot.keyRelease(modifier));
    }
    sleep(5);
  }

  /** The monkey may find Quit, which would end its own run. */
  @BeforeEach
  void keepTheWindowOpen() {
    onUi(() -> stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, WindowEvent::consume));
  }
}
