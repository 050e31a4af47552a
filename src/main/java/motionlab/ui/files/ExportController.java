package motionlab.ui.files;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.stage.Screen;
import motionlab.app.Background;
import motionlab.app.ExportChoices;
import motionlab.app.Observed;
import motionlab.app.Value;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.io.export.Sweep;
import motionlab.settings.NumberParameter;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.ui.common.BitmapView;
import motionlab.ui.common.Buttons;
import motionlab.ui.common.Nodes;

/** The export dialog's choices, and a preview of what they give. */
final class ExportController {
  private static final double PREVIEW_WIDTH = 480;
  private static final double PREVIEW_HEIGHT = 300;
  private static final int PREVIEW_ROWS = 14;
  private static final String OTHER_SIZE = "other";

  /** Slide and print sizes, each named by {@code size.WxH}. */
  private static final List<String> SIZES =
      List.of(
          "1920x1080",
          "3840x2160",
          "1600x1200",
          "960x540",
          "297x210mm",
          "11x8.5in",
          "17x10cm",
          OTHER_SIZE);

  private final Slide slide;
  private final List<Slide> all;
  private final ExportChoices last;
  private final Value<Optional<Export>> export = new Value<>(Optional.empty());
  private final Background.Latest<Runnable> previews;

  @FXML private ComboBox<Format> format;
  @FXML private CheckBox allSlides;
  @FXML private ComboBox<Framing.Pictures> view;
  @FXML private ComboBox<String> sizes;
  @FXML private TextField size;
  @FXML private TextField dpi;
  @FXML private ComboBox<Framing.Backdrop> background;
  @FXML private CheckBox titled;
  @FXML private TextField title;
  @FXML private TextField yRange;
  @FXML private CheckBox callouts;
  @FXML private Label sweepLabel;
  @FXML private TextField sweep;
  @FXML private CheckBox captioned;
  @FXML private TextField caption;
  @FXML private CheckBox withAnswers;
  @FXML private CheckBox playhead;
  @FXML private CheckBox decimalComma;
  @FXML private Label carriesCode;
  @FXML private ImageView preview;
  @FXML private Label sample;
  @FXML private Label complaint;

  ExportController(Slide slide, List<Slide> all, ExportChoices last, Background background) {
    this.slide = slide;
    this.all = all;
    this.last = last;
    previews = background.latest("previews", Runnable::run);
  }

  /** Empty while a choice is refused. */
  Observed<Optional<Export>> export() {
    return export;
  }

  ExportChoices choices() {
    return new ExportChoices(
        format.getValue(),
        view.getValue(),
        size.getText(),
        dpi.getText(),
        background.getValue(),
        playhead.isSelected(),
        decimalComma.isSelected());
  }

  /** The slide's view, with the axis and the callouts that are chosen here. */
  View slideView() {
    return slide
        .view()
        .framed(callouts.isSelected(), View.Range.parse(yRange.getText(), Locale.getDefault()));
  }

  void complain(String message) {
    complaint.setText(message);
  }

  @FXML
  void initialize() {
    Buttons.offer(
        format,
        Arrays.stream(Format.values())
            .filter(kind -> kind != Format.OBJ || slide.lesson().hasMesh())
            .toList(),
        "format.",
        last.format());
    View.Layout layout = slide.view().layout();
    Buttons.offer(
        view,
        Stream.of(Framing.Pictures.values())
            .filter(one -> one != Framing.Pictures.CODE || slide.lesson().editor().isPresent())
            .toList(),
        "view.",
        layout == View.Layout.BOTH ? last.view() : Framing.Pictures.valueOf(layout.name()));
    Buttons.offer(background, List.of(Framing.Backdrop.values()), "background.", last.background());
    Buttons.offer(sizes, SIZES, "size.", OTHER_SIZE);
    size.setText(last.size());
    dpi.setText(last.dpi());
    size.textProperty()
        .subscribe(typed -> sizes.setValue(SIZES.contains(typed) ? typed : OTHER_SIZE));
    sizes
        .valueProperty()
        .subscribe(
            (was, chosen) -> {
              if (!chosen.equals(OTHER_SIZE) && !chosen.equals(size.getText())) {
                size.setText(chosen);
                dpi.clear();
              }
            });
    format
        .valueProperty()
        .subscribe(
            (was, now) -> {
              if (size.getText().equals(was.usualSize().toString())) {
                size.setText(now.usualSize().toString());
              }
            });
    Nodes.show(allSlides, all.size() > 1);
    title.setText(slide.title());
    title.setPromptText(slide.lesson().title());
    callouts.setSelected(slide.view().callouts());
    yRange.setText(Optional.ofNullable(slide.view().yRange()).map(View.Range::text).orElse(""));
    slide.settings().all(NumberParameter.class).stream()
        .findFirst()
        .ifPresent(first -> sweep.setPromptText(Sweep.example(first)));
    playhead.setSelected(last.playhead());
    decimalComma.setSelected(last.decimalComma());
    Stream.<ObservableValue<?>>of(
            format.valueProperty(),
            allSlides.selectedProperty(),
            withAnswers.selectedProperty(),
            view.valueProperty(),
            size.textProperty(),
            dpi.textProperty(),
            background.valueProperty(),
            titled.selectedProperty(),
            title.textProperty(),
            yRange.textProperty(),
            callouts.selectedProperty(),
            sweep.textProperty(),
            captioned.selectedProperty(),
            caption.textProperty(),
            playhead.selectedProperty(),
            decimalComma.selectedProperty())
        .forEach(choice -> choice.subscribe((was, now) -> update()));
    update();
  }

