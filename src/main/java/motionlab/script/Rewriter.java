package motionlab.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import motionlab.script.Blame.Fault;
import motionlab.script.Node.Kind;
import motionlab.script.Sites.Role;
import motionlab.script.Sites.Site;

/** Rewrites blamed lines in the words of their engine, and keeps the user's variables. */
final class Rewriter {
  private record Change(int start, int end, String text) {}

  private final Script script;
  private final boolean measuresDt;
  private final List<Change> changes = new ArrayList<>();
  private final String power;
  private final String exponential;
  private final String one;
  private final String tuned;

  /** In a browser it can measure dt itself, in place of trusting a variable of the script's. */
  Rewriter(Script script, boolean measuresDt) {
    this.script = script;
    this.measuresDt = measuresDt;
    String[] words = writes("writes").split(" ", -1);
    power = words[0];
    exponential = words[1];
    one = words[2].formatted(1);
    tuned = words[2].formatted(Cure.TUNED_FPS);
  }

  /** A fact of the engine's, which may differ for one of its languages. */
  private String writes(String fact) {
    String own = script.engine.fact(fact + "-" + script.syntax);
    return own.isEmpty() ? script.engine.fact(fact) : own;
  }

  String mended(List<Fault> faults) {
    for (Fault fault : faults) {
      Site site = fault.site();
      switch (fault.reason()) {
        case "mouse", "needless-dt" ->
            replace(
                fault.node(),
                "(%s / %s)"
                    .formatted(script.engine.id().matches("p5|phaser") ? "1000" : one, tuned));
        case "fixed-dt" ->
            Stream.ofNullable(site).flatMap(any -> any.amounts().stream()).forEach(this::unfix);
        default -> Stream.ofNullable(site).forEach(any -> mend(fault.reason(), any));
      }
    }
    StringBuilder code = new StringBuilder(script.code);
    int untouched = code.length();
    for (Change change :
        changes.stream()
            .distinct()
            .sorted(Comparator.comparingInt(Change::start).thenComparingInt(Change::end).reversed())
            .toList()) {
      if (change.end() <= untouched) {
        code.replace(change.start(), change.end(), change.text());
        untouched = change.start();
      }
    }
    return code.toString();
  }

  private void mend(String reason, Site site) {
    switch (reason) {
      case "counts" -> uncount(site);
      case "force" -> push(site);
      case "rough" -> makeExact(site);
      case "euler" -> halveStep(site);
      default -> {}
    }
  }

  private void replace(Node node, String text) {
    changes.add(new Change(node.span.start(), node.span.end(), text));
  }

  private String text(Node node) {
    return node.span.in(script.code);
  }

  /** In brackets, if it would not hold together beside a sign. */
  private String tight(Node node) {
    boolean isLoose =
        node.is(Kind.CHOICE)
            || node.is(Kind.ASSIGN)
            || (node.is(Kind.BINARY) && !"*/".contains(node.text));
    return isLoose ? "(" + text(node) + ")" : text(node);
  }

  private String frames(Node at) {
    return dt(at) + " * " + tuned;
  }

  private void uncount(Site site) {
    Node amount = site.amount();
    switch (site.role()) {
      case SHARE, PARTS ->
          share(
              site,
              "%s - %s(%s - %s, %s)".formatted(one, power, one, shareOf(site), frames(amount)));
      case FACTOR, DIVISOR -> {
        if (amount.called().matches("Euler|AngleAxis")) {
          amount.rest().stream()
              .limit(amount.called().equals("Euler") ? 3 : 1)
              .forEach(this::scale);
        } else if (amount.all().noneMatch(part -> part.text.contains("Vector"))) {
          replace(amount, "%s(%s, %s)".formatted(power, text(amount), frames(amount)));
        }
      }
      case INTERP -> replace(amount, dt(amount));
      default -> step(site);
    }
  }

