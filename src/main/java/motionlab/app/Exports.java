package motionlab.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import motionlab.io.export.Export;
import motionlab.io.export.Framing;
import motionlab.text.BadInput;
import motionlab.text.Messages;

/** Asks where an export is to go, and writes it there. */
public final class Exports {
  private static final Messages TEXT = Notices.TEXT;

  private final Notices notices;
  private final Prompts prompts;
  private final FilePicker picker;

  public Exports(Notices notices, Prompts prompts, FilePicker picker) {
    this.notices = notices;
    this.prompts = prompts;
    this.picker = picker;
  }

  /** False if the user backs out. Throws {@link BadInput} for a name that cannot be used. */
  public boolean save(Export export) {
    Optional<Path> picked =
        picker.toSave(
            TEXT.get("format." + export.format()), nameFor(export), export.format().extension());
    if (picked.isEmpty()) {
      return false;
    }
    Path name = picked.get();
    List<Path> files = export.files(name);
    // The system's dialog asked about the name as typed, not about the numbered files.
    Optional<Path> taken =
        files.stream().filter(file -> !file.equals(name) && Files.exists(file)).findFirst();
    if (taken.isPresent()
        && !prompts.mayReplace(
            TEXT.get("ask.replace-numbered", String.valueOf(taken.get().getFileName())))) {
      return false;
    }
    prompts.runJob(
        TEXT.get("job.export", String.valueOf(name.getFileName())),
        progress -> {
          export.writeTo(name, progress);
          return files.get(0);
        },
        written -> notices.tell(TEXT.get("notice.saved", written)));
    return true;
  }

  private static String nameFor(Export export) {
    if (export.slides().size() > 1) {
      return "slides";
    }
    Framing.Pictures view = export.framing().view();
    String picture =
        view == Framing.Pictures.CHART
            ? "-" + export.slide().chartId()
            : view == Framing.Pictures.SCENE ? "-scene" : "";
    return export.slide().lesson().id() + (export.format().isPicture() ? picture : "");
  }
}
