package motionlab.ui.panel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import javafx.stage.Window;
import motionlab.app.Background;
import motionlab.lesson.Lesson;
import motionlab.picture.Theme;
import motionlab.render.Formulas;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.ui.common.Appearance;
import motionlab.ui.common.BitmapView;
import motionlab.ui.common.Nodes;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListItem;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Renders a lesson's Markdown as nodes. A block fenced as {@code math} is typeset, and what follows
 * a heading is folded under it.
 */
public record Markdown(Appearance appearance, Background background) {
  private static final double FORMULA_PIXELS = 19;

  VBox render(Lesson lesson, String source) {
    Visitor visitor = new Visitor(this, lesson.defaults());
    Parser.builder().build().parse(source).accept(visitor);
    return visitor.page;
  }

  /** Typeset off the UI thread, and shrunk if the panel is too narrow for it. */
  Node formula(String latex, Settings settings) {
    ImageView view = new ImageView();
    view.setPreserveRatio(true);
    view.setAccessibleText(latex);
    HBox row = Nodes.styled(new HBox(view), "formula");
    row.setMinWidth(0);
    Theme theme = appearance.theme().get();
    double pixels = FORMULA_PIXELS * appearance.textScale().get();
    // The window's own scale, which need not be the primary screen's.
    row.sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::renderScaleXProperty)
        .subscribe(
            scale -> {
              if (scale != null) {
                background.run(
                    () ->
                        BitmapView.imageOf(
                            Formulas.typeset(latex, settings, theme, pixels * scale.doubleValue())),
                    image -> {
                      view.setImage(image);
                      view.fitWidthProperty()
                          .bind(
                              Bindings.min(
                                  image.getWidth() / scale.doubleValue(),
                                  Bindings.max(1, row.widthProperty().subtract(30))));
                    });
              }
            });
    return row;
  }

  private static final class Visitor extends AbstractVisitor {
    private final Markdown markdown;
    private final Settings settings;
    private final VBox page = Nodes.styled(new VBox(), "markdown");
    private final Deque<String> styles = new ArrayDeque<>(List.of("prose"));
    private VBox blocks = page;
    private TextFlow paragraph = new TextFlow();

    Visitor(Markdown markdown, Settings settings) {
      this.markdown = markdown;
      this.settings = settings;
    }

    @Override
    public void visit(Heading node) {
      VBox folded = Nodes.styled(new VBox(), "folded");
      ToggleButton fold =
          Nodes.styled(
              new ToggleButton(((Text) node.getFirstChild()).getLiteral()), "flat", "fold");
      fold.selectedProperty()
          .subscribe(
              open -> {
                fold.setGraphic(new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
                page.getChildren().remove(folded);
                if (open) {
                  page.getChildren().add(page.getChildren().indexOf(fold) + 1, folded);
                }
              });
      page.getChildren().add(fold);
      blocks = folded;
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
    public void visit(Text node) {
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
                  ? markdown.formula(node.getLiteral(), settings)
                  : Nodes.wrapped(node.getLiteral().strip(), "code"));
    }

    private void within(String style, Runnable body) {
      styles.push(style);
      body.run();
      styles.pop();
    }

    private void write(String text) {
      paragraph
          .getChildren()
          .add(Nodes.styled(new javafx.scene.text.Text(text), styles.toArray(String[]::new)));
    }
  }
}
