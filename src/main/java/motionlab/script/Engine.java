package motionlab.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import motionlab.text.Resources;

/**
 * An engine, as its file under {@code engines} describes it. The file's {@code //! key value} lines
 * are its facts, and the rest is its library, in the script language. It adds to the files that it
 * names under {@code includes}, and replaces what it defines again.
 */
public final class Engine {
  /** In the order in which code is tested for their signs. */
  private static final List<String> IDS =
      List.of("godot", "unreal", "unity", "phaser", "three.js", "p5", "plain");

  /** What a user can ask for. */
  public static final List<String> CHOICES =
      Stream.concat(Stream.of(Script.AUTO), IDS.stream()).toList();

  private static final int MOST_NAMES_KEPT = 2_000;
  private static final Pattern FACT = Pattern.compile("(?m)^//! (\\S+) *(.*?)\\r?$");
  private static final Map<String, Engine> ENGINES = new ConcurrentHashMap<>();
  private static final Map<String, List<Node>> FILES = new ConcurrentHashMap<>();

  private final String id;
  private final List<String> files = new ArrayList<>();
  private final Map<String, String> facts = new HashMap<>();
  private final Map<String, Double> numbers = new ConcurrentHashMap<>();
  private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();
  private final Map<String, Map<String, Boolean>> listed = new ConcurrentHashMap<>();

  /** Filled when it is first run, with its functions and variables under the empty name. */
  private final Map<String, Shape> classes = new HashMap<>();

  private Engine(String id) {
    this.id = id;
    include(id);
  }

  static Engine named(String id) {
    return ENGINES.computeIfAbsent(id, Engine::new);
  }

  /** The code has no comments or strings. */
  static Engine of(String code, Syntax syntax) {
    return syntax == Syntax.GDSCRIPT
        ? named("godot")
        : IDS.stream()
            .map(Engine::named)
            .filter(engine -> engine.pattern("signs").matcher(code).find())
            .findFirst()
            .orElse(named("plain"));
  }

  private static String source(String file) {
    return Resources.read(Engine.class, "engines/" + file.replace(".js", "") + ".txt");
  }

  private void include(String file) {
    Map<String, String> own = new HashMap<>();
    FACT.matcher(source(file))
        .results()
        .forEach(line -> own.merge(line.group(1), line.group(2), String::concat));
    if (own.containsKey("includes")) {
      include(own.get("includes"));
    }
    // A value that starts with | lengthens the list that it inherits.
    own.forEach((key, value) -> facts.put(key, value.startsWith("|") ? fact(key) + value : value));
    files.add(file);
  }

  String id() {
    return id;
  }

  String fact(String key) {
    return facts.getOrDefault(key, "");
  }

  double number(String key) {
    return numbers.computeIfAbsent(
        key,
        name -> {
          String[] fraction = (fact(name) + "/1").split("/", -1);
          return Double.parseDouble(fraction[0]) / Double.parseDouble(fraction[1]);
        });
  }

  Pattern pattern(String key) {
    return patterns.computeIfAbsent(key, name -> Pattern.compile(facts.getOrDefault(name, "(?!)")));
  }

  /** Whether a name is among those that a fact lists. */
  boolean lists(String key, String name) {
    // Each keystroke asks about nearly the same names again.
    Map<String, Boolean> known = listed.computeIfAbsent(key, any -> new ConcurrentHashMap<>());
    if (known.size() > MOST_NAMES_KEPT) {
      known.clear();
    }
    return name.length() > Budget.LONGEST_TEXT
        ? pattern(key).matcher(name).matches()
        : known.computeIfAbsent(name, any -> pattern(key).matcher(name).matches());
  }

  synchronized Map<String, Shape> classes() {
    if (classes.isEmpty()) {
      List<List<Node>> parsed =
          files.stream().map(file -> FILES.computeIfAbsent(file, Engine::parse)).toList();
      Map<String, List<Node>> definitions = new LinkedHashMap<>();
      parsed.stream()
          .flatMap(List::stream)
          .filter(node -> node.is(Kind.CLASS))
          .forEach(one -> definitions.computeIfAbsent(one.text, key -> new ArrayList<>()).add(one));
      definitions.keySet().forEach(name -> define(name, definitions));
      classes.put("", new Shape("", parsed, null, true));
    }
    return classes;
  }

  private Shape define(String name, Map<String, List<Node>> definitions) {
    Shape known = classes.get(name);
    if (known != null) {
      return known;
    }
    List<Node> parts = definitions.getOrDefault(name, List.of());
    String base = parts.stream().map(part -> part.type).reduce("", (a, b) -> b.isEmpty() ? a : b);
    Shape shape =
        new Shape(
            name,
            parts.stream().map(part -> List.of(part.parts)).toList(),
            base.isEmpty() ? null : define(base, definitions),
            true);
    classes.put(name, shape);
    return shape;
  }

  private static List<Node> parse(String file) {
    String source = source(file);
    Node root = new Parser(new Lexer(source, Syntax.JAVASCRIPT).tokens, Syntax.JAVASCRIPT).script();
    root.all().forEach(node -> node.inLibrary = true);
    root.all()
        .filter(node -> node.is(Kind.UNREAD))
        .findFirst()
        .ifPresent(
            node -> {
              throw new IllegalStateException(file + ", line " + node.span.line(source));
            });
    return Stream.of(root.parts).toList();
  }
}
