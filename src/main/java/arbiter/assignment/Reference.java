package arbiter.assignment;

import arbiter.adapter.Action;
import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.CommentedText;
import arbiter.game.FileFormat;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.model.Grid;
import arbiter.game.model.MethodRules;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.game.rulebook.Rulebook;
import arbiter.io.BadInput;
import arbiter.io.Fingerprint;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What supplies an assignment's right answers. */
public sealed interface Reference {

    String name();

    Board board();

    /** The rules, where they are known. Generated cases, diagnosis and the window need them. */
    default Optional<Rules> rules() {
        return known().map(KnownGame::rules);
    }

    /** The game with its known mistakes and house rules, where the rules are known. */
    default Optional<KnownGame> known() {
        return this instanceof Ruled ruled ? Optional.of(ruled.game()) : Optional.empty();
    }

    /** Where an instructor's own classes lie. */
    default List<Path> classPath() {
        return List.of();
    }

    /** Whether a submission has one class that is its game. */
    default boolean isGame() {
        return !(this instanceof PlainClasses);
    }

    /** The call that makes a new game. */
    default Call start() {
        return Call.START;
    }

    /** The rules that a handout lists. */
    default List<Rule> namedRules() {
        return known().map(KnownGame::namedRules).orElse(List.of());
    }

    /** Whether a program may show this board after it has accepted a damaged save. Any may, where the rules are not known. */
    default boolean isSound(String shown) {
        return true;
    }

    /** A move as this game writes it. */
    default String name(Move move) {
        return move.from().equals(move.to()) && rules().filter(Rules::places).isPresent()
                ? ReplyText.name(move)
                : move.toString();
    }

    /** A call as a student would write it. */
    default String code(Call call) {
        return CallText.code(call, this);
    }

    /** A homework of plain classes, whose answers are all written down. */
    record PlainClasses() implements Reference {
        private static final Board BOARD = Board.squares(1, 1);

        @Override
        public String name() {
            return "none";
        }

        @Override
        public Board board() {
            return BOARD;
        }
    }

    /** A reference that implements the students' interface. */
    sealed interface Playable extends Reference {
        Game newGame();

        /** The letters of a board that a case expects. */
        String letters(String board) throws InvalidBoardException;

        /** Text that {@link #letters} reads back. */
        String text(String letters);

        /** What is wrong with a saved board, given the reference's own; empty when the two mean the same. */
        default Optional<Message> flawInSaved(String expected, String actual) {
            Game game = newGame();
            try {
                game.newGame();
                game.load(actual);
            } catch (InvalidBoardException refused) {
                return Optional.of(ReplyText.refusedFile(refused, actual));
            } catch (RuntimeException unreadable) {
                return Optional.of(Message.of("flaw.unreadable"));
            }
            String meant = game.save();
            return meant.equals(expected)
                    ? rules().flatMap(known -> known.files().flaw(actual))
                    : Optional.of(difference(game, expected, otherField(actual, meant, expected)));
        }

        /** How a game differs from a board file. */
        private Message difference(Game saved, String boardFile, Message ofAField) {
            try {
                // An instructor's games may share their state, so the one is read before the other is made.
                List<Character> pieces =
                        board().squares().stream().map(saved::pieceAt).toList();
                Status status = saved.status();
                Game right = newGame();
                right.newGame();
                right.load(boardFile);
                if (!pieces.equals(
                        board().squares().stream().map(right::pieceAt).toList())) {
                    return Message.of("flaw.pieces");
                }
                if (!Colour.isToMove(status) || !Colour.isToMove(right.status())) {
                    return Message.of("flaw.turnOrField");
                }
                return status == right.status() ? ofAField : Message.of("flaw.turn");
            } catch (InvalidBoardException | RuntimeException unknown) {
                return Message.of("flaw.differs");
            }
        }

        /** @param meant the program's text as the reference would write it, which differs from the right one only where it matters */
        private static Message otherField(String own, String meant, String right) {
            String[] given = StringUtils.split(own);
            String[] wanted = StringUtils.split(right);
            int first = Arrays.mismatch(StringUtils.split(meant), wanted);
            return given.length == wanted.length
                            && first >= 0
                            && first < given.length
                            && !given[first].equals(wanted[first])
                    ? Message.of(
                            "flaw.fieldValue", Message.verbatim(given[first]).atMost(20), wanted[first])
                    : Message.of("flaw.field");
        }
    }

    /**
     * A kit's stand-in for an instructor's rules, whose cases come with every answer recorded.
     */
    record Recorded(String name, Board board, Optional<Trials> trials) implements Playable {
        @Override
        public Game newGame() {
            throw new BadInput(Message.of("input.recorded"));
        }

        @Override
        public String name(Move move) {
            return ReplyText.name(move);
        }

        @Override
        public String letters(String text) {
            return text.replaceAll("\\s", "");
        }

        @Override
        public String text(String letters) {
            return letters + "\n";
        }

