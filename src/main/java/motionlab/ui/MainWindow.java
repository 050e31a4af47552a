package motionlab.ui;

import static java.util.Objects.requireNonNull;
import static motionlab.app.Mode.Right.COPY;
import static motionlab.app.Mode.Right.PRESENT;
import static motionlab.app.Mode.Right.SLIDES;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import motionlab.app.AppModel;
import motionlab.app.Autosaver;
import motionlab.app.Background;
import motionlab.app.Derived;
import motionlab.app.FilePicker;
import motionlab.app.Highlight;
import motionlab.app.LaunchRequest;
import motionlab.app.Mode;
import motionlab.app.Notices;
import motionlab.app.Observed;
import motionlab.app.Options;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.app.SavedState;
import motionlab.app.SourceFile;
import motionlab.app.Subject;
import motionlab.app.Value;
import motionlab.app.WorkspaceModel;
import motionlab.io.export.Framing;
import motionlab.io.export.Size;
import motionlab.render.Fonts;
import motionlab.slide.OpenCommand;
import motionlab.ui.common.Appearance;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Fxml;
import motionlab.ui.common.TextCopier;
import motionlab.ui.common.UiText;
import motionlab.ui.common.ValueField;
import motionlab.ui.controls.ControlState;
import motionlab.ui.controls.ControlsController;
import motionlab.ui.controls.PresenterBarController;
import motionlab.ui.controls.WidgetViews;
import motionlab.ui.files.DialogPrompts;
import motionlab.ui.files.ExportDialog;
import motionlab.ui.files.HandoutController;
import motionlab.ui.files.MarksWindow;
import motionlab.ui.files.SystemFilePicker;
import motionlab.ui.files.WorksheetController;
import motionlab.ui.panel.AsideController;
import motionlab.ui.panel.ChallengeController;
import motionlab.ui.panel.CodeController;
import motionlab.ui.panel.ExplainTab;
import motionlab.ui.panel.FormulaStrip;
import motionlab.ui.panel.FrameTab;
import motionlab.ui.panel.Markdown;
import motionlab.ui.panel.PanelController;
import motionlab.ui.panel.SlideController;
import motionlab.ui.panel.StepsController;
import motionlab.ui.panel.TableTab;
import motionlab.ui.pictures.StageController;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** Builds the window on the application: the one place that hands each controller what it uses. */
public final class MainWindow {
  private final Stage stage;
  private final AppModel app;
  private final Appearance appearance;
  private final Dialogs dialogs;
  private final Commands commands;
  private final PlayKeys playKeys;
  private final Value<Highlight> highlight = new Value<>(Highlight.NONE);
  private final Value<Boolean> notesShown = new Value<>(false);
  private final Observed<ControlState> controlState;
  private final WidgetViews widgetViews;
  private final StageController pictures;
  private final PanelController panel;
  private final MainController frame;
  private final PresenterScreens screens;

  /**
   * @param picker null for the system's own
   */
  MainWindow(
      Stage stage,
      Preferences preferences,
      Options options,
      Autosaver autosaver,
      Notices notices,
      @Nullable FilePicker picker,
      Consumer<String> changeLanguage) {
    this.stage = stage;
    Thread.currentThread().setUncaughtExceptionHandler((thread, problem) -> notices.fail(problem));
    Appearance.install(options.theme());
    appearance = new Appearance(options);
    dialogs = new Dialogs(stage, appearance);
    app =
        AppModel.of(
            preferences,
            options,
            autosaver,
            notices,
            new Background(Platform::runLater, Background::thread, notices),
            new DialogPrompts(dialogs, notices),
            picker != null ? picker : new SystemFilePicker(dialogs, preferences));
    WorkspaceModel workspace = app.workspace();
    commands = new Commands(workspace.mode(), notices, app.play());
    playKeys = new PlayKeys(app.play(), commands);
    controlState = ControlState.of(workspace, app.playback(), highlight, options.theme());
    Value<Boolean> closed = new Value<>(false);
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.set(true));
    widgetViews =
        new WidgetViews(
            workspace,
            app.playback(),
            app.background(),
            slot -> notices.guard(() -> app.documents().openModel(slot)),
            new TextCopier(notices),
            closed);
    pictures =
        new StageController(
            workspace,
            app.playback(),
            app.play(),
            new StageController.Painting(
                app.background(), appearance, highlight, app.runs().failed()),
            commands);
    Derived derived = new Derived(app.playback().moment(), app.background());
    Function<Observed<Boolean>, FormulaStrip> formula =
        showing -> new FormulaStrip(derived, app.playback(), highlight, options.theme(), showing);
    panel = new PanelController(workspace, appearance.textScale(), formula);
    frame = new MainController(workspace, appearance.textScale(), commands);
    screens =
        new PresenterScreens(stage, workspace, options.presenterScreen(), this::teacherWindow);
    addTabs(derived);
    addCommands();

