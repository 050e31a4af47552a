package motionlab.ui.common;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.DialogPane;
import javafx.scene.text.Font;
import motionlab.app.Observed;
import motionlab.app.Options;
import motionlab.app.Renderer;
import motionlab.app.Value;
import motionlab.picture.Colour;
import motionlab.picture.Theme;
import motionlab.render.Fonts;
import motionlab.render.raster.PaintStyle;
import motionlab.text.Decimal;

/** Gives a window the user's theme and text size, and the presenter's large type. */
public final class Appearance {
  private static final double BASE_FONT_PIXELS = 13;
  private static final String STYLE_SHEET =
      requireNonNull(Appearance.class.getResource("motionlab.css")).toExternalForm();

  private final Options options;
  private final Value<Double> presenterScale = new Value<>(0.0);
  private final Value<Double> textScale = new Value<>(1.0);
  private final Value<PaintStyle> style = new Value<>(PaintStyle.of(Theme.LIGHT));

  public Appearance(Options options) {
    this.options = options;
    Observed.follow(
        () -> {
          Theme theme = options.theme().get();
          textScale.set(Math.max(options.textSize().get().scale(), presenterScale.get()));
          style.set(
              new PaintStyle(
                  theme,
                  true,
                  theme == Theme.HIGH_CONTRAST ? 1.5 : presenterScale.get() > 0 ? 1.25 : 1));
        },
        options.theme(),
        options.textSize(),
        presenterScale);
  }

  /** Before any control exists, or JavaFX first loads its own theme for nothing. */
  public static void install(Observed<Theme> theme) {
    theme
        .map(now -> now == Theme.LIGHT)
        .subscribe(
            light ->
                Application.setUserAgentStylesheet(
                    (light ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheetBSS()));
    for (String resource :
        List.of(Fonts.REGULAR_RESOURCE, Fonts.BOLD_RESOURCE, Fonts.ITALIC_RESOURCE)) {
      Font.loadFont(Appearance.class.getResourceAsStream(resource), BASE_FONT_PIXELS);
    }
  }

  public Observed<Theme> theme() {
    return options.theme();
  }

  /** 1 at normal text size. */
  public Observed<Double> textScale() {
    return textScale;
  }

  public Observed<PaintStyle> style() {
    return style;
  }

  /** Where JavaFX has no 3D the CPU draws, whatever was chosen. */
  public Observed<Boolean> usesSubScene() {
    return options
        .renderer()
        .map(
            renderer ->
                renderer != Renderer.CPU && Platform.isSupported(ConditionalFeature.SCENE3D));
  }

  /** The presenter's type grows with the screen, so that it is the same size on any projector. */
  public void fitPresenterTo(boolean presenting, double width, double height) {
    presenterScale.set(
        presenting ? Decimal.snap(Math.max(1.2, Math.min(width / 900, height / 580)), 0.1) : 0);
  }

  /** A window's scene, which keeps to the theme and text size. */
  public Scene sceneOf(Parent root) {
    Observed.follow(() -> style(root, textScale.get()), theme(), textScale);
    // The root comes last: each change of style would match every node against every rule again.
    Scene scene = new Scene(new Group());
    scene.getStylesheets().add(STYLE_SHEET);
    scene.setRoot(root);
    theme().subscribe(now -> scene.setFill(FxColours.colour(Colour.BACKGROUND, now)));
    return scene;
  }

  /** A dialog takes its owner's style sheet by itself, and never the presenter's type. */
  void applyTo(DialogPane dialog) {
    style(dialog, options.textSize().get().scale());
  }

  private void style(Parent root, double scale) {
    root.setStyle("-fx-font-size: " + Decimal.rounded(BASE_FONT_PIXELS * scale, 1) + "px;");
    root.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("large-text"), scale >= Options.TextSize.LARGER.scale());
    root.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("high-contrast"), theme().get() == Theme.HIGH_CONTRAST);
  }
}
