package motionlab.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.script.Node.Kind;
import motionlab.script.Recording.Channel;
import motionlab.script.Sites.Role;
import motionlab.script.Sites.Site;

/**
 * If something could move and does not, this makes it. It tries each thing that a run shows to be
 * worth trying, at a low frame rate, and builds on the trials that get somewhere new.
 */
final class Scout {
  private static final int MOST_RUNS = 160;
  private static final int MOST_WORDS = 4;
  private static final int CROWD_STEPS = Budget.STEPS_A_RUN / 40;
  private static final double[] OTHER_GUESSES = {0.1, 10};
  static final Pattern CHANCE = Pattern.compile("(?i)rand(om|[fi].*|_?range)?|frand.*");
  private static final Pattern EITHER_WAY =
      Pattern.compile(
          "(?i)[\\w.:]*(rand\\w*|range) ?\\( ?-.*|Random\\.(inside|on)Unit\\w+|[\\w.]*rand\\w*(\\(\\))? ?- ?0?\\.5f?");
  static final Pattern FRAME_COUNT =
      Pattern.compile(
          "(?i)(get_?)?(process_?)?frames?_?(count|drawn)|get_process_frames|get_frames_per_second");

  /** A trial, as it went at 30 fps. */
  record Attempt(Trial trial, Recording slow, Survey survey) {
    /** A wait ends at a frame's end, so one that is shorter than a frame lasts a frame. */
    boolean isAShortWait(Node node) {
      Seen seen = slow.play.seen;
      double seconds =
          node.called().equals("InvokeRepeating")
              ? survey.last(node.part(3), "")
              : seen.runs[node.id] > 3 ? seen.waits.getOrDefault(node, 1.0) : 1;
      return seconds < 1.0 / Comparison.SLOW_FPS + Comparison.ROUNDING
          && seen.guesses.keySet().stream().noneMatch(node.names()::contains);
    }
  }

  /** Those that are to be judged, the plainest first. */
  final List<Attempt> kept = new ArrayList<>();

  /** The nodes of the statements and functions that ran in any trial. */
  final BitSet ran = new BitSet();

  final Set<Node> doubts = new LinkedHashSet<>();
  final Set<Node> skippedCalls = new LinkedHashSet<>();
  final Set<String> strings = new HashSet<>();

  private final Runner runner;
  private final Script script;
  private final Set<Object> reached = new HashSet<>();
  private final Set<Object> varied = new HashSet<>();
  private final Set<Set<String>> tried = new HashSet<>();

  Scout(Runner runner) {
    this.runner = runner;
    script = runner.script;
    Attempt plain = affordable(Trial.PLAIN);
    isNew(plain);
    keep(plain);
    if (plain.slow().refusal != null) {
      return;
    }
    List<String> usual =
        Stream.concat(
                plain.slow().play.seen.worthTrying.stream(),
                script.outline.entries.keySet().stream().map(name -> Trial.CALL + name))
            .toList();
    usual.forEach(
        word ->
            tryWord(plain, word, !word.equals(Trial.TARGET_NEAR) && !word.startsWith(Trial.FLIP)));

    deepen(
        one ->
            one.slow().play.seen.worthTrying.stream()
                .filter(word -> !usual.contains(word) || isUnfinished()));
    deepen(
        one ->
            one.slow().play.seen.hasFloor && script.outline.movesOthers && !leavesTheFloor()
                ? Stream.of(Trial.IN_THE_AIR)
                : Stream.empty());
    deepen(one -> isUnfinished() ? restingFields(one) : Stream.empty());
    Trial tuned = allTunings(plain);
    if (isUnfinished() && tuned.after(Trial.SET).size() > 1) {
      tryTrial(plain, tuned, true);
    }
    deepen(
        one ->
            (unreached().findAny().isPresent() || !anyMoves(true)) && one.trial().words().size() < 2
                ? Stream.of(Trial.LONGER)
                : Stream.empty());
    deepen(this::untakenBranches);
    deepen(one -> isUnfinished() ? one.slow().play.seen.worthTrying.stream() : Stream.empty());
    // One function may make what another moves.
    deepen(
        one ->
            unreachedRepeatingFunctions()
                .filter(script.outline.entries::containsValue)
                .map(function -> Trial.CALL + script.outline.label(function)));
    // What a call sets going, a function that the game runs in every frame may carry on.
    for (Attempt one : List.copyOf(kept)) {
      if (script.outline.everyFrame.isEmpty()
          && one.trial().guess() == 1
          && one.trial().words().size() == 1
          && one.trial().after(Trial.CALL).stream()
              .map(script.outline.entries::get)
              .anyMatch(entry -> entry != null && !script.callers.pace(entry).repeats())) {
        script.outline.entries.forEach(
            (name, entry) -> {
              if (script.callers.pace(entry).repeats()) {
                tryWord(one, Trial.CALL + name, true);
              }
            });
      }
    }
    unreachedRepeatingFunctions()
        .filter(one -> !ran.get(one.id) && !script.outline.everyFrame.contains(one))
        .toList()
        .forEach(one -> tryWord(plain, Trial.CALL + script.outline.label(one), false));
    for (Attempt one : List.copyOf(kept)) {
      if (one.trial().has(Trial.STEERING.get(0))
          && !one.trial().has(Trial.MOUSE)
          && one.trial().guess() == 1) {
        tryTrial(
            one,
            tuned.words().stream()
                .reduce(
                    one.trial()
                        .and(Trial.STEERING.get(1))
                        .guessing(one.slow().play.seen.guesses.isEmpty() ? 1 : 10),
                    Trial::and,
                    (a, b) -> a),
            true);
      }
    }
  }

