package motionlab.lessons.blend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import motionlab.math.CameraStack.Layer;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** The stack as a small table, top layer first, with a bar behind each row as long as its share. */
record StackDiagram(StackState stack, double x, double y) {
  private static final double WIDTH = 216;
  private static final double ROW_HEIGHT = 18;
  private static final double PADDING = 4;

  /** Where the columns of α, weight and share end. */
  private static final List<Integer> COLUMN_ENDS = List.of(110, 162, 208);

  Rect area() {
    return new Rect(x, y, WIDTH, ROW_HEIGHT * (stack.layers().size() + 1) + 2 * PADDING);
  }

  List<Figure> figures() {
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure.Box(area(), Colour.BACKGROUND.faded(0.92), Colour.GRID, 6));
    Messages text = BlendLesson.TEXT;
    addRow(
        figures,
        0,
        Figure.Label.at(
            x + 8,
            middleOf(0),
            text.get(stack.seamless() ? "diagram.seamless" : "classic"),
            stack.seamless() ? Colour.CORRECTED : Colour.CLASSIC),
        List.of("α", text.get("diagram.weight"), text.get("diagram.share")),
        Colour.MUTED);
    for (int i = 0; i < stack.layers().size(); i++) {
      Layer layer = stack.layers().get(i);
      ModeControls mode = ModeControls.of(layer.mode());
      double share = stack.share(layer.mode());
      figures.add(
          new Figure.Box(
              new Rect(
                  x + PADDING,
                  middleOf(i + 1) - ROW_HEIGHT / 2 + 1,
                  share * (WIDTH - 2 * PADDING),
                  ROW_HEIGHT - 2),
              mode.colour().faded(0.22),
              Colour.NONE,
              3));
      addRow(
          figures,
          i + 1,
          Figure.Label.at(x + 8, middleOf(i + 1), mode.name(), mode.colour()).strong(),
          Stream.of(layer.alpha(), layer.weight(), share)
              .map(value -> Decimal.fixed(value, 2))
              .toList(),
          Colour.TEXT);
    }
    return figures;
  }

  private void addRow(
      List<Figure> figures, int row, Figure name, List<String> cells, Colour colour) {
    figures.add(name);
    for (int column = 0; column < cells.size(); column++) {
      figures.add(
          Figure.Label.at(x + COLUMN_ENDS.get(column), middleOf(row), cells.get(column), colour)
              .ending());
    }
  }

  private double middleOf(int row) {
    return y + PADDING + ROW_HEIGHT * (row + 0.5);
  }
}
