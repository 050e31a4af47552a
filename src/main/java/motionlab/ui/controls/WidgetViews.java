package motionlab.ui.controls;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import motionlab.app.Background;
import motionlab.app.Observed;
import motionlab.app.Playback;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.ModelParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.text.Decimal;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.FxColours;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import motionlab.ui.common.ValueField;
import org.kordamp.ikonli.feather.Feather;

/** Turns a lesson's widgets into controls. */
public record WidgetViews(
    WorkspaceModel workspace,
    Playback playback,
    Background background,
    Consumer<ModelParameter> openModel,
    Consumer<String> copier,
    Observed<Boolean> windowClosed) {
  ParameterViews parameters(Lesson lesson) {
    return new ParameterViews(workspace, openModel, lesson);
  }

  /** One control out of its section, as the presenter mode shows it. */
  ControlView alone(Lesson lesson, Parameter<?> parameter) {
    if (lesson
        .widgets()
        .anyMatch(
            widget -> widget instanceof Widget.Code code && code.values().equals(parameter))) {
      return new ValueSliders(parameters(lesson), Nodes.styled(new FlowPane(), "value-sliders"))
          .view(parameter);
    }
    return lesson
        .widgets()
        .filter(
            widget ->
                (widget instanceof Widget.Scrubber scrubber && scrubber.scale().equals(parameter))
                    || (widget instanceof Widget.Gallery gallery
                        && gallery.choice().equals(parameter)))
        .findFirst()
        .map(widget -> of(lesson, widget))
        .orElseGet(() -> parameters(lesson).of(parameter, lesson.fullLabel(parameter)));
  }

  ControlView of(Lesson lesson, Widget widget) {
    ParameterViews parameters = parameters(lesson);
    if (widget instanceof Widget.Single single) {
      ControlView view = parameters.of(single.parameter(), lesson.label(single.parameter()));
      return view.and(state -> Nodes.show(view.node(), single.shown().test(state.settings())));
    }
    if (widget instanceof Widget.Code code) {
      return new CodeControl(parameters, background, copier, windowClosed).view(code);
    }
    if (widget instanceof Widget.Rows rows) {
      return new RowsControl(parameters, rows).view();
    }
    if (widget instanceof Widget.Range range) {
      return new RangeControl(parameters, range).view();
    }
    if (widget instanceof Widget.Gallery gallery) {
      return parameters.describe(
          new GalleryControl(workspace, lesson, gallery).view(), gallery.choice());
    }
    if (widget instanceof Widget.Scrubber scrubber) {
      return scrubber(lesson, scrubber);
    }
    if (widget instanceof Widget.Buttons buttons) {
      return buttons(lesson, buttons);
    }
    return copyable(lesson, (Widget.Copyable) widget);
  }

  private ControlView scrubber(Lesson lesson, Widget.Scrubber scrubber) {
    NumberParameter scale = scrubber.scale();
    Label complaint = ValueField.complaintLabel();
    NumberInput input =
        new NumberInput(
            scale,
            lesson.label(scale),
            complaint,
            value -> {
              if (workspace.current().lesson() == lesson) {
                playback.seek(
                    scrubber
                        .seek()
                        .secondsFor(workspace.current().settings(), playback.seconds(), value));
              }
            });
    // A number that runs cannot be typed over.
    input
        .field
        .focusedProperty()
        .subscribe(
            (was, focused) -> {
              if (focused && playback.playing().get()) {
                playback.toggle();
              }
            });
    VBox box =
        Nodes.styled(
            new VBox(
                ParameterViews.heading(
                    lesson.label(scale), input.fieldNode(), ParameterViews.unit(scale)),
                input.sliderNode(lesson.help(scale)),
                complaint),
            "parameter");
    HelpLine.attach(box, lesson.help(scale));
    return new ControlView(
        box,
        state -> {
          FxColours.tint(box, scale.colour(), state.theme());
          box.setDisable(state.restrictions().fixesSetup());
          box.pseudoClassStateChanged(Nodes.LIT, state.litParameter().equals(scale.name()));
          // Its value would give a hidden answer away.
          input.field.setVisible(!state.restrictions().hidden());
          input.show(
              Decimal.snap(
                  scrubber.valueAtSeconds().applyAsDouble(state.settings(), state.seconds()),
                  scale.step() / 10),
              state.dragging());
        });
  }

  private ControlView buttons(Lesson lesson, Widget.Buttons buttons) {
    FlowPane row = Nodes.styled(new FlowPane(), "actions");
    for (Widget.Action action : buttons.actions()) {
      Button button =
          Nodes.styled(
              new Button(
                  lesson.text().get("widget." + action.id()),
                  Nodes.styled(new Label(String.valueOf(action.key())), "key")),
              "accent",
              "button-outlined");
      button.setId("action-" + action.id());
      button.setContentDisplay(ContentDisplay.RIGHT);
      HelpLine.attach(button, lesson.text().get("widget." + action.id() + ".help"));
      if (action.held()) {
        button
            .armedProperty()
            .subscribe(
                (was, armed) -> {
                  if (armed) {
                    playback.press(action);
                  } else {
                    playback.release();
                  }
                });
      } else {
        button.setOnAction(
            event -> {
              playback.press(action);
              playback.release();
            });
      }
      row.getChildren().add(button);
    }
    return new ControlView(row, state -> row.setDisable(state.restrictions().fixesSetup()));
  }

  private ControlView copyable(Lesson lesson, Widget.Copyable copyable) {
    String label = lesson.text().get("widget." + copyable.id());
    Label text = Nodes.wrapped("", "code");
    Button copy =
        Buttons.iconButton(
            Feather.COPY, UiText.TEXT.get("copy-one", label), () -> copier.accept(text.getText()));
    VBox box = Nodes.styled(new VBox(ParameterViews.heading(label, copy), text), "parameter");
    HelpLine.attach(box, lesson.text().get("widget." + copyable.id() + ".help"));
    return new ControlView(box, state -> text.setText(copyable.text().apply(state.settings())));
  }
}
