package arbiter.bench.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.testing.Slow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One written fault for each way in which the ledger tells a cause from its effects. */
class OneRequirementTest {
    private static final Settings TUNED = new Settings(Settings.FOR_TUNING, List.of(1), 1, 0, 0, false);
    private static final Map<String, GameBench> benches = new HashMap<>();

    @ParameterizedTest(name = "{2}")
    @CsvSource({
        "othello, edge-closes, a stuck side that may move by the program's own rules",
        "draughts, refusal-forgets-chain, a refusal in the middle of a chain",
        "draughts, refused-board-changes-turn, a refused board that names the other side",
        "draughts, king-loses-crown-when-moved, a promotion that is undone",
        "othello, save-appends-to-earlier-text, a second save",
        "othello, white-lead-called-draw, a wrong result that a move file meets twice",
        "jungle, step-count-runs-on, the numbers of a second move file",
        "jungle, own-target-tested-before-start, a move with two errors",
        "xiangqi, undo-records-refused-move, an undo after each kind of refusal",
        "chess, first-position-not-counted, calls after a missed end",
        "chess, restart-keeps-rights-lost, a right that a new game does not give back",
        "chess, warning-off-at-mate, check at the end",
        "othello, end-loops, a loop only where the game ends",
        "othello, rank-one-out-of-range, an edge refused as off the board",
        "othello, line-after-gap, a placement far from any disc",
        "othello, targets-all-moves, targets that no placement explains",
        "draughts, man-steps-onto-enemy, a step refused only for what stands there",
        "draughts, black-crowned-early, a promotion out of place",
        "draughts, undo-forgets-chain, a refusal that must outlast an undo",
        "jungle, two-square-steps, targets that all agree with move",
        "jungle, slides-along-rank, a long step that passes for a leap",
        "draughts, king-flies, a long step that passes for a jump",
        "chess, warning-misses-discovered-check, a check by a piece that has not moved",
        "othello, undo-counts-refused-moves, an undo after a refusal",
        "draughts, restart-keeps-chain, a new game in the middle of a chain",
        "jungle, capture-keeps-turn, an ending missed because the turn stays",
        "othello, pass-scan-no-diagonals, a wrong pass after a load",
        "othello, skipped-list-kept, a second move file",
        "draughts, status-names-waiting-side, a status with the sides' names swapped",
        "chess, rook-passes-enemies, a lone blocker of each side",
        "xiangqi, restart-keeps-winner, a new game after a win",
        "xiangqi, load-keeps-winner, a load after a win",
        "xiangqi, horse-left-leg-wrong, a crash that the machine meets more often than move",
        "chess, short-rank-accepted, a short rank in FEN",
        "chess, bad-number-crashes, a bad field in FEN",
        "chess, rook-capture-keeps-right, a mistake after undo that is made without one too",
        "chess, en-passant-never-expires, a saved file that remembers too long",
        "draughts, white-crowned-early, a promotion out of place by a side that is never promoted rightly",
        "othello, move-search-skips-file-h, an early end by the search that passes a side over",
        "chess, repetitions-survive-restart, a count that adds up over new games",
        "chess, undo-keeps-repetitions, a count that adds up over moves taken back",
        "chess, load-grants-all-rights, a right that only the board file takes away",
        "chess, king-move-keeps-long-right, each castling after the king has come back",
        "chess, pinned-piece-frozen, a move along a pin",
        "chess, king-shields-own-retreat, a retreat along the line of a check",
        "chess, only-king-answers-check, a capture en passant that is refused as a check",
        "chess, machine-drops-promotion, a machine that must promote",
        "sokoban, target-erased-behind-player, a board that a move has spoilt before it is saved",
        "sokoban, corner-target-loses, a wrong status after a second load",
        "sokoban, failed-login-keeps-user, a failed login by one who was logged in",
        "klotski, left-from-clicked-square, a move that is accepted and changes nothing",
        "klotski, saved-position-unchecked, a digit that is garbled into another",
        "2048, idle-slide-returns-true, an answer that is wrong after every refusal",
        "2048, garbled-number-crashes, a letter in a number",
        "dark-chess, load-always-red, a status that follows from a wrong turn",
        "dark-chess, horse-above-chariot, a status that follows from a wrong move",
        "dark-chess, opening-save-refused, a save before the first move",
        "2048, right-misses-bottom-row, a line that does not slide, and so does not merge",
        "2048, save-transposed, a user's save that comes back just as a file does",
        "2048, save-accepts-even-tiles, a digit that is garbled into an even one",
        "xiangqi, trailing-comment-kept, a comment that neither kind of file is rid of",
        "dark-chess, opening-red-turn, one value that is never given",
        "dark-chess, taking-keeps-turn, an end that is looked for on the side that has just moved",
        "klotski, saves-history-size-as-steps, a loaded game that is saved again",
        "dark-chess, five-soldiers-save-refused, a save late in a game",
        "dark-chess, new-game-keeps-board, a save of a new game that was begun wrongly",
        "sokoban, player-on-target-shown-plain, a value that neither a load nor a move ever shows",
        "2048, gap-left-after-merge, a board that only the lack of one rule gives",
        "draughts, compulsory-black-only, an earlier rule that fails only in a later one's cases",
        "chess, queen-jumps-diagonally, a later rule that fails only in an earlier one's cases",
        "klotski, step-count-parsed-unchecked, a letter in a short count",
        "dark-chess, only-steps-keep-game-going, a side that can only jump",
        "dark-chess, gaps-summed-before-abs, a move to a square far off",
        "xiangqi, skipped-steps-pile-up, a second move file in the course's format",
        "chess, kings-counted-together, a piece that has changed sides",
        "klotski, same-block-counts-once, a count that goes by what no save holds",
        "klotski, true-after-the-end, an answer after the end with the board left alone",
        "2048, load-adds-to-score, a second load",
        "2048, score-read-as-short, a large count in a save",
        "2048, register-shifts-saves, a new user between a save and its load",
        "sokoban, save-does-not-truncate, a shorter save over a longer",
        "dark-chess, cannon-takes-off-line, a jump out of line",
        "dark-chess, machine-skips-last-column, a side whose only choice is on an edge",
        "jungle, rat-takes-anything, a move that two rules decide themselves",
        "jungle, black-front-trap-misplaced, a move too many by a fault that was only seen to refuse",
        "dark-chess, last-column-not-laid, a damaged save in a program with no sound opening",
        "sokoban, column-checked-against-height, a wrong bound that steps meet in three directions and pushes in the fourth",
        "sokoban, outer-wall-not-checked, a save that is garbled into other letters of its own",
        "klotski, same-level-not-restarted, an undo after a restart that does nothing",
        "xiangqi, machine-no-move-when-lost, a machine whose every move loses",
        "chess, knight-any-unequal-gaps, a stray castling that a wrong attack forbids"
    })
    void losesPointsOnlyInItsOwnRequirement(String game, String id, String kind) {
        GameBench bench = bench(game);
        Fault fault = fault(bench, id);

        Marks marks =
                bench.graderWithoutStrength(bench.game().second().orElseThrow()).grade(fault.edits());

        assertThat(marks.losses()).as(kind).containsOnlyKeys(fault.requirement());
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource({
        "chess, rook-scan-includes-end, rook, a search that its rules mislead though it misses one free piece",
        "draughts, step-starts-chain, chains, a search whose every line ends otherwise by its own rules",
        "xiangqi, machine-always-black, machine, a search for the one side that the machine moves for"
    })
    void costsNoPointsOfStrength(String game, String id, String requirement, String kind) {
        GameBench bench = bench(game);

        Marks marks = bench.grader(bench.game().second().orElseThrow())
                .grade(fault(bench, id).edits());

        assertThat(marks.losses()).as(kind).containsOnlyKeys(requirement);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solver-remembers-last-search", "solver-starts-from-opening"})
    void aSolverThatGoesByAnEarlierPositionIsNoticed(String id) {
        GameBench bench = bench("sokoban");

        Marks marks = bench.grader(bench.game().second().orElseThrow())
                .grade(fault(bench, id).edits());

        assertThat(marks.losses()).containsOnlyKeys("solver");
    }

    @Slow
    @ParameterizedTest(name = "{3}")
    @CsvSource({
        "chess, long-move-jumps, machine-drops-promotion, a choice without its promotion",
        "chess, black-promotes-to-white, move-file-rejects-promotions, a step that play skips and move takes",
        "chess, rook-passes-downwards, undo-keeps-repetitions, an end that is right in a game with no undo",
        "xiangqi, general-steps-diagonally, check-scan-stops-at-first-enemy, a missed check by a sound piece",
        "othello, run-to-edge-crashes, side-compared-by-identity, a wrong answer beside a fault that only crashes",
        "sokoban, player-on-target-plain, empty-save-crashes, a damaged save of a game that play has spoilt",
        "sokoban, load-drops-target-under-player, box-leaving-erases-target, a cell that is shown rightly elsewhere",
        "sokoban, push-counts-twice, new-game-keeps-steps, a count that is wrong before any move",
        "klotski, load-skips-last-corner, new-game-stays-solved, a wrong status beside a wrong board",
        "2048, load-ignores-score, stuck-test-misses-vertical-pairs, a count that is wrong from the load on",
        "dark-chess, load-always-red, general-takes-soldier, a refusal while the wrong side is to move",
        "dark-chess, taking-keeps-turn, blocked-side-plays-on, a missed end after the turn has passed",
        "dark-chess, reveal-negative-throws, short-row-accepted, a damaged save that crashes on a line shared with play",
        "dark-chess, horse-above-chariot, blocked-side-has-not-lost, a side's only move",
        "klotski, load-keeps-old-blocks, first-user-save-never-replaced, a user's save beside a wrong load",
        "othello, opening-colours-swapped, load-upside-down, rules that only the program's own opening leads to",
        "draughts, king-steps-onto-enemy, king-chain-ends-on-far-rank, a chain cut short beside a fault that refuses no move",
        "chess, rook-passes-towards-rank-one, check-warning-misses-discovered-check, a missed check beside a piece that goes too far",
        "chess, king-two-cells-straight, enemy-king-attacks-nothing, a missed attack by a piece that goes too far",
        "draughts, white-man-steps-back, capture-scan-misses-file-h, a missed capture beside a step too many",
        "sokoban, no-push-from-target-to-target, bottom-left-corner-missed, a missed end beside a refused move",
        "sokoban, plus-not-read-as-player, save-named-by-password, a user's save beside a cell that is misread",
        "klotski, same-level-keeps-steps, zero-steps-refused, a new game's save beside a wrong restart",
        "2048, both-tiles-asked-first, no-tile-on-winning-slide, a wrong opening beside a wrong new tile",
        "2048, register-refused-while-logged-in, save-number-shifts, a new user beside a refusal to register",
        "dark-chess, horse-above-chariot, machine-searches-half-board, a machine that overlooks a move which its program makes",
        "sokoban, load-misses-player-on-target, status-skips-last-row, a user's save with a cell that no case of files came to",
        "2048, no-tile-after-winning-slide, slide-after-win, a move after an end that was come to with a wrong board",
        "2048, no-tile-on-winning-slide, stuck-checked-before-won, a status that only the right board would ask for",
        "chess, en-passant-outlives-piece-moves, save-passed-cell-only-if-capturable, a save that forgets beside a rule that remembers too long",
        "chess, king-two-files-anywhere, bishop-colour-by-file, a draw that turns on which pieces are left",
        "draughts, white-king-cannot-jump-back, king-crowned-again-ends-chain, a chain cut short beside a fault of the other side's",
        "jungle, black-starts, refused-board-changes-turn, a refused board in a game that was taken up by loading",
        "klotski, save-needs-two-gaps, any-digit-accepted, a damaged save beside good ones that are refused",
        "dark-chess, new-game-keeps-turn, load-turns-none-into-red, a restart that is right in a new program",
        "dark-chess, red-starts, opening-save-gets-red, a save of the opening in a program that starts wrongly",
        "2048, score-from-last-merging-line, won-save-refused, a save of a game that a move has won"
    })
    void aFaultDoesNotHideAnother(String game, String one, String other, String kind) {
        GameBench bench = bench(game);
        List<Fault> both = List.of(fault(bench, one), fault(bench, other));

        Marks marks =
                bench.graderWithoutStrength(bench.game().second().orElseThrow()).grade(Fault.editsOf(both));

        assertThat(marks.losses())
                .as(kind)
                .containsOnlyKeys(both.get(0).requirement(), both.get(1).requirement());
    }

    private static GameBench bench(String game) {
        return benches.computeIfAbsent(game, name -> new GameBench(BenchGame.named(name), TUNED));
    }

    private static Fault fault(GameBench bench, String id) {
        return bench.game().faults(TUNED.batches()).stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
