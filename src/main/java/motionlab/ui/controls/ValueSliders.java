package motionlab.ui.controls;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import motionlab.lesson.CodeEditor;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.ui.common.FxColours;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.ValueField;

/**
 * A slider for each constant and start value of the user's code. They come and go with its names.
 */
final class ValueSliders {
  private final ParameterViews parameters;
  private final CodeEditor editor;
  private final Pane box;
  private final List<NumberInput> inputs = new ArrayList<>();
  private List<CodeEditor.Slider> built = List.of();

  ValueSliders(ParameterViews parameters, Pane box) {
    this.parameters = parameters;
    this.editor = parameters.lesson().editor().orElseThrow();
    this.box = box;
  }

  ControlView view(Parameter<?> values) {
    return parameters.describe(new ControlView(box, this::show), values);
  }

  private void show(ControlState state) {
    List<CodeEditor.Slider> sliders = editor.sliders(state.settings());
    if (!scales(sliders).equals(scales(built))) {
      inputs.clear();
      box.getChildren().setAll(sliders.stream().map(this::row).toList());
    }
    built = sliders;
    for (int i = 0; i < sliders.size(); i++) {
      inputs.get(i).show(sliders.get(i).value(), state.dragging());
      FxColours.tint(box.getChildren().get(i), sliders.get(i).scale().colour(), state.theme());
      // A guess stops being one as soon as its slider moves, which must not end the drag.
      Label name = (Label) box.getChildren().get(i).lookup(".name");
      name.setText(sliders.get(i).label());
      name.pseudoClassStateChanged(Nodes.PROBLEM, sliders.get(i).guess());
    }
  }

  private static List<NumberParameter> scales(List<CodeEditor.Slider> sliders) {
    return sliders.stream().map(CodeEditor.Slider::scale).toList();
  }

  private VBox row(CodeEditor.Slider slider) {
    Label complaint = ValueField.complaintLabel();
    NumberInput input =
        new NumberInput(
            slider.scale(),
            slider.label(),
            complaint,
            value -> {
              if (parameters.workspace().current().lesson() == parameters.lesson()) {
                parameters.apply(
                    editor.sliding(
                        parameters.workspace().current().settings(), slider.scale().name(), value));
              }
            });
    inputs.add(input);
    return Nodes.styled(
        new VBox(
            ParameterViews.heading(slider.label(), input.fieldNode()),
            input.sliderNode(slider.label()),
            complaint),
        "parameter");
  }
}
