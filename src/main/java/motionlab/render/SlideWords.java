package motionlab.render;

import java.awt.Graphics2D;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Presentation;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Decimal;

/** What a slide says besides its pictures, in the window and in print alike. */
public final class SlideWords {
  /** Of the stage's width. */
  public static final double SHARE_BESIDE = 0.42;

  private static final double GAP = 8;

  private SlideWords() {}

  /** Whether text or code stands alone, or beside the pictures. */
  public static boolean hasSide(Slide slide) {
    return slide.showsText() || slide.presentation().aside() == Presentation.Aside.CODE;
  }

  /** Returns how many of the rows of code that it was to scroll by it could. */
  public static int paintSide(
      Graphics2D graphics, SlideRun slideRun, Rect area, PaintStyle style, int scrolledRows) {
    Slide slide = slideRun.slide();
    if (!slide.showsText()) {
      return CodeListing.of(slide, slideRun.run()).paint(graphics, area, style, scrolledRows);
    }
    double margin = slide.hasLesson() ? GAP : 0.05 * area.width();
    Rect inside =
        new Rect(
            area.x() + margin, area.y() + GAP, area.width() - 2 * margin, area.height() - 2 * GAP);
    double largestSize = Math.min(area.height() / 13, area.width() / (slide.hasLesson() ? 15 : 24));
    RichText.paint(
        graphics, slide.presentation().text(), slide.settings(), largestSize, inside, style);
    return 0;
  }

  /** Paints all of them around the pictures, and returns the room that is left for those. */
  static Rect paintAround(
      Graphics2D graphics, SlideRun slideRun, boolean hidden, Rect whole, PaintStyle style) {
    Slide slide = slideRun.slide();
    Presentation words = slide.presentation();
    double top = whole.y();
    if (words.asks()) {
      top = paintLine(graphics, words.question(), Colour.TEXT, whole, top, style);
      top = paintLine(graphics, hidden ? "" : words.answer(), Colour.GREEN, whole, top, style);
    }
    if (words.aside() == Presentation.Aside.FORMULA) {
      String symbols = "```math\n" + slide.lesson().formulaSymbols() + "\n```";
      RichText.paint(
          graphics,
          symbols,
          slide.settings(),
          17,
          new Rect(whole.x() - 17, top, whole.width(), 36),
          style);
      String numbers =
          hidden ? "" : Decimal.typeset(slideRun.run().formula(slideRun.seconds()).text());
      top = paintLine(graphics, numbers, Colour.MUTED, whole, top + 30, style);
    }
    double side = hasSide(slide) ? SHARE_BESIDE * whole.width() : 0;
    if (side > 0) {
      paintSide(
          graphics,
          slideRun,
          new Rect(whole.right() - side + GAP, top, side - GAP, whole.bottom() - top),
          style,
          0);
    }
    return new Rect(whole.x(), top, whole.width() - side, whole.bottom() - top);
  }

  private static double paintLine(
      Graphics2D graphics, String text, Colour colour, Rect whole, double top, PaintStyle style) {
    return Prose.fit(
            text.replaceAll(Presentation.NOT_PRINTED, " "),
            17,
            true,
            new Rect(0, 0, whole.width(), whole.height() / 6))
        .paint(graphics, style.colour(colour), whole.x(), top);
  }
}
