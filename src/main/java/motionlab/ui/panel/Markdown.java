package motionlab.ui.panel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Screen;
import motionlab.picture.Theme;
import motionlab.render.Formulas;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import motionlab.ui.model.Threads;
import motionlab.ui.pictures.BitmapView;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;

/** Renders a lesson's Markdown as nodes. A block fenced as {@code math} is typeset. */
final class Markdown extends AbstractVisitor {
  private static final Parser PARSER = Parser.builder().build();
  private static final double FORMULA_PIXELS = 19;

  private final Lab lab;
  private final Settings settings;
  private final VBox blocks = Ui.styled(new VBox(), "markdown");
  private final Deque<String> styles = new ArrayDeque<>(List.of("prose"));
  private TextFlow paragraph = new TextFlow();

  private Markdown(Lab lab) {
    this.lab = lab;
    this.settings = lab.desk().current().lesson().defaults();
  }

  static VBox render(Lab lab, String source) {
    Markdown renderer = new Markdown(lab);
    PARSER.parse(source).accept(renderer);
    return renderer.blocks;
  }

  @Override
  public void visit(Paragraph node) {
    paragraph = new TextFlow();
    blocks.getChildren().add(paragraph);
    if (node.getParent() instanceof ListItem) {
      write("•  ");
    }
    visitChildren(node);
  }

  @Override
  public void visit(org.commonmark.node.Text node) {
    // No line break parts a name from its value.
    write(Decimal.typeset(node.getLiteral()).replace(" = ", "\u00a0=\u00a0"));
  }

  @Override
  public void visit(SoftLineBreak node) {
    write(" ");
  }

  @Override
  public void visit(Emphasis node) {
    within("emphasis", () -> visitChildren(node));
  }

  @Override
  public void visit(StrongEmphasis node) {
    within("strong", () -> visitChildren(node));
  }

  @Override
  public void visit(Code node) {
    within("code", () -> write(node.getLiteral()));
  }

  @Override
  public void visit(FencedCodeBlock node) {
    blocks
        .getChildren()
        .add(
            "math".equals(node.getInfo())
                ? formula(node.getLiteral())
                : Ui.wrapped(node.getLiteral().strip(), "code"));
  }

  private void within(String style, Runnable body) {
    styles.push(style);
    body.run();
    styles.pop();
  }

  private void write(String text) {
    paragraph.getChildren().add(Ui.styled(new Text(text), styles.toArray(String[]::new)));
  }

  /** Typeset off the UI thread, and shrunk if the panel is too narrow for it. */
  private Node formula(String latex) {
    ImageView view = new ImageView();
    view.setPreserveRatio(true);
    view.setAccessibleText(latex);
    HBox row = Ui.styled(new HBox(view), "formula");
    row.setMinWidth(0);
    Theme theme = lab.theme();
    double screenScale = Screen.getPrimary().getOutputScaleX();
    double pixels = FORMULA_PIXELS * lab.appearance().textScale().get() * screenScale;
    Threads.errand(
        () -> BitmapView.imageOf(Formulas.typeset(latex, settings, theme, pixels)),
        image -> {
          view.setImage(image);
          row.widthProperty()
              .subscribe(
                  width ->
                      view.setFitWidth(
                          Math.min(
                              image.getWidth() / screenScale,
                              Math.max(1, width.doubleValue() - 30))));
        },
        lab.notices()::fail);
    return row;
  }
}
