package motionlab.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;

/** The places where a script changes something by an amount, which is where rates get in. */
final class Sites {
  static final Pattern DT =
      Pattern.compile(
          "(?i)_?((r|real|raw|frame|scaled)?_?(dt|delta)|d_?time|(fixed|unscaled|smooth|in)?_?delta_?(time|(time)?seconds)|get_?\\w*delta\\w*|time_?(step|elapsed|delta)|delta_?t)");
  private static final Pattern EXACT = Pattern.compile("(?i)(exp|pow)f?|exp2");

  /** What the amount does. */
  enum Role {
    /** It is added. */
    STEP,
    FACTOR,
    DIVISOR,
    /** That share of a gap is closed. */
    SHARE,
    /** The gap is divided by it. */
    PARTS,
    FORCE,
    /** It is the dt of a function that closes the share speed·dt. */
    INTERP
  }

  /**
   * One of them.
   *
   * @param state what is changed; {@link Node#NONE} where the engine holds that
   */
  record Site(Role role, Node node, Node state, List<Node> amounts) {
    Node amount() {
      return amounts.get(0);
    }
  }

  final List<Site> all = new ArrayList<>();
  private final Script script;
  private final Engine engine;
  private final DataFlow dataFlow;

  Sites(Script script) {
    this.script = script;
    engine = script.engine;
    dataFlow = script.dataFlow;
    for (Node node : script.nodes) {
      // The count of a loop that is over within its frame is no change.
      if (node.is(Kind.ASSIGN) && (!node.countsRounds() || node.loop().waits())) {
        assignment(node);
      } else if (node.is(Kind.CALL) && node.parts.length > 1) {
        call(node);
      }
      if (script.outline.movers.contains(node) && in(node).findAny().isEmpty()) {
        roundabout(node);
      }
    }
  }

  /** Such as SetLocation(GetLocation() + a), or the same through a local variable. */
  private void roundabout(Node statement) {
    boolean isSetter =
        engine.lists("places", statement.called())
            || engine.lists("belongs-in-step", statement.called());
    if (!isSetter && dataFlow.declarationOf(statement).id < 0) {
      return;
    }
    Set<String> paths = dataFlow.reachedBy(statement, true);
    statement
        .all()
        .filter(
            sum ->
                sum.is(Kind.BINARY)
                    && sum.text.matches("[-+]")
                    && dataFlow.isHandedOn(sum)
                    && !sum.parts[0].path().isEmpty())
        .filter(
            sum ->
                !sum.parts[0].path().equals(script.outline.targetOf(statement).path())
                    && dataFlow.startsFrom(sum.parts[0], statement, paths))
        .forEach(sum -> change(sum, sum.text, sum.parts[0], sum.parts[1]));
  }

  static Node bare(Node node) {
    return node.is(Kind.UNARY) && node.text.equals("(") ? bare(node.parts[0]) : node;
  }

  boolean alike(Node one, Node other) {
    return script.source(bare(one)).equals(script.source(bare(other)));
  }

  private void assignment(Node node) {
    Node target = node.parts[0];
    if (!node.text.isEmpty()) {
      // In v.copy(a).y += 1, nothing is left of the last frame.
      if (!DataFlow.replaces(target.part(0))) {
        change(node, node.text, target, node.parts[1]);
      }
      return;
    }
    // Such as x = x + a, and position = new Vector3(position.x + a, …).
    String path = script.source(target);
    for (Node sum :
        node.parts[1]
            .all()
            .filter(part -> part.is(Kind.BINARY) && "+-*/".contains(part.text))
            .filter(
                part ->
                    part.within(
                                around ->
                                    around.is(Kind.BINARY)
                                        && around.text.matches("[<>]=?")
                                        && around.id > node.id)
                            .id
                        < 0)
            .filter(part -> !isAGoal(part))
            .toList()) {
      String left = script.source(bare(sum.parts[0]));
      boolean isGap =
          sum.text.equals("-")
              && !bare(node.parts[1]).equals(sum)
              && !sum.above().is(Kind.CALL)
              && !sum.above().is(Kind.NEW);
      if (!isGap && (left.equals(path) || left.matches(Pattern.quote(path) + "\\.[xyzarXYZ]"))) {
        change(sum, sum.text, sum.parts[0], sum.parts[1]);
      } else if ("+*".contains(sum.text) && alike(sum.parts[1], target)) {
        change(sum, sum.text, sum.parts[1], sum.parts[0]);
      }
    }
  }

