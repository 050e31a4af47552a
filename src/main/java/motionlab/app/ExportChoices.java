package motionlab.app;

import java.util.Locale;
import java.util.Map;
import motionlab.io.export.Format;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.text.BadInput;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the export dialog was last set to. The size and resolution are as they were typed. */
public record ExportChoices(
    Format format,
    Framing.Pictures view,
    String size,
    String dpi,
    Framing.Backdrop background,
    boolean playhead,
    boolean decimalComma) {
  public static ExportChoices last(Preferences preferences) {
    Format format = preferences.get("export-format", Format.PNG);
    return new ExportChoices(
        format,
        preferences.get("export-view", Framing.Pictures.CHART),
        StringUtils.defaultIfEmpty(preferences.get("export-size"), format.usualSize().toString()),
        preferences.get("export-dpi"),
        preferences.get("export-background", Framing.Backdrop.LIGHT),
        preferences.flag("export-playhead"),
        preferences.flag("decimal-comma"));
  }

  public void remember(Preferences preferences) {
    Map.of(
            "export-format",
            format,
            "export-view",
            view,
            "export-size",
            size,
            "export-dpi",
            dpi,
            "export-background",
            background,
            "export-playhead",
            playhead,
            "decimal-comma",
            decimalComma)
        .forEach(preferences::put);
  }

  /** Throws {@link BadInput} for a size that cannot be used. A null caption states the settings. */
  public Framing framing(@Nullable String caption, boolean titled) {
    return new Framing(
        view,
        format.isPicture() ? Size.parse(size, dpi, Locale.getDefault()) : Size.SLIDE,
        background,
        playhead,
        caption,
        titled);
  }
}
