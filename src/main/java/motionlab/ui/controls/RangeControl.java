package motionlab.ui.controls;

import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.Edit;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.UiText;
import motionlab.ui.common.ValueField;
import org.controlsfx.control.RangeSlider;
import org.kordamp.ikonli.feather.Feather;

/** A lower and an upper limit on one slider, each with its field. */
final class RangeControl {
  private final ParameterViews parameters;
  private final Widget.Range range;
  private final RangeSlider slider;
  private boolean following;

  RangeControl(ParameterViews parameters, Widget.Range range) {
    this.parameters = parameters;
    this.range = range;
    slider =
        new RangeSlider(
            range.low().sliderMin(),
            range.high().sliderMax(),
            range.low().sliderMin(),
            range.high().sliderMax());
  }

  ControlView view() {
    Lesson lesson = parameters.lesson();
    WorkspaceModel workspace = parameters.workspace();
    String label = lesson.text().get("widget." + range.id());
    Label complaint = ValueField.complaintLabel();
    NumberInput low = parameters.input(range.low(), lesson.label(range.low()), complaint);
    NumberInput high = parameters.input(range.high(), lesson.label(range.high()), complaint);
    slider.setId("slider-" + range.low().name());
    slider.setAccessibleText(label);
    slider
        .skinProperty()
        .subscribe(
            skin ->
                Map.of(".low-thumb", range.low(), ".high-thumb", range.high())
                    .forEach(
                        (thumb, limit) ->
                            slider
                                .lookupAll(thumb)
                                .forEach(node -> node.setAccessibleText(lesson.label(limit)))));
    slider.setBlockIncrement(range.low().step());
    slider.lowValueProperty().subscribe((was, now) -> dragged());
    slider.highValueProperty().subscribe((was, now) -> dragged());
    Button reset =
        Buttons.iconButton(
            Feather.ROTATE_CCW,
            UiText.TEXT.get("reset-one", label),
            () -> workspace.tryEdit(Edit.resetting(range.low()).and(Edit.resetting(range.high()))));
    VBox box =
        new VBox(
            ParameterViews.heading(
                label, reset, low.field, high.field, ParameterViews.unit(range.low())),
            slider,
            complaint);
    ControlView view =
        parameters.describe(
            new ControlView(
                box,
                state -> {
                  double lowValue = state.settings().get(range.low());
                  double highValue = state.settings().get(range.high());
                  low.show(lowValue, state.dragging());
                  high.show(highValue, state.dragging());
                  reset.setVisible(
                      lowValue != range.low().initial() || highValue != range.high().initial());
                  following = true;
                  // Each thumb stops at the other, so the one that makes room goes first.
                  if (lowValue > slider.getHighValue()) {
                    slider.setHighValue(highValue);
                  }
                  slider.setLowValue(lowValue);
                  slider.setHighValue(highValue);
                  following = false;
                }),
            range.low());
    HelpLine.attach(box, lesson.text().get("widget." + range.id() + ".help"));
    return view;
  }

  private void dragged() {
    if (!following) {
      parameters
          .workspace()
          .tryEdit(
              Edit.of(range.low(), range.low().snap(slider.getLowValue()))
                  .and(range.high(), range.high().snap(slider.getHighValue())));
    }
  }
}