  private void step(Site site) {
    Node node = site.node();
    if (node.text.length() == 2 && node.is(Kind.ASSIGN)) {
      replace(node, "%s %s= %s".formatted(text(site.state()), node.text.charAt(0), frames(node)));
    } else if (node.called().matches("add|sub") && site.amounts().size() == 1) {
      replace(
          node,
          writes("adds-scaled")
              .formatted(
                  text(site.state()),
                  text(site.amount()),
                  (node.called().equals("sub") ? "-" : "") + frames(node)));
    } else {
      site.amounts().forEach(this::scale);
    }
  }

  private void scale(Node amount) {
    if (!text(amount).matches("0(\\.0*)?f?")) {
      replace(amount, tight(amount) + " * " + frames(amount));
    }
  }

  private String shareOf(Site site) {
    Node last = site.amounts().get(site.amounts().size() - 1);
    String all =
        site.amounts().size() == 1
            ? tight(last)
            : script.code.substring(site.amount().span.start(), last.span.end());
    return site.role() == Role.PARTS ? one + " / " + all : all;
  }

  private void share(Site site, String text) {
    Node first = site.amount();
    int end = site.amounts().get(site.amounts().size() - 1).span.end();
    if (site.role() == Role.PARTS) {
      changes.add(new Change(first.above().parts[0].span.end(), end, " * (" + text + ")"));
    } else {
      changes.add(
          new Change(first.span.start(), end, site.node().is(Kind.CALL) ? text : "(" + text + ")"));
    }
  }

  private void makeExact(Site site) {
    Node amount = Sites.bare(site.amount());
    Node speed = site.node().part(4);
    switch (site.role()) {
      case SHARE, PARTS ->
          share(
              site, "%s - %s(-%s)".formatted(one, exponential, shareOf(site)).replace("(--", "("));
      case INTERP -> {
        replace(
            site.amount(),
            "%s - %s(-%s * %s)".formatted(one, exponential, tight(speed), tight(amount)));
        replace(speed, one);
      }
      case FACTOR -> {
        if (amount.is(Kind.BINARY)
            && amount.text.equals("-")
            && text(amount.parts[0]).matches("1(\\.0*)?f?")) {
          replace(site.amount(), "%s(-%s)".formatted(exponential, tight(amount.parts[1])));
        }
      }
      default -> {}
    }
  }

  private void unfix(Node amount) {
    script
        .dataFlow
        .ingredients(amount)
        .filter(read -> read.isName() && Blame.FIXED_DT.matcher(read.text).matches())
        .map(
            read ->
                read.above().is(Kind.CALL) && read.equals(read.above().parts[0])
                    ? read.above()
                    : read)
        .forEach(read -> replace(read, dt(read)));
  }

  /** A force belongs in the physics step. Where the rest of its function does not, it stays. */
  private void push(Site site) {
    Node function = site.node().function();
    List<Node> reach = script.outline.reach(function);
    boolean movesWhole =
        function.text.equals("Update")
            && script.outline.steps.isEmpty()
            && reach.stream()
                .noneMatch(
                    node ->
                        script.engine.lists("presses", node.text)
                            || Sites.DT.matcher(node.text).matches())
            && script.sites.all.stream()
                .allMatch(other -> other.role() == Role.FORCE || !reach.contains(other.node()));
    if (movesWhole) {
      int name = script.code.indexOf("Update", function.span.start());
      changes.add(new Change(name, name, "Fixed"));
      site.amounts()
          .forEach(
              amount ->
                  replace(
                      amount,
                      "%s * %s / %s"
                          .formatted(
                              tight(amount),
                              tuned,
                              tuned.replace("60", script.engine.fact("steps-a-second")))));
    } else {
      site.amounts().forEach(this::scale);
    }
  }

