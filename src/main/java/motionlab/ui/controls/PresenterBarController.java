package motionlab.ui.controls;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import motionlab.app.Observed;
import motionlab.lesson.Lesson;
import motionlab.lesson.Section;
import motionlab.lesson.Widget;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;
import motionlab.settings.TextParameter;

/**
 * The few controls that a slide has chosen to show in the presenter mode, and the lesson's buttons.
 */
public final class PresenterBarController {
  private final Observed<ControlState> state;
  private final Observed<Boolean> presenting;
  private final WidgetViews views;
  private List<Object> shown = List.of();
  private List<ControlView> controls = List.of();

  @FXML private FlowPane presenter;
  @FXML private MenuButton presenterPresets;

  public PresenterBarController(
      Observed<ControlState> state, Observed<Boolean> presenting, WidgetViews views) {
    this.state = state;
    this.presenting = presenting;
    this.views = views;
  }

  /** What a slide can choose from, by section. */
  public static List<Parameter<?>> offered(Section section, Settings settings) {
    return section.widgets().stream()
        .<Parameter<?>>flatMap(
            widget ->
                widget instanceof Widget.Scrubber scrubber
                    ? Stream.of(scrubber.scale())
                    : (widget instanceof Widget.Rows rows
                            ? rows.inUse(settings)
                            : widget instanceof Widget.Code code
                                ? List.of(code.values())
                                : widget.parameters())
                        .stream())
        .filter(PresenterBarController::canShow)
        .toList();
  }

  private static boolean canShow(Parameter<?> parameter) {
    return parameter instanceof NumberParameter
        || parameter instanceof ChoiceParameter
        || parameter instanceof TextParameter
        || parameter instanceof FlagParameter;
  }

  @FXML
  void initialize() {
    DiscoverMenu.attach(presenterPresets, state, views.playback());
    Observed.follow(this::update, state, presenting);
  }

  private void update() {
    if (!presenting.get()) {
      return;
    }
    Lesson lesson = state.get().lesson();
    List<String> names = state.get().slide().presentation().sliders();
    if (!shown.equals(List.of(lesson, names))) {
      shown = List.of(lesson, names);
      controls =
          Stream.concat(
                  names.stream()
                      .map(lesson::control)
                      .filter(PresenterBarController::canShow)
                      .map(parameter -> views.alone(lesson, parameter)),
                  lesson
                      .widgets()
                      .filter(Widget.Buttons.class::isInstance)
                      .map(widget -> views.of(lesson, widget)))
              .toList();
      presenter
          .getChildren()
          .setAll(
              Stream.concat(controls.stream().map(ControlView::node), Stream.of(presenterPresets))
                  .toList());
    }
    controls.forEach(control -> control.follow(state.get()));
  }
}
