package motionlab.lessons.blend;

import static motionlab.lessons.blend.BlendLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import motionlab.math.CameraStack.Layer;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.text.Decimal;

/** The stack as a small table, top layer first, with a bar behind each row as long as its share. */
record StackDiagram(StackState stack, Rect area) {
  /** Narrower than this, there is room for the share alone. */
  private static final double NARROWEST_TABLE = 205;

  /** Where α, weight and share end, in text sizes from the right. */
  private static final List<Double> COLUMN_ENDS = List.of(7.0, 3.2, 0.0);

  List<Figure> figures() {
    List<Figure> figures = new ArrayList<>();
    figures.add(
        new Figure.Box(
            new Rect(area.x(), area.y(), area.width(), row(stack.depth()).bottom() + 2 - area.y()),
            Colour.BACKGROUND.faded(0.92),
            Colour.NONE,
            7));
    String kind = TEXT.get(stack.seamless() ? "diagram.seamless" : "classic");
    addRow(
        figures,
        0,
        kind,
        stack.seamless() ? Colour.CORRECTED : Colour.CLASSIC,
        List.of("α", TEXT.get("diagram.weight"), TEXT.get("diagram.share")));
    for (int row = 1; row <= stack.depth(); row++) {
      Layer layer = stack.layers().get(row - 1);
      ModeControls mode = ModeControls.of(layer.mode());
      double share = stack.share(layer.mode());
      Rect bar = row(row).inset(2);
      figures.add(new Figure.Box(bar, Colour.PANEL, Colour.NONE, 5));
      figures.add(
          new Figure.Box(
              new Rect(bar.x(), bar.y(), share * bar.width(), bar.height()),
              mode.colour().faded(0.4),
              Colour.NONE,
              5));
      addRow(
          figures,
          row,
          mode.label(),
          Colour.TEXT,
          Stream.of(layer.alpha(), layer.weight(), share)
              .map(value -> Decimal.fixed(value, 2))
              .toList());
    }
    return figures;
  }

  private void addRow(
      List<Figure> figures, int row, String name, Colour colour, List<String> cells) {
    Rect place = row(row);
    double size = Math.max(Figure.Label.SIZE, Math.min(0.5 * place.height(), place.width() / 16));
    Figure.Label label =
        Figure.Label.at(place.x() + size / 2, place.centreY(), name, colour).sized(size).strong();
    int firstColumn = area.width() < NARROWEST_TABLE ? 2 : 0;
    double room =
        place.width()
            - size * (COLUMN_ENDS.get(firstColumn) + (row == 0 && firstColumn == 0 ? 1.8 : 3.2));
    figures.add(label.sized(size * Math.max(0.6, Math.min(1, room / label.roughWidth()))));
    for (int column = firstColumn; column < cells.size(); column++) {
      Figure.Label cell =
          Figure.Label.at(
                  place.right() - size / 2 - COLUMN_ENDS.get(column) * size,
                  place.centreY(),
                  cells.get(column),
                  row == 0 ? Colour.MUTED : Colour.TEXT)
              .ending();
      figures.add(
          row == 0 ? cell.sized(Math.max(Figure.Label.SIZE, 0.8 * size)) : cell.sized(size));
    }
  }

  private Rect row(int row) {
    double height = (area.height() - 4) / (1 + ModeControls.ALL.size());
    return new Rect(area.x() + 2, area.y() + 2 + row * height, area.width() - 4, height);
  }
}