  private void update() {
    Format kind = format.getValue();
    boolean many = allSlides.isSelected() && kind != Format.FRAMES;
    List.of(view, sizes, size, dpi, background, titled, captioned)
        .forEach(control -> control.setDisable(!kind.isPicture()));
    Nodes.show(withAnswers, many && kind == Format.PDF);
    allSlides.setDisable(kind == Format.FRAMES);
    title.setDisable(!kind.isPicture() || many || !titled.isSelected());
    List.of(yRange, callouts).forEach(control -> control.setDisable(!kind.isPicture() || many));
    boolean sweeps = !many && (kind == Format.GIF || kind == Format.HTML);
    List.of(sweepLabel, sweep).forEach(control -> control.setDisable(!sweeps));
    caption.setDisable(!kind.isPicture() || !captioned.isSelected());
    Nodes.show(playhead, kind.isPicture());
    playhead.setDisable(
        kind == Format.GIF || kind == Format.FRAMES || view.getValue() == Framing.Pictures.SCENE);
    Nodes.show(
        carriesCode,
        (kind == Format.PNG || kind == Format.SVG)
            && (many ? all : List.of(slide))
                .stream().anyMatch(one -> one.lesson().editor().isPresent()));
    Nodes.show(decimalComma, kind == Format.CSV);
    preview.setVisible(kind != Format.CSV);
    sample.setVisible(kind == Format.CSV);
    try {
      Framing framing =
          choices()
              .framing(
                  !captioned.isSelected()
                      ? ""
                      : caption.getText().isBlank() ? null : caption.getText(),
                  titled.isSelected());
      dpi.setPromptText(Decimal.rounded(framing.size().dpi(), 0));
      Export chosen =
          new Export(
              many ? all : List.of(slide.with(slideView()).titled(title.getText())),
              many && kind != Format.PDF,
              kind,
              framing,
              decimalComma.isSelected(),
              withAnswers.isSelected(),
              sweeps && !sweep.getText().isBlank()
                  ? Sweep.parse(sweep.getText(), slide, Locale.getDefault())
                  : null);
      export.set(Optional.of(chosen));
      showPreview(chosen);
      complain("");
    } catch (BadInput e) {
      export.set(Optional.empty());
      complain(e.getMessage());
    }
  }

  /**
   * The layout does not depend on the pixels, so a small picture of the same shape is true to it.
   */
  private void showPreview(Export chosen) {
    Size full = chosen.framing().size();
    Size small =
        full.scaled(
            Math.min(PREVIEW_WIDTH / full.width(), PREVIEW_HEIGHT / full.height())
                * Screen.getPrimary().getOutputScaleX());
    Framing framing =
        chosen.format() == Format.OBJ
            ? new Framing(Framing.Pictures.SCENE, small, Framing.Backdrop.LIGHT, false)
            : chosen.framing().sized(small);
    previews.submit(
        () -> {
          if (chosen.format() == Format.CSV) {
            String rows = chosen.firstRows(PREVIEW_ROWS);
            return () -> sample.setText(rows);
          }
          Image image =
              BitmapView.imageOf(chosen.painterAt(framing).still(SlideRun.of(chosen.slide())));
          return () -> preview.setImage(image);
        });
  }
}