  private Stream<Node> unreachedRepeatingFunctions() {
    return unreached()
        .map(Node::function)
        .distinct()
        .filter(one -> one.id >= 0 && script.callers.pace(one).repeats());
  }

  /** A crowd would not leave enough steps for the fastest rate. */
  private Attempt affordable(Trial trial) {
    Attempt whole = attempt(trial);
    long steps = whole.slow().play.machine.budget.steps();
    if (trial.has(Trial.FEW) || (whole.slow().refusal == null && steps < CROWD_STEPS)) {
      return whole;
    }
    Attempt few = attempt(trial.and(Trial.FEW));
    boolean helps =
        whole.slow().refusal != null || 2 * few.slow().play.machine.budget.steps() < steps;
    return few.slow().refusal == null && helps ? few : whole;
  }

  /** Numbers that are left at zero for the Inspector may do nothing one at a time. */
  private Trial allTunings(Attempt plain) {
    return restingFields(plain)
        .filter(
            word ->
                script.nodes.stream()
                    .anyMatch(
                        one ->
                            one.is(Kind.DECLARE)
                                && word.equals(Trial.SET + one.text)
                                && one.part(0).literal instanceof Number
                                && !script.outline.assigned.contains(one.text)))
        .reduce(plain.trial(), Trial::and, (one, other) -> one);
  }

  private void deepen(Function<Attempt, Stream<String>> words) {
    for (int i = 0; i < kept.size(); i++) {
      Attempt parent = kept.get(i);
      if (parent.trial().guess() == 1
          && parent.trial().words().size() - Math.max(0, parent.trial().after(Trial.SET).size() - 1)
              < MOST_WORDS) {
        words
            .apply(parent)
            .toList()
            .forEach(word -> tryWord(parent, word, word.startsWith(Trial.KEY) && !anyKept(word)));
      }
    }
  }

  private boolean anyKept(String word) {
    return kept.stream().anyMatch(one -> one.trial().has(word));
  }

  private void tryWord(Attempt parent, String word, boolean anyDifferenceCounts) {
    tryTrial(parent, parent.trial().and(word), anyDifferenceCounts);
  }

  private void tryTrial(Attempt parent, Trial trial, boolean anyDifferenceCounts) {
    if (trial.equals(parent.trial())
        || tried.size() >= MOST_RUNS
        || runner.isRunningLow()
        || !tried.add(Set.copyOf(trial.words()))) {
      return;
    }
    Attempt attempt = affordable(trial);
    // What we force on a script may send it round a loop that it would never enter so.
    if (attempt.slow().refusal == null
        && (isNew(attempt)
            || (anyDifferenceCounts && !fingerprint(attempt).equals(fingerprint(parent))))) {
      keep(attempt);
    }
  }

  private void keep(Attempt attempt) {
    kept.add(attempt);
    Set<String> guessed = attempt.slow().play.seen.guesses.keySet();
    List<Site> busy =
        script.sites.all.stream().filter(site -> isBusy(site, attempt.survey())).toList();
    // Running left needs no other guesses than running right did; but running does than resting.
    boolean shows =
        attempt.slow().channels.values().stream().anyMatch(one -> one.change().isOuter());
    Stream<List<Object>> uses = guessed.stream().map(name -> List.of(name, shows));
    if (attempt.slow().refusal == null
        && !guessed.isEmpty()
        && varied.addAll(Stream.concat(uses, busy.stream()).toList())) {
      for (double guess : OTHER_GUESSES) {
        Attempt other = attempt(attempt.trial().guessing(guess));
        if (other.slow().refusal == null
            && (isNew(other) || !fingerprint(other).equals(fingerprint(attempt)))) {
          kept.add(other);
        }
      }
    }
  }

