package motionlab.cli;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import motionlab.app.LaunchRequest;
import motionlab.app.Renderer;
import motionlab.io.SetupFiles;
import motionlab.io.export.Export;
import motionlab.io.export.Framing;
import motionlab.io.export.Paper;
import motionlab.text.BadInput;
import motionlab.text.Choices;
import motionlab.text.Languages;
import motionlab.text.Messages;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code motionlab} command. By itself, it opens the window. */
@Command(name = "motionlab")
public final class CommandLineApp implements Callable<Integer> {
  static final Messages TEXT = Messages.COMMON.behind(CommandLineApp.class);
  private static final int BAD_INPUT = 2;
  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          OpenSubcommand.class,
          LessonsSubcommand.class,
          ExportSubcommand.class,
          WorksheetSubcommand.class,
          MarkSubcommand.class,
          CheckSubcommand.class);

  private final ToIntFunction<LaunchRequest> window;

  @Option(names = "--renderer", paramLabel = "auto|subscene|cpu", scope = ScopeType.INHERIT)
  @Nullable Renderer renderer;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT)
  boolean help;

  @Option(names = "--language", paramLabel = "en|ko|ru", scope = ScopeType.INHERIT)
  @Nullable String language;

  @Option(names = "--version", versionHelp = true)
  boolean version;

  private CommandLineApp(ToIntFunction<LaunchRequest> window) {
    this.window = window;
  }

  /**
   * Runs a command and returns its exit code.
   *
   * @param window opens the window, and returns an exit code once it has closed
   */
  public static int run(
      List<String> arguments,
      ToIntFunction<LaunchRequest> window,
      PrintWriter out,
      PrintWriter err) {
    try {
      useLanguageNamedIn(arguments);
      arguments.stream()
          .filter(CommandLineApp::isGarbled)
          .findFirst()
          .ifPresent(
              garbled -> {
                throw BadInput.encoding(garbled);
              });
    } catch (BadInput e) {
      err.println("motionlab: " + e.getMessage());
      return BAD_INPUT;
    }
    if (arguments.indexOf("export") == 0) {
      Export.loadInBackground();
    }
    CommandLine line = new CommandLine(new CommandLineApp(window));
    // Reading a subcommand's options takes a while, so one that is named comes alone.
    List<Class<?>> named =
        SUBCOMMANDS.stream()
            .filter(one -> arguments.indexOf(one.getAnnotation(Command.class).name()) == 0)
            .toList();
    (named.isEmpty() ? SUBCOMMANDS : named).forEach(line::addSubcommand);
    line.setResourceBundle(TEXT.bundle())
        .setOut(out)
        .setErr(err)
        .registerConverter(Renderer.class, typed -> Choices.parse(Renderer.class, typed))
        .registerConverter(Paper.class, typed -> Choices.parse(Paper.class, typed))
        .registerConverter(
            Framing.Backdrop.class, typed -> Choices.parse(Framing.Backdrop.class, typed))
        .setExpandAtFiles(false);
    line.getCommandSpec()
        .version(
            "Motion Lab "
                + Objects.requireNonNullElse(
                    CommandLineApp.class.getPackage().getImplementationVersion(),
                    "(not packaged)"));
    line.setParameterExceptionHandler(
        (problem, words) -> {
          err.println("motionlab: " + describe(problem));
          err.println(
              TEXT.get("see-help", problem.getCommandLine().getCommandSpec().qualifiedName()));
          return BAD_INPUT;
        });
    line.setExecutionExceptionHandler(
        (problem, command, parsed) -> {
          Exception refusal =
              problem instanceof InvalidPathException path ? BadInput.path(path) : problem;
          if (!(refusal instanceof BadInput)) {
            throw problem;
          }
          err.println("motionlab: " + refusal.getMessage());
          return BAD_INPUT;
        });
    // A file manager starts the application with nothing but the file's name.
    boolean bareFile =
        arguments.size() == 1
            && arguments.get(0).toLowerCase(Locale.ROOT).endsWith("." + SetupFiles.EXTENSION);
    int code =
        line.execute(
            (bareFile ? List.of("open", arguments.get(0)) : arguments).toArray(String[]::new));
    out.flush();
    err.flush();
    return code;
  }

  /**
   * Java decodes arguments by the system's encoding. What that lacks arrives as U+FFFD, or on
   * Windows as a word of question marks.
   */
  private static boolean isGarbled(String argument) {
    return argument.indexOf('\ufffd') >= 0
        || (SystemUtils.IS_OS_WINDOWS
            && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
            && !argument.contains(";")
            && argument.matches("(?s)(.*[\\s=\\\\/])?\\?{2,}.*"));
  }

  /** The parser's own messages are in English only. */
  private static String describe(CommandLine.ParameterException problem) {
    if (problem.getCause() instanceof BadInput refusal && problem.getArgSpec() != null) {
      return refusal.about(nameOf(problem.getArgSpec())).getMessage();
    }
    if (problem instanceof CommandLine.UnmatchedArgumentException unmatched) {
      String word = BadInput.quote(unmatched.getUnmatched().get(0));
      return unmatched.getSuggestions().stream()
          .findFirst()
          .map(nearest -> TEXT.get("unknown-near", word, nearest))
          .orElse(TEXT.get("unknown-word", word));
    }
    if (problem instanceof CommandLine.MissingParameterException missing) {
      return TEXT.get(
          "missing",
          missing.getMissing().stream()
              .map(CommandLineApp::nameOf)
              .collect(Collectors.joining(", ")));
    }
    return problem instanceof CommandLine.OverwrittenOptionException twice
        ? TEXT.get("twice", nameOf(twice.getOverwritten()))
        : String.valueOf(problem.getMessage());
  }

  private static String nameOf(CommandLine.Model.ArgSpec argument) {
    return argument instanceof CommandLine.Model.OptionSpec option
        ? option.longestName()
        : argument.paramLabel();
  }

  /** Before the parser is made, whose help and complaints are to be in it too. */
  private static void useLanguageNamedIn(List<String> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).startsWith("--language=")) {
        Languages.use(arguments.get(i).substring("--language=".length()));
      } else if (arguments.get(i).equals("--language") && i + 1 < arguments.size()) {
        Languages.use(arguments.get(i + 1));
      }
    }
  }

  @Override
  public Integer call() {
    return open(LaunchRequest.lastState(renderer));
  }

  int open(LaunchRequest request) {
    return window.applyAsInt(request);
  }
}