  /** Where an easing or a steady approach leads is not yet a step. */
  private boolean isAGoal(Node sum) {
    Node call = sum.above();
    return Stream.of("shares", "approaches", "interps")
            .anyMatch(fact -> engine.lists(fact, call.called()))
        && !sum.equals(call.part(1));
  }

  private void change(Node node, String operator, Node state, Node amount) {
    if (operator.equals("*") || operator.equals("/")) {
      all.add(
          new Site(
              operator.equals("*") ? Role.FACTOR : Role.DIVISOR, node, state, List.of(amount)));
    } else if (operator.startsWith("+") || operator.startsWith("-")) {
      // (goal − x) · k, with any further factors of k on its right.
      Node product = bare(amount);
      Node first = product;
      while (first.is(Kind.BINARY) && "*/".contains(first.text) && !isGap(first.parts[0], state)) {
        first = first.parts[0];
      }
      if (product.is(Kind.BINARY) && product.text.equals("*") && isGap(product.parts[1], state)) {
        all.add(new Site(Role.SHARE, node, state, List.of(product.parts[0])));
      } else if (first.is(Kind.BINARY) && "*/".contains(first.text)) {
        List<Node> factors = new ArrayList<>();
        for (Node part = first; !part.equals(product.above()); part = part.above()) {
          factors.add(part.parts[1]);
        }
        all.add(new Site(first.text.equals("*") ? Role.SHARE : Role.PARTS, node, state, factors));
      } else {
        all.add(new Site(Role.STEP, node, state, List.of(amount)));
      }
    }
  }

  private boolean isGap(Node node, Node state) {
    Node gap = bare(node);
    if (gap.is(Kind.NAME) && !alike(gap, state)) {
      Node given = dataFlow.definitions(gap).findFirst().map(Sites::bare).orElse(Node.NONE);
      return given.is(Kind.BINARY) && isGap(given, state) && !losesItsLength(gap);
    }
    return alike(gap, state)
        || (gap.is(Kind.BINARY)
            && gap.text.equals("-")
            && Stream.of(gap.parts)
                .flatMap(
                    end ->
                        Stream.concat(
                            Stream.of(end),
                            end.is(Kind.NAME)
                                ? dataFlow
                                    .definitions(end)
                                    .limit(1)
                                    .filter(
                                        given ->
                                            given.above().is(Kind.DECLARE)
                                                && given.loop().equals(end.loop()))
                                : Stream.empty()))
                .anyMatch(end -> alike(end, state)));
  }

  /** A gap that is then made a direction is closed at a steady speed. */
  private boolean losesItsLength(Node gap) {
    return gap.function()
        .all()
        .filter(one -> one.id < gap.id && script.outline.targetOf(one).path().equals(gap.text))
        .flatMap(Node::all)
        .anyMatch(one -> one.folded.matches("normalized?|getsafenormal\\w*"));
  }