  private Attempt attempt(Trial trial) {
    Play play = runner.play(trial);
    Survey survey = new Survey(play);
    return new Attempt(trial, runner.record(play, Comparison.SLOW_FPS, 0), survey);
  }

  private static List<Integer> fingerprint(Attempt attempt) {
    return attempt.slow().channels.values().stream()
        .map(one -> Arrays.hashCode(one.values()))
        .toList();
  }

  /** Takes in what it reached, and says whether any of that had not been. */
  private boolean isNew(Attempt attempt) {
    Seen seen = attempt.slow().play.seen;
    int before = reached.size() + doubts.size();
    for (int id = 0; id < seen.runs.length; id++) {
      if (seen.runs[id] > 0) {
        ran.set(id);
      }
    }
    for (Node mover : script.outline.movers) {
      // A function that was entered may have a branch to take.
      Stream.of(mover, mover.function())
          .filter(one -> one.id >= 0 && seen.runs[one.id] > 0)
          .forEach(reached::add);
    }
    attempt.slow().channels.values().stream()
        .filter(Comparison::moves)
        .map(Channel::path)
        .forEach(reached::add);
    script.sites.all.stream().filter(site -> isBusy(site, attempt.survey())).forEach(reached::add);
    reached.addAll(seen.worthTrying);
    reached.add(attempt.slow().unknownSource);
    doubts.addAll(seen.doubts);
    skippedCalls.addAll(seen.skippedCalls);
    strings.addAll(seen.strings);
    return reached.size() + doubts.size() > before;
  }

  private static boolean isBusy(Site site, Survey survey) {
    boolean needsState = site.role() != Role.STEP || site.node().is(Kind.CALL);
    return site.amounts().stream().anyMatch(amount -> survey.wasEverSomething[amount.id])
        && (!needsState || site.state().id < 0 || survey.changes[site.state().id] > 1);
  }

  /** The trials that hold no branch open. */
  Stream<Attempt> unforced() {
    return kept.stream().filter(one -> one.trial().forcedConditions().isEmpty());
  }

  Stream<Node> unreached() {
    return script.outline.movers.stream()
        .filter(
            mover ->
                (!ran.get(mover.id) && !script.outline.inSetup.contains(mover))
                    || mover.is(Kind.UNREAD))
        .sorted((a, b) -> Integer.compare(a.id, b.id));
  }

  /**
   * A force or a step with no dt in frame after frame, which the floor or a limit may have hidden.
   */
  Optional<Site> pushInEveryFrame() {
    return script.sites.all.stream()
        .filter(site -> site.role() == Role.FORCE || site.role() == Role.STEP)
        .filter(
            site ->
                unforced()
                    .anyMatch(
                        one ->
                            one.survey().inFrames[site.node().id] > 4
                                && one.survey().total[site.amount().id] > 0
                                && (site.role() == Role.FORCE
                                    || (one.survey().changesOfSize[site.amount().id] <= 1
                                        && !one.trial().has(Trial.MOUSE)))
                                && !script.sites.usesDt(site, one.survey())
                                && (site.role() == Role.FORCE || script.sites.addsUpInAPlace(site))
                                && !site.node().function().waits()
                                && script.outline.isInFrames(site.node())
                                && addsMoreAtAHighRate(site, one)))
        .findFirst();
  }

  private boolean addsMoreAtAHighRate(Site site, Attempt attempt) {
    Play play = runner.play(attempt.trial());
    Survey fast = new Survey(play);
    runner.record(play, Comparison.FAST_FPS, 0);
    return fast.total[site.amount().id] > 4 * attempt.survey().total[site.amount().id];
  }

  /** A press that a physics step looks for, where a limit hid what it sets off. */
  Optional<Node> missedPress() {
    return kept.stream()
        .flatMap(one -> script.nodes.stream().filter(one.survey()::isAPressInAStep))
        .filter(press -> press.statement().is(Kind.IF))
        .filter(
            press ->
                script.outline.reach(press.statement().parts[1]).stream()
                    .anyMatch(script.outline.movers::contains))
        .findFirst();
  }

