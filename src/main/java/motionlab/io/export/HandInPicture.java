package motionlab.io.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import motionlab.exercise.Assignment;
import motionlab.exercise.HandIn;
import motionlab.io.HandInJson;
import motionlab.io.WholeFile;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Rect;
import motionlab.picture.Theme;
import motionlab.render.PageFrame;
import motionlab.render.PaintTarget;
import motionlab.render.Prose;
import motionlab.render.SlidePainter;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.SlideRun;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/**
 * One PNG that shows a task, its seed, the student's name and answer and the verdict, and carries
 * them.
 */
public final class HandInPicture {
  private static final Size SIZE = new Size(1600, 900);
  private static final double TEXT_WIDTH = 290;
  private static final int MOST_ANSWER_LINES = 9;

  private HandInPicture() {}

  public static void write(HandIn handIn, Path file) {
    Assignment task = handIn.assignment();
    Messages text = task.lesson().text();
    boolean passes = handIn.mark().passes();
    PaintStyle style = PaintStyle.of(Theme.LIGHT);
    BufferedImage image = Pixels.image(SIZE.width(), SIZE.height());
    try (PaintTarget target = PaintTarget.of(image, SIZE.pixelsPerPoint(), style)) {
      Graphics2D graphics = target.graphics();
      Rect area = new PageFrame().paint(graphics, task.title(), "", "", SIZE.page(), style);
      double y =
          Prose.wrap(
                  (handIn.student() + "\n" + text.get("sheet.seed", task.seed())).strip(),
                  14,
                  true,
                  TEXT_WIDTH)
              .paint(graphics, style.colour(Colour.TEXT), area.x(), area.y() + 4);
      y =
          Prose.wrap(Decimal.typeset(task.task().prompt()), 12, false, TEXT_WIDTH)
              .paint(graphics, style.colour(Colour.MUTED), area.x(), y + 8);
      Prose answer = Prose.wrap(Decimal.typeset(handIn.answerInWords()), 14, false, TEXT_WIDTH);
      y =
          new Prose(answer.lines().stream().limit(MOST_ANSWER_LINES).toList(), answer.font())
              .paint(graphics, style.colour(Colour.TEXT), area.x(), y + 10);
      Prose.wrap(text.get(passes ? "hand-in.passes" : "hand-in.fails"), 20, true, TEXT_WIDTH)
          .paint(
              graphics, style.colour(passes ? Colour.GREEN : Colour.VERMILION), area.x(), y + 10);
      SlideRun run = SlideRun.of(handIn.slide());
      // A wrong number must not earn a look at the right one.
      Chart chart =
          task.blanks().isEmpty()
              ? task.restrictions().chartOf(run)
              : passes ? run.chart() : task.unnumberedChart();
      SlidePainter.paintChart(
          target,
          chart,
          new Rect(
              area.x() + TEXT_WIDTH + 12, area.y(), area.width() - TEXT_WIDTH - 12, area.height()),
          style);
    }
    WholeFile.write(file, out -> PngWriter.write(image, SIZE, HandInJson.text(handIn), out));
  }
}
