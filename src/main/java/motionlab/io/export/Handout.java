package motionlab.io.export;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.exercise.Restrictions;
import motionlab.io.WholeFile;
import motionlab.picture.Rect;
import motionlab.render.PageFrame;
import motionlab.render.PaintTarget;
import motionlab.render.Prose;
import motionlab.render.SlidePainter;
import motionlab.render.raster.PaintStyle;
import motionlab.slide.Caption;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.slide.View;
import motionlab.text.Messages;
import motionlab.text.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A lecture on paper: three slides a page, each with room for writing.
 *
 * @param layout null for each slide's own
 * @param withNotes whether the teacher's notes and answers are printed too
 */
public record Handout(
    List<Slide> slides,
    Paper paper,
    View.@Nullable Layout layout,
    PaintStyle style,
    boolean withNotes) {
  private static final int SLIDES_A_PAGE = 3;
  private static final double PICTURE_WIDTH = 370;
  private static final double PICTURE_SCALE = 0.52;
  private static final double TEXT_SIZE = 8.5;
  private static final double RULE_SPACING = 20;

  public void writeTo(Path file, Progress progress) {
    Format.PDF.require(file);
    WholeFile.write(
        file,
        out -> {
          try (PdfWriter pdf = new PdfWriter(slides.get(0).heading())) {

            List<String> longNotes = new ArrayList<>();
            for (int first = 0; first < slides.size(); first += SLIDES_A_PAGE) {
              List<Integer> indices =
                  IntStream.range(first, Math.min(slides.size(), first + SLIDES_A_PAGE))
                      .boxed()
                      .toList();
              paper.addPage(
                  pdf,
                  Integer.toString(first / SLIDES_A_PAGE + 1),
                  page ->
                      indices.forEach(
                          index -> {
                            paintRow(page, index, longNotes);
                            progress.reached((index + 1.0) / slides.size());
                          }));
            }
            addNotePages(pdf, String.join("\n\n", longNotes));
            pdf.save(out);
          }
        });
  }

  /** Notes that the row has no room for are added to the long ones. */
  private void paintRow(Graphics2D page, int index, List<String> longNotes) {
    Slide slide = slides.get(index);
    Rect body = paper.body();
    double height = body.height() / SLIDES_A_PAGE;
    Rect row =
        new Rect(body.x(), body.y() + index % SLIDES_A_PAGE * height, body.width(), height - 8);
    String title = (index + 1) + ". " + (slide.hasLesson() ? slide.heading() : slide.title());
    try (PaintTarget target =
        Paper.part(page, new Rect(row.x() - 8, row.y() - 6, 0, 0), PICTURE_SCALE)) {
      Rect area =
          new PageFrame()
              .paint(
                  target.graphics(),
                  title,
                  "",
                  Caption.of(slide),
                  new Rect(
                      0,
                      0,
                      (PICTURE_WIDTH + 8) / PICTURE_SCALE,
                      (row.height() + 12) / PICTURE_SCALE),
                  style);
      new SlidePainter()
          .paintWithWords(
              target,
              SlideRun.of(slide),
              layout != null ? layout : slide.view().layout(),
              new SlidePainter.Extras(
                  false, true, Restrictions.printed(slide.presentation(), withNotes)),
              area,
              style);
    }
    double left = row.x() + PICTURE_WIDTH + 4;
    double y = row.y();
    String notes = withNotes ? slide.notes().strip() : "";
    Prose prose = Prose.wrap(notes, TEXT_SIZE, false, row.right() - left);
    if (y + prose.height() > row.bottom()) {
      longNotes.add(title + "\n" + notes);
      prose =
          Prose.wrap(
              Messages.COMMON.get("handout.notes-follow"), TEXT_SIZE, false, row.right() - left);
    }
    for (y = prose.paint(page, Color.BLACK, left, y) + RULE_SPACING;
        y < row.bottom();
        y += RULE_SPACING) {
      Paper.ruleLine(page, left, row.right(), y);
    }
  }

  private void addNotePages(PdfWriter pdf, String notes) throws IOException {
    Rect body = paper.body();
    Prose all = Prose.wrap(notes, 10, false, body.width());
    int linesAPage = (int) (body.height() / all.lineHeight());
    for (int first = 0; first < all.lines().size(); first += linesAPage) {
      Prose part =
          new Prose(
              all.lines().subList(first, Math.min(all.lines().size(), first + linesAPage)),
              all.font());
      paper.addPage(pdf, "", page -> part.paint(page, Color.BLACK, body.x(), body.y()));
    }
  }
}