  /** Draws at their upper bound hide that steps either way add up by the root of their number. */
  Optional<Site> randomWalk() {
    return script.sites.all.stream()
        .filter(
            site ->
                (site.node().is(Kind.CALL) ? site.node().rest() : site.amounts())
                    .stream().anyMatch(this::isAChanceEitherWay))
        .filter(
            site ->
                site.amounts().stream()
                    .flatMap(Node::all)
                    .noneMatch(one -> one.called().equalsIgnoreCase("sqrt")))
        .filter(script.sites::addsUpInAPlace)
        .filter(
            site ->
                kept.stream()
                    .map(Attempt::survey)
                    .anyMatch(
                        survey ->
                            survey.inFrames[site.node().id] > 4
                                && script.sites.usesDt(site, survey)))
        .findFirst();
  }

  private boolean isAChanceEitherWay(Node amount) {
    return isAChance(amount)
        && script
            .dataFlow
            .ingredients(amount)
            .map(script::source)
            .anyMatch(EITHER_WAY.asMatchPredicate());
  }

  /** A place where frames close a share of a gap, and no trial has opened one for long. */
  Optional<Site> untriedEasing() {
    return script.sites.all.stream()
        .filter(
            site ->
                site.role() == Role.INTERP
                    || (site.role() == Role.SHARE && script.sites.feedsItself(site)))
        .filter(
            site ->
                script.outline.movers.contains(site.node().statement())
                    && script.callers.mayRunInEveryFrame(site.node())
                    && !script.sites.looksExact(site))
        .filter(site -> kept.stream().anyMatch(one -> one.survey().inFrames[site.node().id] > 0))
        .filter(site -> kept.stream().noneMatch(one -> one.survey().changes[site.state().id] > 2))
        .filter(site -> !isRoundedToZero(site.amount()))
        .findFirst();
  }

  /** As 1 / 10 is in whole numbers, which no trial can change. */
  boolean isRoundedToZero(Node node) {
    return node.all()
        .anyMatch(
            one ->
                one.text.equals("/")
                    && kept.stream()
                        .map(Attempt::survey)
                        .allMatch(
                            survey -> survey.wasWhole[one.id] && !survey.wasEverSomething[one.id]));
  }

  boolean anyMoves(boolean onlyOuter) {
    return kept.stream()
        .flatMap(one -> one.slow().channels.values().stream())
        .anyMatch(one -> Comparison.moves(one) && (one.change().isOuter() || !onlyOuter));
  }

  private boolean leavesTheFloor() {
    return kept.stream()
        .flatMap(one -> one.slow().channels.values().stream())
        .anyMatch(one -> one.path().endsWith("position.y") && Comparison.moves(one));
  }

  private boolean isUnfinished() {
    return unreached().findAny().isPresent()
        || !anyMoves(script.outline.movesOthers)
        || script.sites.all.stream()
            .anyMatch(
                site ->
                    script.outline.movers.contains(site.node().statement())
                        && !reached.contains(site));
  }

  private Stream<String> restingFields(Attempt attempt) {
    Play play = attempt.slow().play;
    Stream<String> declared =
        Stream.of(play.machine.main, play.machine.globals)
            .flatMap(thing -> thing.slots.values().stream().filter(slot -> isOwnField(thing, slot)))
            .filter(slot -> slot.value instanceof Boolean || Values.size(slot.value) == 0)
            .filter(
                slot ->
                    script.outline.relevant.contains(slot.name)
                        && !Sites.DT.matcher(slot.name).matches())
            .map(Slot::path);
    // It may be at rest only because it starts where it is going.
    Stream<String> place =
        Stream.of(script.engine.fact("position"))
            .filter(name -> !name.isEmpty() && script.outline.movesOthers && !anyMoves(true));
    // What is to fade out must not be gone already.
    Stream<String> waiting =
        unreached()
            .filter(
                one ->
                    one.is(Kind.ASSIGN) && one.loop().part(1).names().contains(one.parts[0].text))
            .map(one -> one.parts[0].path())
            .filter(name -> !name.isEmpty());
    return Stream.of(declared, play.seen.starts.stream(), place, waiting)
        .flatMap(names -> names)
        .filter(name -> !play.setup.values().containsKey(name))
        .filter(
            name ->
                attempt.slow().channels.values().stream()
                    .noneMatch(one -> one.name().equals(name) && Comparison.moves(one)))
        .map(name -> Trial.SET + name);
  }

  private static boolean isOwnField(Thing thing, Slot slot) {
    Shape.Member member = thing.shape.find(slot.name, Node.fold(slot.name));
    return member == null || (member.field.id >= 0 && !member.field.has("const"));
  }

