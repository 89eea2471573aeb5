package arbiter.play.console;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.ReplyText;
import arbiter.game.Board;
import arbiter.game.BoardText;
import arbiter.game.Level;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.io.Message;
import arbiter.io.Text;
import arbiter.play.Match;
import arbiter.play.MatchFiles;
import arbiter.play.Opponent;
import arbiter.play.Options;
import arbiter.play.StudentRules;
import arbiter.play.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The game in a terminal. */
public final class ConsoleGame {
    private final Match match;
    private final Optional<StudentRules> student;
    private final Optional<Opponent> machine;
    private final Words words;
    private final MatchFiles files;
    private final BufferedReader in;
    private final PrintWriter out;

    /** @param machine what plays the second side, if no person does */
    public ConsoleGame(
            Rules rules,
            Optional<StudentRules> student,
            Optional<Opponent> machine,
            Words words,
            BufferedReader in,
            PrintWriter out) {
        this.student = student;
        this.machine = machine;
        this.words = words;
        this.in = in;
        this.out = out;
        match = new Match(rules, student);
        files = new MatchFiles(match, words);
    }

    public void run() throws IOException {
        if (match.onStudentRules()) {
            say(words.whoseRules(match));
        }
        help();
        draw(Set.of());
        for (String line = ask("> "); line != null && !line.strip().matches("(?i)quit|exit|q"); line = ask("> ")) {
            List<Match.Moment> before = List.copyOf(match.moments());
            obey(line.strip());
            boolean changed = !before.equals(match.moments());
            // The machine may have several moves in a row.
            for (int played = -1;
                    changed
                            && machine.isPresent()
                            && match.position().turn() == Side.SECOND
                            && played < match.moves().size(); ) {
                played = match.moves().size();
                machineMove(machine.get());
            }
            if (changed) {
                draw(Set.of());
            } else {
                showDifference();
            }
        }
    }

    private void help() {
        out.println(words.get("console.help"));
        if (match.rules().hasPass()) {
            out.println(words.get("console.pass"));
        }
    }

    private @Nullable String ask(String prompt) throws IOException {
        out.print(prompt);
        out.flush();
        return in.readLine();
    }

    private void obey(String line) throws IOException {
        String[] parts = line.split("\\s+", 2);
        String rest = parts.length > 1 ? parts[1] : "";
        try {
            switch (parts[0].toLowerCase(Locale.ROOT)) {
                case "" -> draw(Set.of());
                case "help" -> help();
                case "new" -> match.restart(match.rules().opening());
                case "undo" ->
                    say(
                            match.undo(machine.isPresent() ? Side.FIRST : match.lastMover(), Options.USUAL_UNDO_LIMIT)
                                    ? ""
                                    : words.get("undo.none"));
                case "redo" -> say(match.redo() ? "" : words.get("redo.none"));
                case "hints" ->
                    draw(
                            rest.isEmpty() && match.rules().places()
                                    ? match.placements()
                                    : match.targets(Square.parse(rest.toLowerCase(Locale.ROOT))));
                case "go" -> machineMove(machine.orElse(new Opponent.Machine(Level.HARD)));
                case "load" -> say(files.loadBoard(Path.of(rest)).text());
                case "save" -> say(files.saveBoard(Path.of(rest)).text());
                case "play" -> say(files.loadMoves(Path.of(rest)).text());
                case "record" -> say(files.saveMoves(Path.of(rest)).text());
                case "fen" ->
                    say(
                            rest.isEmpty()
                                    ? match.rules().files().toFen(match.position())
                                    : files.loadFen(rest).text());
                case "resign" -> resign();
                default -> move(match.read(line));
            }
        } catch (IllegalArgumentException unreadable) {
            say(words.get("console.unknown"));
        }
    }

    private void move(Move typed) throws IOException {
        Move move = typed;
        if (typed.promotion() == Position.EMPTY
                && match.movesFrom(typed.from()).contains(new Move(typed.from(), typed.to(), 'q'))) {
            move = new Move(
                    typed.from(),
                    typed.to(),
                    (Objects.toString(ask(words.get("console.promote") + " "), "")
                                            .strip()
                                            .toLowerCase(Locale.ROOT) + "q")
                            .charAt(0));
        }
        make(move);
    }

    private void make(Move move) {
        match.move(move).ifPresent(error -> say(words.refusedMove(match, move, error)));
    }

    private void resign() {
        Side loser = machine.isPresent() ? Side.FIRST : match.position().turn();
        Pieces pieces = match.rules().pieces();
        match.conclude(
                pieces.win(loser.other()),
                Message.of(
                        "ending.resigned",
                        pieces.colour(loser).title(),
                        pieces.colour(loser.other()).title()));
        say(words.status(match));
    }

    private void machineMove(Opponent opponent) {
        if (!match.over()) {
            opponent.thinking(match)
                    .get()
                    .ifPresentOrElse(
                            move -> {
                                say(words.get("console.machine", ReplyText.name(move)));
                                make(move);
                            },
                            () -> say(words.get("machine.noMove")));
        }
    }

    private void say(String text) {
        if (!text.isEmpty()) {
            out.println(Text.printable(text));
        }
    }

    private void draw(Set<Square> marked) {
        showDifference();
        Board board = match.rules().board();
        BoardText.draw(board, match.position().letters(), cell -> marked.contains(board.square(cell)))
                .forEach(out::println);
        boolean check = !match.over() && match.inCheck();
        say(words.status(match) + (check ? ". " + words.get("check") : ""));
    }

    private void showDifference() {
        student.flatMap(StudentRules::takeDifference)
                .ifPresent(difference -> say(MatchFiles.of(difference, words).text()));
    }
}