  private void call(Node call) {
    String name = call.called();
    List<Node> arguments = call.rest();
    Node owner = call.parts[0].part(0);
    Node last = arguments.get(arguments.size() - 1);
    boolean isMethod = arguments.size() == 2 && !owner.is(Kind.NONE);
    if (engine.lists("shares", name) && (isMethod || arguments.size() == 3)) {
      Node from = isMethod ? owner : arguments.get(0);
      Node goal = bare(arguments.get(arguments.size() - 2));
      // A goal that keeps its distance makes the share a step.
      boolean recedes =
          goal.is(Kind.BINARY)
              && goal.text.matches("[-+]")
              && alike(goal.parts[0], from)
              && goal.parts[1]
                  .all()
                  .noneMatch(
                      one -> one.is(Kind.NAME) && dataFlow.definitions(one).findAny().isPresent());
      all.add(new Site(recedes ? Role.STEP : Role.SHARE, call, from, List.of(last)));
    } else if (engine.lists("approaches", name) && (isMethod || arguments.size() >= 3)) {
      all.add(
          new Site(
              Role.STEP,
              call,
              isMethod ? owner : arguments.get(0),
              List.of(isMethod ? last : arguments.get(2))));
    } else if (engine.lists("shares-by-a-curve", name) && arguments.size() >= 3) {
      all.add(new Site(Role.SHARE, call, arguments.get(0), List.of(arguments.get(2))));
    } else if (engine.lists("interps", name) && arguments.size() == 4) {
      all.add(new Site(Role.INTERP, call, arguments.get(0), List.of(arguments.get(2))));
    } else if (engine.lists("scales", name) && call.isStatement()) {
      all.add(new Site(Role.FACTOR, call, owner, List.of(last)));
    } else if (engine.lists("adds-last", name)) {
      all.add(
          new Site(
              Role.STEP, call, name.equals("addScaledVector") ? owner : Node.NONE, List.of(last)));
    } else if ((engine.lists("adds", name)
            && !owner.text.matches("(?i).*(scene|group|world|gui|folder|list)"))
        || engine.lists("pushes", name)) {
      List<Node> amounts =
          arguments.stream()
              .filter(
                  one ->
                      !script
                          .source(one)
                          .matches(
                              "0(\\.0*)?f?|true|false|nullptr|E\\w+::\\w+|\\w*(Space|Mode(2D)?)\\.\\w+"))
              .toList();
      // Rotate(axis, angle) has one amount, and Rotate(x, y, z) three.
      boolean hasAxis =
          amounts.size() == 2
              && name.matches("(?i).*rotate.*")
              && script.source(amounts.get(0)).matches("(?i).*(vector|transform\\.|axis).*");
      if (!amounts.isEmpty()
          && (call.isStatement()
              || !engine.lists("mutates", name)
              || (call.above().is(Kind.ASSIGN) && alike(call.above().parts[0], owner)))) {
        all.add(
            new Site(
                engine.lists("pushes", name) ? Role.FORCE : Role.STEP,
                call,
                engine.lists("mutates", name) ? owner : Node.NONE,
                hasAxis ? amounts.subList(1, 2) : amounts));
      }
    }
  }

  /**
   * A dragged camera closes its whole gap to the pointer, but our pointer does not move with it.
   */
  boolean isDragged(Site site) {
    Node gap = bare(dataFlow.definitions(site.amount()).findFirst().orElse(site.amount()));
    return site.role() == Role.STEP
        && gap.is(Kind.BINARY)
        && gap.text.equals("-")
        && dataFlow.sources(gap).anyMatch(one -> engine.lists("stand-ins", one.called()));
  }

  Stream<Site> in(Node statement) {
    return all.stream().filter(site -> site.node().statement().equals(statement));
  }

  boolean isStepped(String name) {
    return all.stream().anyMatch(site -> site.state().names().contains(name));
  }

  /** What a frame at 60 fps takes off a field, where plain numbers and dt say so; or 0. */
  double countdownStep(String path) {
    return all.stream()
        .filter(
            site ->
                site.role() == Role.STEP
                    && site.node().text.startsWith("-")
                    && site.state().path().equals(path)
                    && script.repeats.contains(site.node()))
        .mapToDouble(site -> sizeInAFrame(site.amount()))
        .max()
        .orElse(0);
  }

  private static double sizeInAFrame(Node amount) {
    Node bare = bare(amount);
    if (bare.is(Kind.BINARY) && bare.text.equals("*")) {
      return sizeInAFrame(bare.parts[0]) * sizeInAFrame(bare.parts[1]);
    }
    return bare.literal instanceof Number number
        ? number.doubleValue()
        : namesDt(bare) ? 1.0 / Cure.TUNED_FPS : 0;
  }

  boolean usesDt(Site site, Survey survey) {
    return site.amounts().stream().flatMap(dataFlow::ingredients).anyMatch(one -> survey.isDt(one));
  }

  /**
   * Whether an amount has a power, an exponential or f(t + dt) − f(t) in it, as an exact one would.
   */
  boolean looksExact(Site site) {
    return site.amounts().stream()
        .flatMap(dataFlow::withArguments)
        .flatMap(dataFlow::ingredients)
        .anyMatch(
            one ->
                ((EXACT.matcher(one.called()).matches() || one.text.equals("**"))
                        && dataFlow
                            .ingredients(one)
                            .anyMatch(
                                part ->
                                    namesDt(part)
                                        || part.function().rest().stream()
                                            .anyMatch(
                                                parameter -> parameter.text.equals(part.text))))
                    || (one.text.equals("-")
                        && one.part(1).is(Kind.CALL)
                        && one.parts[0].called().equals(one.parts[1].called())
                        && one.all().anyMatch(Sites::namesDt)));
  }