    AsideController aside =
        new AsideController(
            workspace, new Markdown(appearance, app.background()), formula, notesShown);
    stage.setScene(
        sceneOf(
            appearance,
            Fxml.load(
                "main",
                frame,
                pictures,
                panel,
                aside,
                new SidebarController(
                    workspace,
                    app.steps().finishedLessons(),
                    commands,
                    new Thumbnails(app.background(), workspace.dragging())),
                new ControlsController(controlState, frame.showsControls(), widgetViews, commands),
                new TimelineController(workspace, app.playback(), commands),
                new PresenterBarController(controlState, workspace.presenting(), widgetViews),
                new NoticeController(notices))));

    new Menus(commands, workspace, app.documents(), options, preferences, changeLanguage)
        .fill(frame.menuBar());
    followApplication();
    stage
        .getIcons()
        .add(new Image(requireNonNull(MainWindow.class.getResource("icon.png")).toExternalForm()));
  }

  public AppModel app() {
    return app;
  }

  public Appearance appearance() {
    return appearance;
  }

  public StageController pictures() {
    return pictures;
  }

  Commands commands() {
    return commands;
  }

  PresenterScreens screens() {
    return screens;
  }

  public void show(LaunchRequest request) {
    show(request, WindowPlacement.first());
  }

  void show(LaunchRequest request, WindowPlacement placement) {
    // A lesson is set before the first picture; a file waits, since it may need a question.
    Subject subject = request.subject();
    boolean mayAsk =
        subject != null
            && subject.kind() == Subject.Kind.SETUP
            && app.workspace().state().get().unsaved();
    if (!mayAsk) {
      app.start(request);
    }
    placement.applyTo(stage);

    stage.show();
    if (mayAsk) {
      Platform.runLater(() -> app.start(request));
    }
  }

  public Stage stage() {
    return stage;
  }

  void open(List<Path> files) {
    commands.run(() -> app.open(files));
  }

  private void addTabs(Derived derived) {
    Markdown markdown = new Markdown(appearance, app.background());
    panel.add("explain", showing -> new ExplainTab(app.workspace().slide(), markdown, showing));
    panel.add("frame", showing -> new FrameTab(derived, highlight, appearance.theme(), showing));
    panel.add("steps", showing -> Fxml.load("steps", new StepsController(app.steps(), markdown)));
    panel.add(
        "challenge",
        showing ->
            Fxml.load(
                "challenge",
                new ChallengeController(
                    app.challenges(),
                    () ->
                        commands.run(
                            () -> app.classwork().saveHandIn(app.challenges().handIn())))));
    panel.add("table", showing -> new TableTab(app.playback(), appearance.textScale(), showing));
    panel.add(
        "code",
        showing ->
            Fxml.load(
                "code",
                new CodeController(
                    app.workspace(), derived, new TextCopier(app.notices()), showing)));
    panel.add(
        "slide", showing -> Fxml.load("slide", new SlideController(app.workspace(), showing)));
    app.workspace()
        .mode()
        .map(Object::getClass)
        .subscribe(
            kind -> {
              if (kind != Mode.Editing.class) {
                // Closed for presenting, or Explain would show the class the notes afterwards.
                panel.open(
                    kind == Mode.InSteps.class
                        ? "steps"
                        : kind == Mode.InChallenge.class ? "challenge" : "");
              }
            });
  }

  private void addCommands() {
    WorkspaceModel workspace = app.workspace();
    ExportDialog export =
        new ExportDialog(
            dialogs, app.exports(), app.preferences(), app.background(), app.notices());
    AppCommands.addFiles(commands, app.documents());
    commands.add(
        "export",
        "Shortcut+E",
        () -> {
          app.playback().stop();
          export.show(
              workspace.current(),
              workspace.mode().get().allows(SLIDES) ? workspace.work().get().slides() : List.of(),
              view -> workspace.change(slide -> slide.with(view), null));
        },
        COPY);
    commands.add(
        "handout",
        "",
        () ->
            HandoutController.show(
                dialogs, app.classwork(), workspace.work().get().slidesOrLesson()),
        SLIDES,
        COPY);
    commands.add(
        "worksheets",
        "",
        () -> WorksheetController.show(dialogs, app.classwork(), workspace.current().lesson()),
        SLIDES,
        COPY);
    commands.add("mark", "", app.classwork()::mark, SLIDES);
    commands.add("mark-zip", "", app.classwork()::markZip, SLIDES);
    // On a Mac the system sends the window its own request for this key.
    commands.add(
        "quit",
        SystemUtils.IS_OS_MAC ? "" : "Shortcut+Q",
        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    commands.add(
        "copy-chart",
        "Shortcut+Shift+C",
        () ->
            export.copy(
                workspace.current(),
                new Framing(Framing.Pictures.CHART, Size.SLIDE, Framing.Backdrop.LIGHT, false)),
        COPY);
    commands.add(
        "copy-command",
        "Shortcut+Shift+L",
        () ->
            new TextCopier(app.notices())
                .accept(app.documents().commandLine(OpenCommand.Shell.here())),
        COPY);
    AppCommands.addLesson(commands, workspace, app.playback());
    AppCommands.addSlides(
        commands,
        workspace,
        () -> {
          panel.open("slide");
          // A tab that has only just been built has no fields in the scene until it is styled.
          stage.getScene().getRoot().applyCss();
          stage.getScene().lookup("#slide-title").requestFocus();
        });
    commands.add("all-controls", "C,Shift+F3", frame::toggleAllControls, PRESENT);
    // With a screen of their own, the teacher has the notes there.
    commands.add(
        "notes",
        "N,F3",
        () -> notesShown.update(shown -> !shown && !screens.hasTeacherScreen()),
        PRESENT);
    commands.add("sidebar", "Shortcut+B", frame::toggleSidebar);
    commands.add("panel", "Shortcut+J", panel::toggle);
    commands.add("next-region", "F6", () -> frame.focusRegion(1));
    commands.add("previous-region", "Shift+F6", () -> frame.focusRegion(-1));
    commands.add(
        "larger",
        "Shortcut+Equals,Shortcut+Page Up,Shortcut+Plus,Shortcut+Add",
        () -> app.options().stepTextSize(1));
    commands.add(
        "smaller",
        "Shortcut+Minus,Shortcut+Page Down,Shortcut+Subtract",
        () -> app.options().stepTextSize(-1));
    commands.add(
        "shortcuts",
        "F1",
        () -> ShortcutSheet.show(dialogs, workspace.current().lesson(), commands.keys()));
    commands.add("about", "", () -> AboutSheet.show(dialogs));
  }

  private Scene sceneOf(Appearance look, Parent root) {
    Scene scene = look.sceneOf(root);
    new Keys(commands, app.workspace(), app.playback(), playKeys, app.notices()).listenTo(scene);
    new Pointer(app.workspace(), app.playback(), this::open).listenTo(scene);
    return scene;
  }

  private Stage teacherWindow() {
    WorkspaceModel workspace = app.workspace();
    Stage window = new Stage();
    window.setTitle(UiText.TEXT.get("teacher.window"));
    window.getIcons().setAll(stage.getIcons());
    window.setScene(
        sceneOf(
            new Appearance(app.options()),
            Fxml.load(
                "teacher",
                new TeacherController(workspace, app.background(), commands),
                new ControlsController(controlState, workspace.presenting(), widgetViews, commands),
                new TimelineController(workspace, app.playback(), commands))));
    return window;
  }

  private void followApplication() {
    WorkspaceModel workspace = app.workspace();
    PlaybackTimer.drive(app.playback());
    screens.follow();
    app.classwork()
        .marks()
        .subscribe(
            latest ->
                latest.ifPresent(
                    marks ->
                        MarksWindow.show(
                            stage,
                            new Appearance(app.options()),
                            marks,
                            handIn -> commands.run(() -> app.challenges().open(handIn)))));
    Scene scene = stage.getScene();
    Runnable fit =
        () ->
            appearance.fitPresenterTo(
                workspace.presenting().get(), scene.getWidth(), scene.getHeight());
    List.of(scene.widthProperty(), scene.heightProperty())
        .forEach(side -> side.subscribe((was, now) -> fit.run()));
    workspace.presenting().onChange(fit);
    workspace
        .visit()
        .onChange(
            () -> {
              highlight.set(Highlight.NONE);
              notesShown.set(false);
            });
    workspace.state().map(MainWindow::title).subscribe(stage::setTitle);
    app.options()
        .renderer()
        .subscribe(
            renderer -> {
              if (renderer == Renderer.SUBSCENE && !appearance.usesSubScene().get()) {
                app.notices().warn(UiText.TEXT.get("notice.no-3d"));
              }
            });
    workspace
        .slide()
        .map(slide -> slide.heading() + slide.notes() + slide.presentation().text())
        .subscribe(words -> app.notices().guard(() -> Fonts.requireGlyphs(words)));
    stage.iconifiedProperty().subscribe(app.playback()::setOutOfSight);
    stage
        .focusedProperty()
        .subscribe(
            (was, focused) -> {
              if (focused) {
                app.documents().checkSource();
              }
            });
    stage.setOnCloseRequest(
        event -> {
          ValueField.commitTyping(scene);
          if (!app.mayClose()) {
            event.consume();
          }
        });
    stage.setOnHiding(
        event -> {
          ValueField.commitTyping(scene);
          app.playback().setOutOfSight(true);
        });
  }

  private static String title(SavedState state) {
    SourceFile source = state.source();
    String name =
        source != null ? source.name() : state.unsaved() ? UiText.TEXT.get("untitled") : "";
    return (state.unsaved() ? "*" : "")
        + (name.isEmpty() ? "" : name + " – ")
        + UiText.TEXT.get("app");
  }
}
