package motionlab.ui.panel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import motionlab.code.Language;
import motionlab.lesson.Lesson;
import motionlab.lesson.Snippet;
import motionlab.slide.Slide;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import motionlab.ui.model.Threads;
import org.jspecify.annotations.Nullable;

/** Shows the Java that the lesson runs, and copies its method in other languages. */
final class CodeController {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>/\\*[\\s\\S]*?\\*/|//.*)|(?<keyword>\\b(?:public|private|static|final|class|record|enum|interface|return|new|if|else|for|while|switch|case|default|double|float|int|long|boolean|void|true|false|this|break)\\b)|(?<number>\\b\\d[\\d._]*(?:e-?\\d+)?[fL]?\\b)");

  private final Lab lab;
  private final ObservableValue<Boolean> showing;
  private @Nullable Lesson shown;

  @FXML private MenuButton copyAs;
  @FXML private ScrollPane scroller;
  @FXML private TextFlow code;

  CodeController(Lab lab, ObservableValue<Boolean> showing) {
    this.lab = lab;
    this.showing = showing;
  }

  @FXML
  void initialize() {
    lab.studio().onPrint(print -> update());
    showing.subscribe(now -> update());
  }

  private void update() {
    lab.studio()
        .latest()
        .filter(print -> showing.getValue() && print.order().slide().lesson() != shown)
        .ifPresent(
            print -> {
              Lesson lesson = print.order().slide().lesson();
              shown = lesson;
              Snippet snippet = print.slideRun().run().snippet();
              highlight(Language.JAVA.translate(snippet));
              copyAs
                  .getItems()
                  .setAll(
                      Arrays.stream(Language.values())
                          .filter(language -> language.suits(snippet))
                          .map(this::copyItem)
                          .toList());
            });
  }

  private MenuItem copyItem(Language language) {
    MenuItem item = new MenuItem(language.label());
    item.setOnAction(
        event -> {
          Slide slide = lab.desk().current();
          Threads.errand(
              () -> language.translate(slide.lesson().run(slide.settings()).snippet()),
              lab.notices()::copy,
              lab.notices()::fail);
        });
    return item;
  }

  private void highlight(String source) {
    List<Text> pieces = new ArrayList<>();
    Matcher token = TOKEN.matcher(source);
    int end = 0;
    while (token.find()) {
      pieces.add(Ui.styled(new Text(source.substring(end, token.start())), "prose"));
      pieces.add(
          Ui.styled(
              new Text(token.group()),
              Stream.of("comment", "keyword", "number")
                  .filter(kind -> token.group(kind) != null)
                  .findFirst()
                  .orElseThrow()));
      end = token.end();
    }
    pieces.add(Ui.styled(new Text(source.substring(end)), "prose"));
    code.getChildren().setAll(pieces);
    scroller.setVvalue(0);
  }
}
