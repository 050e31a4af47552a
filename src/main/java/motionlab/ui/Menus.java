package motionlab.ui;

import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import motionlab.app.Renderer;
import motionlab.lesson.Lesson;
import motionlab.lessons.Catalogue;
import motionlab.picture.Theme;
import motionlab.slide.Slide;
import motionlab.ui.files.Documents;
import motionlab.ui.model.Appearance;
import motionlab.ui.model.Lab;

/** Builds the menu bar. */
record Menus(Lab lab, Commands commands, Documents documents) {
  void fill(MenuBar bar) {
    Menu file = menu("file", "new open");
    Menu recent = submenu("recent");
    file.getItems().addAll(recent, examples());
    file.getItems().addAll(items("- save save-as export - quit"));
    file.setOnShowing(
        event -> {
          recent
              .getItems()
              .setAll(
                  lab.preferences().recentFiles().stream()
                      .map(
                          path ->
                              item(
                                  path.getName() + "  –  " + path.getParent(),
                                  () -> documents.open(path.toPath())))
                      .toList());
          recent.setDisable(recent.getItems().isEmpty());
        });
    Menu edit = menu("edit", "undo redo - copy-chart copy-command - pin unpin reset");
    edit.getItems().get(0).disableProperty().bind(lab.desk().canUndo().map(can -> !can));
    edit.getItems().get(1).disableProperty().bind(lab.desk().canRedo().map(can -> !can));
    Menu lessons = menu("lesson", "play back forward rewind -");
    Catalogue.lessons()
        .forEach(
            lesson ->
                lessons
                    .getItems()
                    .add(
                        item(
                            lesson.title(),
                            () -> lab.desk().go(workspace -> workspace.visiting(lesson)))));
    bar.getMenus()
        .addAll(
            file,
            edit,
            lessons,
            menu(
                "slides",
                "add-slide edit-slide slide-up slide-down delete-slide - next previous - present hide"),
            view(),
            menu("help", "shortcuts about"));
  }

  private Menu examples() {
    Menu examples = submenu("examples");
    examples.getItems().add(item(Ui.TEXT.get("example.lecture"), documents::openExampleLecture));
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
                                  lab.desk()
                                      .arrange(
                                          workspace ->
                                              workspace.exploring(
                                                  Slide.fresh(lesson).with(settings.get()))))));
    }
    return examples;
  }

  private Menu view() {
    Appearance appearance = lab.appearance();
    Menu view = menu("view", "sidebar panel - larger smaller");
    CheckMenuItem reducedMotion = new CheckMenuItem(Ui.TEXT.get("menu.reduced-motion"));
    reducedMotion.selectedProperty().bindBidirectional(appearance.reducedMotion());
    view.getItems()
        .addAll(
            choices("theme", Theme.values(), appearance.theme()),
            reducedMotion,
            choices("renderer", Renderer.values(), appearance.renderer()));
    return view;
  }

  private <E extends Enum<E>> Menu choices(String id, E[] options, ObjectProperty<E> choice) {
    Menu menu = submenu(id);
    ToggleGroup group = new ToggleGroup();
    for (E option : options) {
      RadioMenuItem item = new RadioMenuItem(Ui.TEXT.get(id + "." + option.name()));
      item.setToggleGroup(group);
      item.setOnAction(event -> choice.set(option));
      choice.subscribe(chosen -> item.setSelected(chosen == option));
      menu.getItems().add(item);
    }
    return menu;
  }

  private Menu menu(String id, String commandIds) {
    Menu menu = submenu(id);
    menu.getItems().addAll(items(commandIds));
    return menu;
  }

  private static Menu submenu(String id) {
    return new Menu(Ui.TEXT.get("menu." + id));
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
