package motionlab.ui.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Screen;
import javafx.stage.Window;
import motionlab.io.export.Export;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Illustrator;
import motionlab.io.export.Size;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.ui.Dialogs;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import motionlab.ui.model.Threads;
import motionlab.ui.pictures.BitmapView;
import org.jspecify.annotations.Nullable;

/** The export dialog: the choices, and a preview of what they give. */
public final class ExportController {
  private static final double PREVIEW_WIDTH = 480;
  private static final double PREVIEW_HEIGHT = 300;
  private static final int PREVIEW_ROWS = 14;

  /** Slide and print sizes, each named by {@code size.WxH}. */
  private static final List<Size> SIZES =
      List.of(
          Size.SLIDE,
          new Size(3840, 2160),
          new Size(1600, 1200),
          Size.ANIMATION,
          new Size(3508, 2480),
          new Size(3300, 2550),
          new Size(2008, 1240));

  private final Lab lab;
  private final Slide slide;
  private final BooleanProperty invalid = new SimpleBooleanProperty();
  private final AtomicReference<@Nullable Export> previewed = new AtomicReference<>();

  @FXML private ComboBox<Format> format;
  @FXML private ComboBox<Framing.View> view;
  @FXML private ComboBox<Size> sizes;
  @FXML private TextField size;
  @FXML private ComboBox<Framing.Background> background;
  @FXML private TextField title;
  @FXML private CheckBox playhead;
  @FXML private CheckBox decimalComma;
  @FXML private ImageView preview;
  @FXML private Label sample;
  @FXML private Label complaint;

  private ExportController(Lab lab) {
    this.lab = lab;
    this.slide = lab.desk().current();
  }

