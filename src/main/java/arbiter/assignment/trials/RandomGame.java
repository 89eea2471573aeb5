package arbiter.assignment.trials;

import arbiter.api.Move;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** @param positions the opening, and then the one after each move */
record RandomGame(List<Position> positions, List<Move> moves) {
    static RandomGame of(Rules rules, Random random, int mostMoves) {
        Referee referee = new Referee(rules);
        List<Position> positions = new ArrayList<>(List.of(rules.opening()));
        List<Move> moves = new ArrayList<>();
        while (moves.size() < mostMoves && !referee.over(positions)) {
            List<Move> legal = referee.legalMoves(positions);
            Move move = legal.get(random.nextInt(legal.size()));
            positions.add(rules.after(positions.get(moves.size()), move));
            moves.add(move);
        }
        return new RandomGame(positions, moves);
    }
}
