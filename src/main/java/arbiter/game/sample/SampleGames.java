package arbiter.game.sample;

import arbiter.api.Move;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random games from the opening. A stored seed must keep its cases, so the order of the draws may not change. */
public final class SampleGames {
    public static final int LONGEST_GAME = 300;

    private SampleGames() {}

    /** Every other game shuns its end for as long as it can, which is how draws come about. The endings passed over are kept too. */
    public static List<Turn> play(Rules rules, long seed, int moves) {
        Position opening = rules.opening();
        Random random = new Random(seed);
        List<Turn> turns = new ArrayList<>();
        for (int game = 0; turns.size() < moves && game < moves; game++) {
            Turn last = null;
            for (int played = 0; played < LONGEST_GAME && (last == null || !last.ends()); played++) {
                Position position = last == null ? opening : last.after();
                List<LegalMove> choices = rules.moves(position);
                if (choices.isEmpty()) {
                    break;
                }
                Turn earlier = last;
                int retries = game % 2 == 1 ? 3 : 0;
                do {
                    LegalMove move = pick(rules, position, choices, random);
                    Position after = rules.after(position, move.move());
                    last = new Turn(earlier, position, choices, move, after, rules.status(after));
                    turns.add(last);
                } while (last.ends() && retries-- > 0 && choices.size() > 1);
            }
        }
        return turns;
    }

    /** Captures and advances come more often than by chance, so that the sides meet. */
    private static LegalMove pick(Rules rules, Position position, List<LegalMove> choices, Random random) {
        LegalMove first = choices.get(random.nextInt(choices.size()));
        LegalMove second = choices.get(random.nextInt(choices.size()));
        Move move = first.move();
        if (move.equals(Move.PASS)) {
            return second;
        }
        boolean advances = (rules.board().y(rules.board().cell(move.to()))
                                - rules.board().y(rules.board().cell(move.from())))
                        * position.turn().forward()
                > 0;
        return advances || position.at(move.to()) != Position.EMPTY ? first : second;
    }
}
