import arbiter.api.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Wins within two moves if it can, and otherwise takes the most that it safely can. */
class Player {
    private final MyXiangqi game;

    Player(MyXiangqi game) {
        this.game = game;
    }

    Move choose() {
        List<Move> moves = new ArrayList<>(game.moves());
        moves.sort(Comparator.comparingInt(move -> -"saehncg".indexOf(Character.toLowerCase(game.pieceAt(move.to())))));
        for (int wanted = 2; wanted >= 0; wanted--) {
            for (Move move : moves) {
                game.make(move);
                boolean good =
                        wanted == 2 ? game.lost() : wanted == 1 ? game.inCheck() && hasNoDefence() : !winsAtOnce();
                game.takeBack();
                if (good) {
                    return move;
                }
            }
        }
        return moves.isEmpty() ? null : moves.get(0);
    }

    private boolean hasNoDefence() {
        for (Move reply : game.moves()) {
            game.make(reply);
            boolean fails = !game.lost() && winsAtOnce();
            game.takeBack();
            if (!fails) {
                return false;
            }
        }
        return true;
    }

    private boolean winsAtOnce() {
        if (!MyXiangqi.STANDARD) {
            return game.threatensGeneral();
        }
        for (Move move : game.moves()) {
            game.make(move);
            boolean wins = game.inCheck() && game.lost();
            game.takeBack();
            if (wins) {
                return true;
            }
        }
        return false;
    }
}