  /** The branches that this attempt came to and did not take, behind which something moves. */
  private Stream<String> untakenBranches(Attempt attempt) {
    Set<Node> wanted = new HashSet<>(unreached().filter(one -> !one.is(Kind.UNREAD)).toList());
    List<String> words = new ArrayList<>();
    int[] runs = attempt.slow().play.seen.runs;
    for (Node node : wanted.isEmpty() ? List.<Node>of() : script.nodes) {
      if (node.is(Kind.IF)
          && runs[firstOfChain(node).id] > 0
          && !countsFrames(node.parts[0], attempt)) {
        for (int way = 1; way <= 2; way++) {
          Node branch = node.parts[way];
          boolean isTaken = branch.id >= 0 && runs[branch.id] > 0;
          // What follows an early return is behind its condition too.
          Node behind =
              way == 2
                      && branch.id < 0
                      && runs[node.parts[1].id] == runs[node.id]
                      && node.parts[1]
                          .all()
                          .anyMatch(one -> one.is(Kind.RETURN) || one.is(Kind.CONTINUE))
                  ? node.above()
                  : branch;
          if (!isTaken && script.outline.reach(behind).stream().anyMatch(wanted::contains)) {
            words.add((way == 1 ? Trial.IF : Trial.ELSE) + script.nameOf(node.parts[0]));
          }
        }
      } else if (node.is(Kind.CASE) && runs[node.above().id] > 0 && runs[node.id] == 0) {
        words.add(Trial.IF + script.nameOf(node));
      }
    }
    return words.stream();
  }

  private static Node firstOfChain(Node branch) {
    Node before = branch.branch();
    return before.elseIf().equals(branch) ? firstOfChain(before) : branch;
  }

  /** Whether a condition that is tested in every frame takes a chance, or waits for a counter. */
  private boolean countsFrames(Node condition, Attempt attempt) {
    Survey survey = attempt.survey();
    if (survey.inFrames[condition.id] < Comparison.SLOW_FPS) {
      return false;
    }
    return (isAChance(condition)
            && script.dataFlow.ingredients(condition).noneMatch(one -> survey.isDt(one)))
        || condition.names().stream().anyMatch(FRAME_COUNT.asMatchPredicate())
        || script.sites.all.stream()
            .anyMatch(
                site ->
                    site.role() == Role.STEP
                        && site.amount().is(Kind.LITERAL)
                        && script.sites.keeps(site)
                        && survey.inFrames[site.node().id] >= Comparison.SLOW_FPS
                        && condition
                            .all()
                            .anyMatch(
                                one -> one.isName() && one.path().equals(site.state().path())));
  }

  /** Whether a random number is drawn for it, and not kept from some earlier frame. */
  boolean isAChance(Node condition) {
    Node block = condition.statement().above();
    return condition
        .all()
        .flatMap(
            one ->
                Stream.concat(
                    Stream.of(one),
                    one.is(Kind.NAME)
                        ? script
                            .dataFlow
                            .definitions(one)
                            .filter(given -> given.statement().above().equals(block))
                            .flatMap(Node::all)
                        : Stream.empty()))
        .anyMatch(
            one ->
                one.isName()
                    && CHANCE.matcher(one.text).matches()
                    && (one.above().is(Kind.CALL) || one.above().is(Kind.MEMBER)));
  }

  /**
   * A chance in every frame, or a count of frames that no trial got to, behind which something
   * moves or is made.
   */
  Optional<Node> countedCondition() {
    Set<Node> unreached = unreached().collect(Collectors.toSet());
    return script.outline.inFrames.stream()
        .filter(
            one ->
                one.is(Kind.IF)
                    && unforced().anyMatch(attempt -> countsFrames(one.parts[0], attempt)))
        // A place or a size that it waits for may hold for long only in our world.
        .filter(
            one ->
                one.within(
                            around ->
                                around.is(Kind.IF)
                                    && around
                                        .parts[0]
                                        .all()
                                        .anyMatch(test -> test.text.matches("[<>]=?")))
                        .id
                    < 0)
        .filter(
            one ->
                Stream.of(one.parts[1], one.parts[2])
                    .flatMap(branch -> script.outline.reach(branch).stream())
                    .anyMatch(
                        isAChance(one.parts[0])
                            ? node ->
                                script.outline.movers.contains(node)
                                    || script.outline.makesAnObject(node)
                            : unreached::contains))
        .map(one -> one.parts[0])
        .findFirst();
  }
}