  static boolean namesDt(Node node) {
    return (node.isName() || node.is(Kind.DECLARE))
        && DT.matcher(node.text).matches()
        && !node.path().matches("(?i)(?!.*(time|clock|loop)).*\\.delta");
  }

  /**
   * Whether it is a step of something that shows, which nothing else takes back or starts afresh.
   */
  boolean addsUpInAPlace(Site site) {
    Node statement = site.node().statement();
    String stored = dataFlow.storedIn(statement);
    return site.role() == Role.STEP
        && !isDragged(site)
        && script.outline.showsMotion(statement)
        && script.outline.movers.contains(statement)
        && dataFlow.declarationOf(statement).id < 0
        && statement
            .function()
            .all()
            .noneMatch(one -> engine.lists("places", one.called()) && one.id < statement.id)
        && !Blame.SPEED.matcher(stored).matches()
        && all.stream()
            .noneMatch(
                other ->
                    !other.equals(site)
                        && alike(other.amount(), site.amount())
                        && other.node().above().equals(site.node().above()))
        && script.outline.frameStores.stream()
            .filter(other -> DataFlow.replaces(other))
            .allMatch(
                other ->
                    site.state().id < 0
                        ? !engine.lists("motion", other.parts[0].text) || dataFlow.feedsBack(other)
                        : !(stored + ".").startsWith(dataFlow.storedIn(other) + ".")
                            || (other.is(Kind.ASSIGN) && dataFlow.feedsBack(other)));
  }

  /** Whether what it starts from is made of what it gave before. */
  boolean feedsItself(Site site) {
    Node store = site.node().statement();
    return !Script.isPlain(site.state())
        && dataFlow.startsFrom(site.state(), store, dataFlow.reachedBy(store, false));
  }

  /** Whether what it changes lasts into the next frame. */
  boolean keeps(Site site) {
    Node local = dataFlow.declarationOf(site.node().statement());
    return local.id < 0
        || dataFlow.startsFrom(local.part(0), local, dataFlow.reachedBy(local, true));
  }

  /**
   * Whether a branch puts an end to its own condition, as one does that resets a timer, or is for a
   * press or a step's chance.
   */
  boolean endsItself(Node branch, boolean way) {
    Set<String> read = branch.part(0).names();
    if (branch.is(Kind.IF)
        && way
        && branch
            .parts[0]
            .all()
            .anyMatch(
                one ->
                    engine.lists("presses", one.text)
                        || (Scout.CHANCE.matcher(one.text).matches()
                            && script.callers.runsOnlyInSteps(one)))) {
      return true;
    }
    Stream<Node> cleared =
        Stream.of(branch.above().parts)
            .filter(one -> one.id > branch.id && one.part(1).literal instanceof Boolean);
    return branch.is(Kind.IF)
        && Stream.concat(script.outline.reach(branch.parts[way ? 1 : 2]).stream(), cleared)
            .filter(one -> one.is(Kind.ASSIGN) && Set.of(branch, Node.NONE).contains(one.branch()))
            .anyMatch(
                one ->
                    choosesNext(one)
                        || (read.contains(one.parts[0].text)
                            && !confirms(one, branch.parts[0])
                            && in(one)
                                .allMatch(
                                    site ->
                                        !site.state().path().equals(one.parts[0].path())
                                            || site.amount().names().stream()
                                                .anyMatch(read::contains))));
  }

  private boolean confirms(Node store, Node test) {
    return test.text.equals("==")
        && alike(test.parts[0], store.parts[0])
        && alike(test.parts[1], store.parts[1]);
  }

  /** Going on to the next of a list is done once, whatever brought it about. */
  boolean choosesNext(Node store) {
    return script.nodes.stream()
        .anyMatch(
            one ->
                one.is(Kind.INDEX)
                    && alike(one.part(1), store.parts[0])
                    && !store.above().above().is(Kind.LOOP));
  }
}
