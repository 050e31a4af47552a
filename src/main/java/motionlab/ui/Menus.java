package motionlab.ui;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.stage.Screen;
import motionlab.app.Documents;
import motionlab.app.Observed;
import motionlab.app.Options;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.app.Start;
import motionlab.app.Value;
import motionlab.app.WorkspaceModel;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.picture.Theme;
import motionlab.slide.Slide;
import motionlab.text.Languages;
import motionlab.ui.common.UiText;

/** Builds the menu bar. */
record Menus(
    Commands commands,
    WorkspaceModel workspace,
    Documents documents,
    Options options,
    Preferences preferences,
    Consumer<String> changeLanguage) {
  void fill(MenuBar bar) {
    Menu edit = menu("edit", "undo redo - copy-chart copy-command - pin unpin reset");
    workspace.canUndo().subscribe(can -> edit.getItems().get(0).setDisable(!can));
    workspace.canRedo().subscribe(can -> edit.getItems().get(1).setDisable(!can));
    Menu lessons = menu("lesson", "play back forward rewind -");
    Catalogue.lessons()
        .forEach(
            lesson ->
                lessons
                    .getItems()
                    .add(item(lesson.title(), () -> workspace.go(work -> work.visiting(lesson)))));
    bar.getMenus().addAll(file(), edit, lessons, slides(), view(), menu("help", "shortcuts about"));
  }

  private Menu file() {
    Menu file = menu("file", "new open");
    Menu recent = submenu("recent");
    file.getItems().addAll(recent, examples());
    file.getItems()
        .addAll(items("- save save-as export - handout worksheets mark mark-zip - quit"));
    file.setOnShowing(
        event -> {
          recent
              .getItems()
              .setAll(
                  preferences.recentFiles().stream()
                      .map(
                          path ->
                              item(
                                  path.getName() + "  –  " + path.getParent(),
                                  () -> documents.open(path.toPath())))
                      .toList());
          recent.setDisable(recent.getItems().isEmpty());
        });
    return file;
  }

  private Menu examples() {
    Menu examples = submenu("examples");
    examples
        .getItems()
        .add(item(UiText.TEXT.get("example.lecture"), documents::openExampleLecture));
    for (Lesson lesson : Catalogue.lessons()) {
      lesson
          .examples()
          .forEach(
              (name, settings) ->
                  examples
                      .getItems()
                      .add(
                          item(
                              name,
                              () ->
                                  workspace.explore(
                                      Slide.fresh(lesson).with(settings.get()), Start.PLAYING))));
    }
    return examples;
  }

  private Menu slides() {
    Menu slides =
        menu(
            "slides",
            "add-slide add-text edit-slide slide-up slide-down delete-slide - next previous - present hide");
    Menu screens = submenu("screen");
    slides.getItems().add(screens);
    slides.setOnShowing(
        event -> {
          List<Screen> all = List.copyOf(Screen.getScreens());
          screens.setVisible(all.size() > 1);
          fillWithChoices(
              screens,
              IntStream.rangeClosed(0, all.size()).boxed().toList(),
              options.presenterScreen(),
              number ->
                  number == 0
                      ? UiText.TEXT.get("screen.other")
                      : UiText.TEXT.get(
                          "screen.numbered",
                          number,
                          all.get(number - 1).getBounds().getWidth(),
                          all.get(number - 1).getBounds().getHeight()));
        });
    return slides;
  }

  private Menu view() {
    Menu view = menu("view", "fill-scene fill-chart sidebar panel - larger smaller");
    CheckMenuItem reducedMotion = new CheckMenuItem(UiText.TEXT.get("menu.reduced-motion"));
    reducedMotion.setOnAction(event -> options.reducedMotion().set(reducedMotion.isSelected()));
    options.reducedMotion().subscribe(reducedMotion::setSelected);
    view.getItems()
        .addAll(
            choices(
                "theme", List.of(Theme.LIGHT, Theme.DARK, Theme.HIGH_CONTRAST), options.theme()),
            reducedMotion,
            choices("renderer", List.of(Renderer.values()), options.renderer()),
            languages());
    return view;
  }

  private Menu languages() {
    Menu menu = submenu("language");
    Value<String> language = new Value<>(Languages.current());
    language.subscribe(code -> fillWithChoices(menu, Languages.codes(), language, Languages::name));
    language.onChange(
        () -> {
          commands.run(() -> changeLanguage.accept(language.get()));
          language.set(Languages.current());
        });
    return menu;
  }

  private <T> Menu choices(String id, List<T> all, Value<T> choice) {
    Menu menu = submenu(id);
    Observed.follow(
        () -> fillWithChoices(menu, all, choice, option -> UiText.TEXT.get(id + "." + option)),
        choice);
    return menu;
  }

  private static <T> void fillWithChoices(
      Menu menu, List<T> all, Value<T> choice, Function<T, String> label) {
    ToggleGroup group = new ToggleGroup();
    menu.getItems()
        .setAll(
            all.stream()
                .map(
                    option -> {
                      RadioMenuItem item = new RadioMenuItem(label.apply(option));
                      item.setToggleGroup(group);
                      item.setSelected(option.equals(choice.get()));
                      // Later, since the choice fills this menu anew.
                      item.setOnAction(event -> Platform.runLater(() -> choice.set(option)));
                      return item;
                    })
                .toList());
  }

  private Menu menu(String id, String commandIds) {
    Menu menu = submenu(id);
    menu.getItems().addAll(items(commandIds));
    return menu;
  }

  private static Menu submenu(String id) {
    return new Menu(UiText.TEXT.get("menu." + id));
  }

  private List<MenuItem> items(String commandIds) {
    return Arrays.stream(commandIds.split(" "))
        .map(id -> id.equals("-") ? new SeparatorMenuItem() : commands.menuItem(id))
        .toList();
  }

  private MenuItem item(String label, Runnable action) {
    MenuItem item = new MenuItem(label);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> commands.run(action));
    return item;
  }
}