  public static void show(Lab lab, Window owner, FilePicker picker) {
    lab.playback().pause();
    ExportController form = new ExportController(lab);
    ButtonType save = Dialogs.button("export", ButtonBar.ButtonData.OK_DONE);
    ButtonType copy = Dialogs.button("copy", ButtonBar.ButtonData.OTHER);
    Dialog<ButtonType> dialog =
        Dialogs.create(
            lab,
            owner,
            Ui.TEXT.get("export.dialog"),
            Ui.load("export", form),
            copy,
            save,
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    dialog
        .getDialogPane()
        .lookupButton(copy)
        .disableProperty()
        .bind(form.invalid.or(form.format.valueProperty().isNotEqualTo(Format.PNG)));
    dialog
        .getDialogPane()
        .lookupButton(copy)
        .addEventFilter(ActionEvent.ACTION, event -> copy(lab, owner, form.export()));
    Node saveButton = dialog.getDialogPane().lookupButton(save);
    saveButton.disableProperty().bind(form.invalid);
    saveButton.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          Export export = form.export();
          String name =
              export.slide().lesson().id()
                  + (export.format().isPicture()
                      ? "-"
                          + (export.framing().view() == Framing.View.SCENE
                              ? "scene"
                              : export.slide().chartId())
                      : "");
          picker
              .toSave(Ui.TEXT.get("format." + export.format()), name, export.format().extension())
              .ifPresentOrElse(file -> write(lab, owner, export, file), event::consume);
        });
    dialog.show();
  }

  /** Puts a picture on the clipboard. */
  public static void copy(Lab lab, Window owner, Export export) {
    Job.run(
        lab,
        owner,
        Ui.TEXT.get("job.copy"),
        progress ->
            BitmapView.imageOf(
                new Illustrator(export.framing()).still(SlideRun.of(export.slide()))),
        image -> {
          Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
          lab.notices().tell(Ui.TEXT.get("notice.copied"));
        });
  }

  private static void write(Lab lab, Window owner, Export export, Path file) {
    Path first = export.format() == Format.FRAMES ? Export.frameFile(file, 0) : file;
    // The system's dialog asked about the name as typed, not about the numbered files.
    if (!first.equals(file)
        && Files.exists(first)
        && !Dialogs.mayReplace(
            lab,
            owner,
            Ui.TEXT.get("export.replace-frames", String.valueOf(first.getFileName())))) {
      return;
    }
    Job.run(
        lab,
        owner,
        Ui.TEXT.get("job.export", String.valueOf(file.getFileName())),
        progress -> {
          export.writeTo(file, progress);
          return first;
        },
        written -> lab.notices().tell(Ui.TEXT.get("notice.saved", written)));
  }

  @FXML
  void initialize() {
    offer(
        format,
        Arrays.stream(Format.values())
            .filter(kind -> kind != Format.OBJ || slide.lesson().hasMesh())
            .toList(),
        "format.");
    offer(view, List.of(Framing.View.values()), "view.");
    offer(background, List.of(Framing.Background.values()), "background.");
    offer(sizes, SIZES, "size.");
    sizes.valueProperty().subscribe(chosen -> size.setText(chosen.toString()));
    format
        .valueProperty()
        .subscribe(
            (was, now) -> {
              if (size.getText().equals(was.usualSize().toString())) {
                sizes.setValue(now.usualSize());
              }
            });
    title.setText(slide.title());
    title.setPromptText(slide.lesson().title());
    Ui.limit(title, Slide.LONGEST_TITLE);
    decimalComma.setSelected(Boolean.parseBoolean(lab.preferences().get("decimal-comma")));
    decimalComma.setOnAction(
        event -> lab.preferences().put("decimal-comma", decimalComma.isSelected()));
    Stream.<ObservableValue<?>>of(
            format.valueProperty(),
            view.valueProperty(),
            size.textProperty(),
            background.valueProperty(),
            title.textProperty(),
            playhead.selectedProperty(),
            decimalComma.selectedProperty())
        .forEach(choice -> choice.subscribe((was, now) -> update()));
    update();
  }

  private static <T> void offer(ComboBox<T> box, List<T> options, String textPrefix) {
    box.getItems().setAll(options);
    Ui.label(box, option -> Ui.TEXT.get(textPrefix + option));
    box.setValue(options.get(0));
  }

  private Export export() {
    Format kind = format.getValue();
    Framing framing =
        new Framing(
            kind.isVector() ? Framing.View.CHART : view.getValue(),
            kind.isPicture() ? Size.parse(size.getText()) : Size.SLIDE,
            background.getValue(),
            playhead.isSelected());
    return new Export(slide.titled(title.getText()), kind, framing, decimalComma.isSelected());
  }

  private void update() {
    Format kind = format.getValue();
    List.of(sizes, size, background, title)
        .forEach(control -> control.setDisable(!kind.isPicture()));
    view.setDisable(!kind.isPicture() || kind.isVector());
    playhead.setDisable(
        !(kind.isVector() || (kind == Format.PNG && view.getValue() == Framing.View.CHART)));
    decimalComma.setDisable(kind != Format.CSV);
    preview.setVisible(kind != Format.CSV);
    sample.setVisible(kind == Format.CSV);
    try {
      showPreview(export());
      complaint.setText("");
    } catch (BadInput e) {
      complaint.setText(e.getMessage());
    }
    invalid.set(!complaint.getText().isEmpty());
  }

  /**
   * The layout does not depend on the pixels, so a small picture of the same shape is true to it.
   */
  private void showPreview(Export export) {
    previewed.set(export);
    if (export.format() == Format.CSV) {
      Threads.errand(() -> export.firstRows(PREVIEW_ROWS), sample::setText, lab.notices()::fail);
      return;
    }
    Size full = export.framing().size();
    double fit = Math.min(PREVIEW_WIDTH / full.width(), PREVIEW_HEIGHT / full.height());
    double scale = fit * Screen.getPrimary().getOutputScaleX();
    Size small =
        new Size(
            (int) Math.max(Size.SHORTEST_SIDE, full.width() * scale),
            (int) Math.max(Size.SHORTEST_SIDE, full.height() * scale));
    Framing framing =
        export.format() == Format.OBJ
            ? new Framing(Framing.View.SCENE, small, Framing.Background.LIGHT, false)
            : export.framing().sized(small);
    // A preview that a later choice has overtaken is not drawn.
    Threads.errand(
        () ->
            Optional.of(export)
                .filter(wanted -> wanted.equals(previewed.get()))
                .map(
                    wanted ->
                        BitmapView.imageOf(
                            new Illustrator(framing).still(SlideRun.of(wanted.slide())))),
        image -> image.ifPresent(preview::setImage),
        lab.notices()::fail);
  }
}
