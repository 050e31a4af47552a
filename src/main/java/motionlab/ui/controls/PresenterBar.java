package motionlab.ui.controls;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.FlowPane;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.ChoiceParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.slide.Slide;
import motionlab.ui.model.Lab;
import org.apache.commons.lang3.StringUtils;

/**
 * The few controls that a slide has chosen to show in the presenter mode, and the lesson's buttons.
 */
public final class PresenterBar extends FlowPane {
  private List<Object> shown = List.of();
  private List<ControlView> controls = List.of();

  public PresenterBar(Lab lab, WidgetViews views) {
    setId("presenter");
    setMinHeight(USE_PREF_SIZE);
    getStyleClass().add("presenter-bar");
    ControlView.onChange(
        lab,
        () -> {
          Slide slide = lab.desk().current();
          if (!lab.appearance().presenting().get()) {
            return;
          }
          Lesson lesson = slide.lesson();
          if (!shown.equals(List.of(lesson, slide.sliders()))) {
            shown = List.of(lesson, slide.sliders());
            controls =
                Stream.concat(
                        slide.sliders().stream()
                            .map(slide.settings()::parameter)
                            .filter(PresenterBar::canShow)
                            .map(
                                parameter ->
                                    views
                                        .parameters(lesson)
                                        .of(parameter, label(slide, parameter))),
                        lesson
                            .widgets()
                            .filter(Widget.Buttons.class::isInstance)
                            .map(widget -> views.of(lesson, widget)))
                    .toList();
            getChildren().setAll(controls.stream().map(ControlView::node).toList());
          }
          controls.forEach(control -> control.follow(slide));
        });
  }

  public static boolean canShow(Parameter<?> parameter) {
    return parameter instanceof NumberParameter
        || parameter instanceof ChoiceParameter
        || parameter instanceof FlagParameter;
  }

  /** Out of its section, a label that several parameters share needs to say whose it is. */
  private static String label(Slide slide, Parameter<?> parameter) {
    String label = slide.lesson().label(parameter);
    if (slide.settings().parameters().stream()
            .filter(other -> slide.lesson().label(other).equals(label))
            .count()
        == 1) {
      return label;
    }
    String name = parameter.name();
    return name.contains("-")
        ? label + " (" + name.substring(0, name.indexOf('-')) + ")"
        : label + " " + StringUtils.getDigits(name);
  }
}
