package arbiter.bench.fairness;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Writes one trial: calls on one game object, with the reference's answers. It asks only what the handouts settle. */
final class TrialWriter {
    private static final int LEGAL_MOVES_TRIED = 3;

    private final Rules rules;
    private final IllegalMoves illegal;
    private final Random random;
    private final boolean withUndo;
    private final ReferenceGame reference;
    private final Caller caller;
    private final List<Question> questions = new ArrayList<>();

    TrialWriter(Rules rules, IllegalMoves illegal, Random random, boolean withUndo) {
        this.withUndo = withUndo;
        this.rules = rules;
        this.illegal = illegal;
        this.random = random;
        reference = new ReferenceGame(rules);
        caller = Caller.of(() -> reference, rules.board().squares());
        change(Call.START);
    }

    List<Question> questions() {
        return questions;
    }

    void load(Position position) {
        change(new Call.Load(rules.files().write(position)));
    }

    void move(Move move) {
        change(new Call.MakeMove(move));
    }

    /** Tries a move that may be refused, under any name. */
    void attempt(Move move) {
        ask(new Call.MakeMove(move), true);
        look();
    }

    void undo() {
        if (withUndo) {
            change(Call.UNDO);
        }
    }

    /** Makes a move and takes it back, if moves can be taken back. */
    void tryOut(Move move) {
        if (withUndo) {
            move(move);
            undo();
        }
    }

    /** Starts again on the same object, after which there is nothing to take back. */
    void restart() {
        change(Call.NEW_GAME);
        undo();
    }

    /** Plays the moves as a move file, with some well-formed steps among them that must be skipped. */
    void play(List<Position> before, List<Move> moves) {
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Position position = before.get(i);
            if (random.nextInt(5) == 0) {
                for (Move wrong : illegal.in(position, legalIn(position))) {
                    if (rules.board().contains(wrong.from())
                            && rules.board().contains(wrong.to())
                            && illegal.hasOneReason(position, wrong)) {
                        steps.add(rules.files().step(wrong, position.turn()));
                        break;
                    }
                }
            }
            steps.add(rules.files().step(moves.get(i), position.turn()));
        }
        change(new Call.Play(rules.files().moveFile(steps)));
    }

    private List<Move> legalIn(Position position) {
        ReferenceGame game = new ReferenceGame(rules);
        game.start(position);
        return game.legalMoves();
    }

    /** Asks all about the present position, and leaves it as it was. */
    void examine() {
        Position position = reference.position();
        List<Move> legal = new ArrayList<>(reference.legalMoves());
        if (legal.isEmpty()) {
            examineEnd(position);
            return;
        }
        if (rules.plausible(position)) {
            ask(Call.SAVE, false);
        }
        if (rules.hasCheck()) {
            ask(Call.IN_CHECK, false);
        }
        for (Square square : rules.board().squares()) {
            if (rules.pieces().owns(position.turn(), position.at(square))
                    || legal.contains(Move.place(square))
                    || random.nextInt(16) == 0) {
                ask(new Call.Targets(square), false);
            }
        }
        for (Move move : illegal.in(position, legal)) {
            ask(new Call.MakeMove(move), !illegal.hasOneReason(position, move));
        }
        look();
        Collections.shuffle(legal, random);
        for (Move move : legal.subList(0, Math.min(LEGAL_MOVES_TRIED, legal.size()))) {
            tryOut(move);
        }
    }

    /** Every move is refused, under any name: above all those that would be legal if the game went on. */
    private void examineEnd(Position position) {
        if (reference.inCheck()) {
            ask(Call.IN_CHECK, false);
        }
        List<Move> moves = new ArrayList<>(illegal.in(position, List.of()));
        rules.moves(position).stream().limit(LEGAL_MOVES_TRIED).forEach(legal -> moves.add(legal.move()));
        for (Move move : moves) {
            ask(new Call.MakeMove(move), true);
        }
        look();
    }

    private void change(Call call) {
        ask(call, false);
        look();
    }

    private void look() {
        ask(Call.BOARD, false);
        ask(Call.STATUS, false);
    }

    private void ask(Call call, boolean anyError) {
        Position before = reference.position();
        Reply answer = caller.call(call);
        if (Reply.endsCase(answer)) {
            throw new IllegalStateException("The reference answers " + call.code() + " with " + answer);
        }
        questions.add(new Question(before, call, answer, anyError));
    }
}
