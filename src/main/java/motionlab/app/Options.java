package motionlab.app;

import java.util.List;
import motionlab.picture.Theme;
import org.jspecify.annotations.Nullable;

/** How the user wants the application to look and behave. Each choice is remembered. */
public final class Options {
  /** The sizes that text can be set to. */
  public enum TextSize {
    SMALL(0.9),
    NORMAL(1),
    LARGE(1.15),
    LARGER(1.3),
    LARGEST(1.5);

    private final double scale;

    TextSize(double scale) {
      this.scale = scale;
    }

    public double scale() {
      return scale;
    }
  }

  private final Preferences preferences;
  private final Value<Theme> theme;
  private final Value<TextSize> textSize;
  private final Value<Renderer> renderer;
  private final Value<Boolean> reducedMotion;
  private final Value<Integer> presenterScreen;

  /** A renderer that the command line names holds for this run alone. */
  public Options(Preferences preferences, @Nullable Renderer startingRenderer) {
    this.preferences = preferences;
    theme = remembered("theme", preferences.get("theme", Theme.LIGHT));
    textSize = remembered("text-size", preferences.get("text-size", TextSize.NORMAL));
    renderer =
        remembered(
            "renderer",
            startingRenderer != null
                ? startingRenderer
                : preferences.get("renderer", Renderer.AUTO));
    reducedMotion = remembered("reduced-motion", preferences.flag("reduced-motion"));
    presenterScreen =
        remembered(
            "screen", org.apache.commons.lang3.math.NumberUtils.toInt(preferences.get("screen")));
  }

  public Value<Theme> theme() {
    return theme;
  }

  public Observed<TextSize> textSize() {
    return textSize;
  }

  public Value<Renderer> renderer() {
    return renderer;
  }

  /** While on, nothing plays unless the user presses Play. */
  public Value<Boolean> reducedMotion() {
    return reducedMotion;
  }

  /** The screen that the class sees, counted from 1; 0 for one that the window is not on. */
  public Value<Integer> presenterScreen() {
    return presenterScreen;
  }

  public void stepTextSize(int steps) {
    List<TextSize> sizes = List.of(TextSize.values());
    textSize.update(
        size -> sizes.get(Math.max(0, Math.min(sizes.size() - 1, sizes.indexOf(size) + steps))));
  }

  private <T> Value<T> remembered(String key, T initial) {
    Value<T> value = new Value<>(initial);
    value.onChange(() -> preferences.put(key, value.get()));
    return value;
  }
}
