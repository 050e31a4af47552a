package motionlab.ui.common;

import java.util.HexFormat;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import motionlab.picture.Colour;
import motionlab.picture.Theme;

/** A picture's colours in JavaFX's terms. */
public final class FxColours {
  private FxColours() {}

  public static Color colour(Colour colour, Theme theme) {
    int argb = colour.argb(theme);
    return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255, (argb >>> 24) / 255.0);
  }

  /** Gives a node and its children the colour {@code -tint}, for the style sheet to use. */
  public static void tint(Node node, Colour colour, Theme theme) {
    node.setStyle("-tint: #" + HexFormat.of().toHexDigits(colour.argb(theme)).substring(2) + ";");
  }
}