  /** Half of the speed's change comes before the move, and half after it. */
  private void halveStep(Site site) {
    Node own = site.node().statement();
    Node guard = own.above().above();
    Node change =
        guard.is(Kind.IF) && own.above().parts.length == 1 && guard.parts[2].is(Kind.NONE)
            ? guard
            : own;
    Set<String> speed = site.state().names();
    List<Node> moves =
        Stream.of(change.above().parts)
            .filter(
                other ->
                    !other.equals(change)
                        && script.outline.movers.contains(other)
                        && !script.outline.writtenBy(other).containsAll(speed))
            .filter(
                other ->
                    other.names().stream()
                        .anyMatch(
                            name ->
                                (speed.contains(name) && name.length() > 1)
                                    || speed.equals(Set.of(name))
                                    || Node.fold(name).equals("moveandslide")))
            .toList();
    if (moves.isEmpty()
        || text(site.amount()).matches(".*/ 2[.0f]*")
        || site.state().id < 0
        || !own.is(Kind.ASSIGN)) {
      return;
    }
    Node amount = site.amount();
    String half = tight(amount) + " / " + tuned.replace("60", "2");
    int end = endOf(change);
    String copy =
        script.code.substring(change.span.start(), amount.span.start())
            + half
            + script.code.substring(amount.span.end(), end);
    Node move = moves.get(moves.size() - 1);
    int next = List.of(change.above().parts).indexOf(change) + 1;
    // What lies between, such as a jump that sets the speed, must not undo the first half.
    if (change.equals(own) && move.id > change.above().part(next).id && move.id > change.id) {
      changes.add(new Change(change.span.start(), change.above().part(next).span.start(), ""));
      changes.add(new Change(move.span.start(), move.span.start(), copy + lineBreak(change)));
    } else {
      replace(amount, half);
    }
    changes.add(
        move.id > change.id
            ? new Change(endOf(move), endOf(move), lineBreak(change) + copy)
            : new Change(move.span.start(), move.span.start(), copy + lineBreak(change)));
  }

  private int endOf(Node statement) {
    int end = statement.span.end();
    return script.code.startsWith(";", end) ? end + 1 : end;
  }

  /** With the indentation of a statement's line. */
  private String lineBreak(Node statement) {
    String line =
        script.code.substring(
            script.code.lastIndexOf('\n', statement.span.start()) + 1, statement.span.start());
    return "\n" + line.substring(0, line.length() - line.stripLeading().length());
  }

  /** The frame's length in seconds, as the code at a node can say it. */
  private String dt(Node at) {
    Node function = at.function();
    String unit = writes("dt-parameter");
    boolean isCallback =
        script.outline.everyFrame.contains(function) && script.syntax != Syntax.JAVASCRIPT;
    for (Node parameter : function.rest()) {
      if (!measuresDt && (Sites.DT.matcher(parameter.text).matches() || isCallback)) {
        return unit.formatted(parameter.text);
      }
    }
    if (function.text.equals(Script.BARE)) {
      return script.engine.fact("dt-bare").isEmpty() ? writes("dt") : script.engine.fact("dt-bare");
    } else if (script.syntax != Syntax.JAVASCRIPT || !writes("dt").equals("dt")) {
      return writes("dt");
    }
    return function
        .all()
        .filter(
            node ->
                !measuresDt
                    && node.is(Kind.DECLARE)
                    && node.id < at.id
                    && Sites.DT.matcher(node.text).matches())
        .map(node -> node.text)
        .findFirst()
        .orElseGet(() -> measuredDt(at));
  }

  /** Read once, at the start of the frame, since a second reading would find no time gone. */
  private String measuredDt(Node at) {
    if (script.code.contains("lastFrameMs")) {
      return "frameSeconds";
    }
    int top = script.root.part(0).span.start();
    int line = script.code.lastIndexOf('\n', top) + 1;
    changes.add(new Change(line, line, "let frameSeconds = 0, lastFrameMs = performance.now();\n"));
    script.outline.everyFrame.stream()
        .filter(function -> script.outline.reach(function).contains(at))
        .min(Comparator.comparingInt(function -> function.id))
        .map(function -> function.parts[0])
        .filter(body -> script.code.startsWith("{", body.span.start()))
        .ifPresent(
            body -> {
              String start = lineBreak(body.part(0));
              changes.add(
                  new Change(
                      body.span.start() + 1,
                      body.span.start() + 1,
                      start
                          + "const nowMs = performance.now();"
                          + start
                          + "frameSeconds = (nowMs - lastFrameMs) / 1000;"
                          + start
                          + "lastFrameMs = nowMs;"));
            });
    return "frameSeconds";
  }
}
