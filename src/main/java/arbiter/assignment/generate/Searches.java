package arbiter.assignment.generate;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.assignment.Reference;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.search.RuleSearch;
import arbiter.game.search.Situation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Searches for situations, and keeps what it finds on disk. */
final class Searches {
    /** @param start a board file; empty for the opening */
    private record Stored(Rule rule, String start, List<Move> lead, List<Move> moves) {}

    private record Kept(List<Stored> situations) {}

    private final Reference.Ruled reference;
    private final Rulebook book;

    Searches(Reference.Ruled reference) {
        this.reference = reference;
        book = new Rulebook(reference.game());
    }

    Rulebook book() {
        return book;
    }

    List<Situation> visible() {
        return kept("visible", () -> new RuleSearch(book, 1).loaded(List.of()));
    }

    List<Situation> hidden(long seed) {
        return kept("hidden " + seed, () -> new RuleSearch(book, seed).loaded(visible()));
    }

    List<Situation> played(long seed) {
        return kept("played " + seed, () -> new RuleSearch(book, seed).played());
    }

    private List<Situation> kept(String purpose, Supplier<List<Situation>> search) {
        Position opening = book.rules().opening();
        SearchCache cache = SearchCache.of(reference, purpose);
        try {
            List<Situation> situations = new ArrayList<>();
            for (Stored one : cache.read(Kept.class).situations()) {
                Position start =
                        one.start().isEmpty() ? opening : book.rules().files().read(one.start());
                situations.add(new Situation(
                        one.rule(), Scene.at(book, start, one.lead()).orElseThrow(IOException::new), one.moves()));
            }
            return situations;
        } catch (IOException | InvalidBoardException notKept) {
            List<Situation> found = search.get();
            cache.keep(stored(opening, found));
            return found;
        }
    }

    private Kept stored(Position opening, List<Situation> found) {
        List<Stored> stored = new ArrayList<>();
        for (Situation one : found) {
            Position start = one.scene().start();
            stored.add(new Stored(
                    one.rule(),
                    start.equals(opening) ? "" : book.rules().files().write(start),
                    one.scene().moves(),
                    one.moves()));
        }
        return new Kept(stored);
    }
}
