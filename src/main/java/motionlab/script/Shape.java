package motionlab.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import org.jspecify.annotations.Nullable;

/** The members of a class, or of a whole file. It is shared by every run, and never changed. */
final class Shape {
  static final Shape EMPTY = new Shape("", List.of(), null, false);

  /** Begins the modifier with which a GDScript variable names its setter. */
  static final String SETTER = "setter ";

  /** All that one name stands for in one class. */
  static final class Member {
    final List<Node> functions = new ArrayList<>();
    Node getter = Node.NONE;
    Node setter = Node.NONE;

    Node field = Node.NONE;
  }

  final String name;
  final @Nullable Shape base;
  final boolean isLibrary;

  /** By name; in a library by folded name. */
  final Map<String, Member> members = new LinkedHashMap<>();

  private final Map<String, Member> inherited = new HashMap<>();

  /** Of a library's functions with one name, those of the latest file replace the others. */
  Shape(String name, List<List<Node>> files, @Nullable Shape base, boolean isLibrary) {
    this.name = name;
    this.base = base;
    this.isLibrary = isLibrary;
    for (List<Node> file : files) {
      Map<String, Member> own = new LinkedHashMap<>();
      file.forEach(node -> add(own, node));
      own.values().forEach(member -> findNamedSetter(member, own));
      members.putAll(own);
    }
    if (base != null && base.isLibrary == isLibrary) {
      inherited.putAll(base.inherited);
    }
    inherited.putAll(members);
  }

  private static void findNamedSetter(Member member, Map<String, Member> own) {
    member.field.modifiers.stream()
        .filter(word -> word.startsWith(SETTER))
        .flatMap(word -> Stream.ofNullable(own.get(word.substring(SETTER.length()))))
        .flatMap(named -> named.functions.stream())
        .forEach(function -> member.setter = function);
  }

  private void add(Map<String, Member> own, Node node) {
    if (!node.is(Kind.FUNCTION) && !node.is(Kind.DECLARE)) {
      return;
    }
    Member member = own.computeIfAbsent(isLibrary ? node.folded : node.text, key -> new Member());
    if (!node.is(Kind.FUNCTION)) {
      member.field = node;
    } else if (node.has("get")) {
      member.getter = node;
    } else if (node.has("set")) {
      member.setter = node;
    } else {
      member.functions.add(node);
    }
  }

  @Nullable Member find(String exact, String folded) {
    Member member = inherited.get(isLibrary ? folded : exact);
    if (member != null || isLibrary) {
      return member;
    }
    Shape library = base;
    while (library != null && !library.isLibrary) {
      library = library.base;
    }
    return library == null ? null : library.find(exact, folded);
  }

  /** The declarations that every object of a user's class starts with, its base's first. */
  List<Node> fields() {
    if (isLibrary) {
      return List.of();
    }
    List<Node> fields = base == null || base.isLibrary ? new ArrayList<>() : base.fields();
    members.values().stream()
        .map(member -> member.field)
        .filter(field -> field.is(Kind.DECLARE))
        .forEach(fields::add);
    return fields;
  }

  boolean descendsFrom(String className) {
    return name.equals(className) || (base != null && base.descendsFrom(className));
  }
}
