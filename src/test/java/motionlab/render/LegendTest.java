package motionlab.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import org.junit.jupiter.api.Test;

class LegendTest {
  @Test
  void aNameThatGoesOnFromAnotherNeverStandsUnderAThird() {
    Legend legend = new Legend(330, 13);
    legend.add((x, y) -> List.of(), "classic, 60 fps", Colour.TEXT, Set.of("a"), false);
    legend.add((x, y) -> List.of(), "corrected, 60 fps", Colour.TEXT, Set.of("b"), false);
    legend.add(null, "= corrected, 20 fps", Colour.TEXT, Set.of("c"), false);
    List<Plot.Name> names =
        legend.paint(
            Pixels.image(330, 99).createGraphics(),
            new Rect(0, 0, 330, 99),
            PaintStyle.of(Theme.LIGHT));
    assertThat(names.get(2).area().y())
        .isEqualTo(names.get(1).area().y())
        .isGreaterThan(names.get(0).area().y());
  }
}
