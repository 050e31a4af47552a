package motionlab.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A piece of parsed code. It does not change once its script has been read. */
final class Node {
  /** Each with its parts, in order. An absent part is {@link #NONE}. */
  enum Kind {
    NONE,
    LITERAL,
    NAME,
    /** Owner. */
    MEMBER,
    /** Owner, index. */
    INDEX,
    /** Callee, arguments. */
    CALL,
    /** Class, arguments. */
    NEW,
    LIST,
    /** Keys and values in turn. */
    OBJECT,
    UNARY,
    BINARY,
    /** Condition, then, otherwise. */
    CHOICE,
    /** Target, value. The text is the operator before the equals sign, or ++ or --. */
    ASSIGN,
    CAST,
    /** An argument that the function may assign. */
    REF,
    /** Body, parameters. */
    FUNCTION,
    /** What is waited for. */
    WAIT,
    BLOCK,
    /** Statements that declare their names in the block around them. */
    GROUP,
    /** Value. */
    DECLARE,
    /** Condition, then, otherwise. */
    IF,
    /** Start, condition, step, body. */
    LOOP,
    /** Collection, body. */
    EACH,
    /** Subject, then statements and the cases between them. */
    SWITCH,
    /** Its values; none for the default. */
    CASE,
    RETURN,
    BREAK,
    CONTINUE,
    /** Members. The type is its base. */
    CLASS,
    /** A statement that could not be parsed. Its parts are its names. */
    UNREAD
  }

  static final Node NONE = new Node(Kind.NONE, "", new Span(0, 0), List.of());

  /** A long sum is deep without any nesting. */
  private static final int DEEPEST = 200;

  final Kind kind;
  final String text;

  /** The engines' libraries know one name for global_position and GlobalPosition. */
  final String folded;

  final Span span;
  final Node[] parts;
  private final int height;

  /** A declared type, or the one in angle brackets of a call. */
  String type = "";

  Set<String> modifiers = Set.of();
  Slot.Holds holds = Slot.Holds.ANYTHING;
  Object literal = Values.NOTHING;

  /** Counts the nodes of a user's script from 0. A library's have none. */
  int id = -1;

  boolean inLibrary;

  @Nullable Node parent;

  Node(Kind kind, String text, Span span, List<Node> parts) {
    this.kind = kind;
    this.text = text.intern();
    this.folded = fold(text);
    this.span = span;
    this.parts = parts.toArray(Node[]::new);
    int tallest = 0;
    for (Node part : this.parts) {
      tallest = Math.max(tallest, part.height);
    }
    height = tallest + 1;
    if (height > DEEPEST) {
      throw new Refusal(span, "long-formula");
    }
  }

  static String fold(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT).intern();
  }

  Node typed(String declared, Set<String> words) {
    type = declared;
    holds = Slot.Holds.named(declared);
    modifiers = words;
    return this;
  }

  boolean is(Kind other) {
    return kind == other;
  }

  boolean has(String modifier) {
    return modifiers.contains(modifier);
  }

  Node part(int index) {
    return index >= 0 && index < parts.length ? parts[index] : NONE;
  }

  /** The arguments of a call, or the parameters of a function. */
  List<Node> rest() {
    return Arrays.asList(parts).subList(Math.min(1, parts.length), parts.length);
  }

  /** Itself and all that is in it, in the order of the code. */
  Stream<Node> all() {
    List<Node> all = new ArrayList<>();
    collect(all);
    return all.stream();
  }

  private void collect(List<Node> all) {
    if (kind != Kind.NONE) {
      all.add(this);
      for (Node part : parts) {
        part.collect(all);
      }
    }
  }

  Node above() {
    return parent == null ? NONE : parent;
  }

  /** The nearest node around it that passes a test, or {@link #NONE}. */
  Node within(Predicate<Node> test) {
    Node around = above();
    while (!around.is(Kind.NONE) && !test.test(around)) {
      around = around.above();
    }
    return around;
  }

  Node function() {
    return within(node -> node.is(Kind.FUNCTION));
  }

  /** Whether it is the i++ of a for loop. */
  boolean countsRounds() {
    return above().equals(loop().part(2));
  }

  /** The conditions on which its block returns before it. */
  Stream<Node> earlyReturns() {
    return Stream.of(above().parts)
        .filter(one -> one.id < id && one.is(Kind.IF))
        .filter(one -> one.parts[1].all().anyMatch(part -> part.is(Kind.RETURN)))
        .map(one -> one.parts[0]);
  }

  /** The branch that is all of this one's else, or {@link #NONE}. */
  Node elseIf() {
    Node next = part(2).is(Kind.BLOCK) && part(2).parts.length == 1 ? part(2).parts[0] : part(2);
    return is(Kind.IF) && next.is(Kind.IF) ? next : NONE;
  }

  Node loop() {
    return within(node -> node.is(Kind.LOOP) || node.is(Kind.EACH));
  }

  boolean isStatement() {
    return switch (above().kind) {
      case BLOCK, GROUP, CLASS, NONE -> true;
      case IF, EACH, SWITCH -> !equals(above().part(0));
      case LOOP -> !equals(above().part(1));
      default -> false;
    };
  }

  Node statement() {
    return isStatement() ? this : within(Node::isStatement);
  }

  /** Whether it names a variable or a member. */
  boolean isName() {
    return kind == Kind.NAME || kind == Kind.MEMBER;
  }

  /** The name of the function that it calls; empty if it is no call. */
  String called() {
    return kind == Kind.CALL ? parts[0].text : "";
  }

  /** Such as hero.position or GetActorLocation(); empty for what is not a name. */
  String path() {
    return switch (kind) {
      case NAME, DECLARE -> text;
      case REF -> parts[0].path();
      case MEMBER -> {
        String owner = parts[0].path();
        yield owner.isEmpty() ? "" : isSelf(owner) ? text : owner + "." + text;
      }
      case CALL -> {
        String callee = parts.length > 1 ? "" : parts[0].path();
        yield callee.isEmpty() ? "" : callee + "()";
      }
      default -> "";
    };
  }

  static boolean isSelf(String name) {
    return name.equals("this") || name.equals("self");
  }

  /** The innermost if around it, or {@link #NONE}. */
  Node branch() {
    return within(around -> around.is(Kind.IF));
  }

  /** Whether it has a yield or an await in it. */
  boolean waits() {
    return all().anyMatch(part -> part.is(Kind.WAIT));
  }

  /** Every name and member's name in it. */
  Set<String> names() {
    return all().filter(Node::isName).map(node -> node.text).collect(Collectors.toSet());
  }
}
