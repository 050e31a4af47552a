package motionlab.ui.model;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Map;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.picture.Theme;
import motionlab.render.Fonts;
import motionlab.render.PaintStyle;
import motionlab.text.Decimal;
import motionlab.ui.Ui;

/** How the window looks and behaves. The user's choices are remembered. */
public final class Appearance {
  public static final String RENDERER_KEY = "renderer";
  private static final double BASE_FONT_PIXELS = 13;
  private static final String STYLE_SHEET =
      requireNonNull(Ui.class.getResource("motionlab.css")).toExternalForm();

  /** The sizes that text can be set to. */
  private enum TextSize {
    SMALL(0.9),
    NORMAL(1),
    LARGE(1.15),
    LARGER(1.3),
    LARGEST(1.5);

    private final double scale;

    TextSize(double scale) {
      this.scale = scale;
    }
  }

  private final ObjectProperty<Theme> theme;
  private final ObjectProperty<TextSize> textSize;
  private final ObjectProperty<Renderer> renderer;
  private final BooleanProperty reducedMotion;
  private final BooleanProperty presenting = new SimpleBooleanProperty();
  private final BooleanProperty sidebarShown = new SimpleBooleanProperty(true);
  private final BooleanProperty panelShown = new SimpleBooleanProperty(true);
  private final DoubleProperty presenterScale = new SimpleDoubleProperty(1.3);
  private final DoubleBinding textScale;

  Appearance(Preferences preferences, Renderer startingRenderer, Notices notices) {
    theme = new SimpleObjectProperty<>(preferences.get("theme", Theme.LIGHT));
    textSize = new SimpleObjectProperty<>(preferences.get("text-size", TextSize.NORMAL));
    renderer = new SimpleObjectProperty<>(startingRenderer);
    reducedMotion =
        new SimpleBooleanProperty(Boolean.parseBoolean(preferences.get("reduced-motion")));
    Map.<String, ObservableValue<?>>of(
            "theme",
            theme,
            "text-size",
            textSize,
            RENDERER_KEY,
            renderer,
            "reduced-motion",
            reducedMotion)
        .forEach((key, choice) -> choice.subscribe((was, now) -> preferences.put(key, now)));
    textScale =
        Bindings.createDoubleBinding(
            () -> Math.max(textSize.get().scale, presenting.get() ? presenterScale.get() : 0),
            textSize,
            presenting,
            presenterScale);
    // Before any control exists, or JavaFX first loads its own theme for nothing.
    theme.subscribe(
        now ->
            Application.setUserAgentStylesheet(
                (now == Theme.LIGHT ? new PrimerLight() : new PrimerDark())
                    .getUserAgentStylesheetBSS()));
    renderer.subscribe(
        now -> {
          if (now == Renderer.SUBSCENE && !usesSubScene()) {
            notices.warn(Ui.TEXT.get("notice.no-3d"));
          }
        });
  }

  public ObjectProperty<Theme> theme() {
    return theme;
  }

  public ObjectProperty<Renderer> renderer() {
    return renderer;
  }

  /** While on, nothing plays unless the user presses Play. */
  public BooleanProperty reducedMotion() {
    return reducedMotion;
  }

  public BooleanProperty presenting() {
    return presenting;
  }

  public BooleanProperty sidebarShown() {
    return sidebarShown;
  }

  public BooleanProperty panelShown() {
    return panelShown;
  }

  /** 1 at normal text size. */
  public DoubleBinding textScale() {
    return textScale;
  }

  /** Where JavaFX has no 3D the CPU draws, whatever was chosen. */
  public boolean usesSubScene() {
    return renderer.get() != Renderer.CPU && Platform.isSupported(ConditionalFeature.SCENE3D);
  }

  public PaintStyle style() {
    return new PaintStyle(
        theme.get(), true, presenting.get() || theme.get() == Theme.HIGH_CONTRAST ? 1.5 : 1);
  }

  public void stepTextSize(int steps) {
    List<TextSize> sizes = List.of(TextSize.values());
    textSize.set(
        sizes.get(Math.max(0, Math.min(sizes.size() - 1, sizes.indexOf(textSize.get()) + steps))));
  }

  /** The presenter's type grows with the screen, so that it is the same size on any projector. */
  public void fitPresenterTo(double width, double height) {
    presenterScale.set(Decimal.snap(Math.max(1.2, Math.min(width / 780, height / 540)), 0.1));
  }

  /** Keeps the main window's scene in the theme and text size. */
  public void dress(Scene scene) {
    for (String resource : List.of(Fonts.REGULAR_RESOURCE, Fonts.BOLD_RESOURCE)) {
      Font.loadFont(Appearance.class.getResourceAsStream(resource), BASE_FONT_PIXELS);
    }
    scene.getStylesheets().add(STYLE_SHEET);
    theme.subscribe(now -> dressDialog(scene.getRoot()));
    textScale.subscribe((was, now) -> dressDialog(scene.getRoot()));
  }

  /** A dialog takes its owner's style sheet by itself. */
  public void dressDialog(Parent root) {
    root.setStyle(
        "-fx-font-size: " + Decimal.rounded(BASE_FONT_PIXELS * textScale.get(), 1) + "px;");
    root.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("large-text"), textScale.get() >= TextSize.LARGER.scale);
    root.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("high-contrast"), theme.get() == Theme.HIGH_CONTRAST);
  }
}
