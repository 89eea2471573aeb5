package arbiter.play.console;

import static java.util.stream.Collectors.joining;

import arbiter.adapter.Action;
import arbiter.game.model.Grid;
import arbiter.game.model.Hints;
import arbiter.game.model.Moment;
import arbiter.game.model.Tile;
import arbiter.io.Message;
import arbiter.io.Text;
import arbiter.play.ModelMatch;
import arbiter.play.Words;
import arbiter.report.GridFigure;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model's game in a terminal.
 *
 * @param againstMachine whether the machine plays the second player
 */
public record ConsoleModel(ModelMatch match, boolean againstMachine, Words words, BufferedReader in, PrintWriter out) {
    public void run() throws IOException {
        String help = words.get("model.console", match.now().legalMoves().get(0));
        out.println(help);
        for (String line = ""; line != null && !line.strip().matches("(?i)quit|exit|q"); line = in.readLine()) {
            Moment<?> before = match.now();
            obey(Action.parse(line), help);
            while (againstMachine
                    && match.now().player() == 1
                    && Hints.best(match.now(), new Random()).filter(match::make).isPresent()) {
                out.println(words.get("console.machine", match.now().made().drawing(List.of())));
            }
            Grid board = match.now().board();
            GridFigure.of("", board.text(), board.text(), Tile::plain).lines().forEach(out::println);
            Stream.concat(
                            match.facts().stream(),
                            Stream.of(match.standing(), before.equals(match.now()) ? Message.none() : match.remark()))
                    .filter(said -> !said.isEmpty())
                    .forEach(said -> out.println(Text.printable(words.of(said))));
            out.print("> ");
            out.flush();
        }
    }

    private void obey(Action typed, String help) {
        String levels = IntStream.rangeClosed(1, match.now().model().levels())
                .mapToObj(String::valueOf)
                .collect(joining("|"));
        if (typed.toString().matches("(?i)new( (" + levels + "))?")) {
            match.start(typed.arguments().isEmpty() ? match.level() : typed.number(0));
        } else if (typed.name().equalsIgnoreCase(Moment.UNDO)) {
            boolean undone = match.undo();
            while (undone && againstMachine && match.now().player() == 1) {
                undone = match.undo();
            }
        } else if (typed.name().equalsIgnoreCase("hint")) {
            out.println(
                    Hints.best(match.now(), new Random()).map(Action::toString).orElse(words.get("model.noHint")));
        } else if (!typed.name().isEmpty()) {
            // A move may go by its arguments alone, as in "up".
            match.now().tries().stream()
                    .filter(move -> Stream.of(move.toString(), String.join(" ", move.arguments()))
                            .anyMatch(typed.toString()::equalsIgnoreCase))
                    .findFirst()
                    .ifPresentOrElse(match::make, () -> out.println(help));
        }
    }
}