        @Override
        public Optional<Message> flawInSaved(String expected, String actual) {
            return meaning(expected).equals(meaning(actual))
                    ? Optional.empty()
                    : Optional.of(Message.of("flaw.differs"));
        }

        /** As the usual reader takes a board file: without comments and stray spaces, and the side in any letter case. */
        private static List<String> meaning(String boardFile) {
            return CommentedText.parse(boardFile).body().stream()
                    .map(FileFormat.Line::text)
                    .map(line -> line.matches("(?i)red|white|black") ? line.toLowerCase(Locale.ROOT) : line)
                    .toList();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /**
     * A game written to the rules interface.
     *
     * @param classes where an instructor's own rules lie, compiled
     */
    record Ruled(KnownGame game, Optional<Path> classes) implements Playable {
        public Ruled(KnownGame game) {
            this(game, Optional.empty());
        }

        @Override
        public List<Path> classPath() {
            return classes.stream().toList();
        }

        @Override
        public boolean isSound(String letters) {
            return letters.length() == board().size()
                    && letters.chars()
                            .allMatch(letter -> letter == Position.EMPTY
                                    || game.rules().pieces().kind((char) letter).isPresent())
                    && Stream.of(Side.values())
                            .anyMatch(side -> Rulebook.reloaded(game.rules(), Position.of(board(), letters, side))
                                    .isPresent());
        }

        @Override
        public String name() {
            return game.rules().name();
        }

        @Override
        public Board board() {
            return game.rules().board();
        }

        @Override
        public ReferenceGame newGame() {
            return new ReferenceGame(game.rules());
        }

        @Override
        public String letters(String board) throws InvalidBoardException {
            return game.rules().files().letters(board);
        }

        @Override
        public String text(String letters) {
            return game.rules().files().write(Position.of(board(), letters, Side.FIRST));
        }

        @Override
        public String toString() {
            return name();
        }
    }

    /**
     * A game whose students have an interface of their own.
     *
     * @param classes where an instructor's own model lies, compiled
     */
    record Modelled(Model<?> model, CompiledAdapter adapter, Optional<Path> classes) implements Reference {
        @Override
        public String name() {
            return model.name();
        }

        /** Its boards differ in size, so each says its own. */
        @Override
        public Board board() {
            return PlainClasses.BOARD;
        }

        @Override
        public List<Path> classPath() {
            return classes.stream().toList();
        }

        @Override
        public List<Rule> namedRules() {
            return MethodRules.mainFirst(model);
        }

        @Override
        public boolean isSound(String shown) {
            return model.isSound(Grid.parse(shown));
        }

        @Override
        public Call start() {
            return new Call.Adapt(adapter.className());
        }

        public Call.Act call(Action action) {
            Call.Op op = switch (action.name()) {
                case Moment.NEW_GAME -> Call.Op.NEW_GAME;
                case Moment.LOAD -> Call.Op.LOAD;
                case Moment.UNDO -> Call.Op.UNDO;
                case Moment.SOLVE, Moment.CHOOSE_MOVE -> Call.Op.CHOOSE_MOVE;
                case Moment.BOARD -> Call.Op.BOARD;
                case Moment.STATUS, Moment.TURN, Moment.ANSWER -> Call.Op.STATUS;
                default ->
                    model.facts().stream().anyMatch(fact -> fact.name().equals(action.name()))
                            ? Call.Op.STATUS
                            : Call.Op.ACT;
            };
            List<String> shown = new ArrayList<>(action.arguments());
            if (op == Call.Op.LOAD && !shown.isEmpty()) {
                // The board is drawn apart.
                shown.set(0, "...");
            }
            return new Call.Act(op, action, model.code(new Action(action.name(), shown, action.draws())));
        }

        @Override
        public String toString() {
            return name();
        }
    }

    /** An instructor's own program. */
    record Own(String name, Board board, Supplier<Game> games, String gameClass, List<Path> classPath)
            implements Playable {
        @Override
        public Game newGame() {
            return games.get();
        }

        @Override
        public String letters(String text) throws InvalidBoardException {
            List<Reply> replies =
                    Caller.of(games, board.squares()).run(List.of(Call.START, new Call.Load(text), Call.BOARD));
            if (replies.size() == 3
                    && replies.get(1).equals(Reply.DONE)
                    && replies.get(2) instanceof Reply.Letters loaded) {
                return loaded.letters();
            }
            String bare = text.replaceAll("\\s", "");
            if (bare.length() != board.size()) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
            }
            return bare;
        }

        @Override
        public String text(String letters) {
            return letters + "\n";
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** Changes whenever the game does. */
    default String fingerprint() {
        Fingerprint print = new Fingerprint().add(name());
        known().ifPresent(game ->
                print.add(game.houseRules().stream().map(HouseRule::name).toList() + " " + game.start()));
        classPath().forEach(print::add);
        if (this instanceof Modelled modelled) {
            print.add(modelled.adapter().jar());
        }
        return print.finish();
    }
}
