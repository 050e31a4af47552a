package motionlab.ui.controls;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import motionlab.lesson.Lesson;
import motionlab.lesson.Widget;
import motionlab.settings.NumberParameter;
import motionlab.slide.Slide;
import motionlab.text.Decimal;
import motionlab.ui.Ui;
import motionlab.ui.files.Documents;
import motionlab.ui.model.Lab;
import org.kordamp.ikonli.feather.Feather;

/** Turns a lesson's widgets into controls. */
public record WidgetViews(Lab lab, Documents documents) {
  ParameterViews parameters(Lesson lesson) {
    return new ParameterViews(lab, documents, lesson);
  }

  ControlView of(Lesson lesson, Widget widget) {
    ParameterViews parameters = parameters(lesson);
    if (widget instanceof Widget.Single single) {
      ControlView view = parameters.of(single.parameter(), lesson.label(single.parameter()));
      return view.and(slide -> Ui.show(view.node(), single.shown().test(slide.settings())));
    }
    if (widget instanceof Widget.Rows rows) {
      return new RowsControl(parameters, rows).view();
    }
    if (widget instanceof Widget.Range range) {
      return new RangeControl(parameters, range).view();
    }
    if (widget instanceof Widget.Gallery gallery) {
      return parameters.describe(new GalleryControl(lab, lesson, gallery).view(), gallery.choice());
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
            lab,
            scale,
            lesson.label(scale),
            complaint,
            value -> {
              Slide slide = lab.desk().current();
              if (slide.lesson() == lesson) {
                lab.playback().pause();
                lab.desk()
                    .seek(
                        Math.min(
                            Slide.AT.max(),
                            scrubber
                                .seek()
                                .secondsFor(slide.settings(), slide.atSeconds(), value)));
              }
            });
    VBox box =
        Ui.styled(
            new VBox(
                ParameterViews.heading(
                    lesson.label(scale), input.field, ParameterViews.unit(scale)),
                input.slider,
                complaint),
            "parameter");
    HelpLine.attach(box, lesson.help(scale));
    return new ControlView(
        box,
        slide -> {
          Ui.colour(box, scale.colour(), lab.theme());
          box.pseudoClassStateChanged(
              Ui.LIT, lab.spotlight().get().parameter().equals(scale.name()));
          input.show(
              Decimal.snap(
                  scrubber.valueAtSeconds().applyAsDouble(slide.settings(), slide.atSeconds()),
                  scale.step() / 10));
        });
  }

  private ControlView buttons(Lesson lesson, Widget.Buttons buttons) {
    HBox row = Ui.styled(new HBox(), "bar", "actions");
    for (Widget.Action action : buttons.actions()) {
      Button button =
          Ui.styled(
              new Button(
                  lesson.text().get("widget." + action.id()),
                  Ui.styled(new Label(String.valueOf(action.key())), "key")),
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
                    lab.playback().press(action);
                  } else {
                    lab.playback().release();
                  }
                });
      } else {
        button.setOnAction(
            event -> {
              lab.playback().press(action);
              lab.playback().release();
            });
      }
      row.getChildren().add(button);
    }
    return new ControlView(row, slide -> row.setDisable(lab.desk().guide().get().locksAnything()));
  }

  private ControlView copyable(Lesson lesson, Widget.Copyable copyable) {
    String label = lesson.text().get("widget." + copyable.id());
    Label text = Ui.wrapped("", "code");
    Button copy =
        Ui.iconButton(
            Feather.COPY, Ui.TEXT.get("copy-one", label), () -> lab.notices().copy(text.getText()));
    VBox box = Ui.styled(new VBox(ParameterViews.heading(label, copy), text), "parameter");
    HelpLine.attach(box, lesson.text().get("widget." + copyable.id() + ".help"));
    return new ControlView(box, slide -> text.setText(copyable.text().apply(slide.settings())));
  }
}
