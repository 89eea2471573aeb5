package arbiter.assignment.generate;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.game.Board;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** A board file spoilt in each way that a reader should notice. A game may accept some of them. */
record SpoiltBoards(Rules rules) {
    private static final String SIDES = "(?i)red|white|black";

    record Refused(String text, Enum<?> error) {}

    List<Refused> refused(Position position, boolean atTheTop) {
        List<Refused> refused = new ArrayList<>();
        for (String text : of(position, atTheTop)) {
            try {
                rules.files().read(text);
            } catch (InvalidBoardException refusal) {
                // An extra piece falls on a forbidden square by chance, and the handout may not forbid it.
                if (refusal.error() != BoardError.INVALID_PLACEMENT) {
                    refused.add(new Refused(text, refusal.error()));
                }
            }
        }
        return refused;
    }

    /** The errors stand late in the file, so that a reader has taken in most of it by then. */
    List<Refused> oneForEachError(Position position) {
        Map<Enum<?>, Refused> last = new LinkedHashMap<>();
        refused(position, false).forEach(board -> last.put(board.error(), board));
        return List.copyOf(last.values());
    }

    private List<String> of(Position position, boolean atTheTop) {
        String text = rules.files().write(position);
        List<String> spoilt = new ArrayList<>(text.contains("/") ? ofFen(text, atTheTop) : ofGrid(text, atTheTop));
        Pattern.compile(SIDES).matcher(text).results().forEach(side -> spoilt.add(replacing(text, side, "green")));
        for (PieceKind kind : rules.pieces().kinds()) {
            char piece = kind.letter(position.turn());
            Position crowded = position;
            while (crowded.count(piece) <= rules.opening().count(piece) && crowded.find(Position.EMPTY) != Board.OFF) {
                crowded = crowded.with(crowded.find(Position.EMPTY), piece);
            }
            spoilt.add(rules.files().write(crowded));
        }
        // The number of pieces stays, so only a count for each side notices. A right that the piece had would be a
        // second error.
        char first = rules.pieces().kinds().get(0).letter(position.turn());
        if (position.find(first) != Board.OFF) {
            spoilt.add(rules.files()
                    .write(position.remembering(null)
                            .with(
                                    position.find(first),
                                    rules.pieces().letter(first, position.turn().other()))));
        }
        return spoilt;
    }

    /** A rank is left out, doubled, too long, too short, or has a letter that is no piece. */
    private List<String> ofGrid(String text, boolean atTheTop) {
        List<MatchResult> ranks = Pattern.compile("(?m)^.{" + rules.board().width() + "}\n")
                .matcher(text)
                .results()
                .filter(line -> !line.group().strip().matches(SIDES))
                .toList();
        if (ranks.isEmpty()) {
            return List.of();
        }
        MatchResult rank = ranks.get(atTheTop ? 0 : ranks.size() - 1);
        String line = rank.group();
        String strange = atTheTop ? "?" + line.substring(1) : line.substring(0, line.length() - 2) + "x\n";
        return Stream.of("", line + line, "." + line, line.substring(1), strange)
                .map(instead -> replacing(text, rank, instead))
                .toList();
    }

    /** A run of empty cells is too long, too short, or starts with a letter that is no piece; or a field is nonsense. On a full board, a piece stands for a run of one. */
    private static List<String> ofFen(String text, boolean atTheTop) {
        List<MatchResult> runs = Pattern.compile(text.matches("(?s)\\S*\\d.*") ? "\\d+" : "\\w")
                .matcher(text)
                .region(0, text.indexOf(' '))
                .results()
                .toList();
        MatchResult run = runs.get(atTheTop ? 0 : runs.size() - 1);
        int empty = NumberUtils.toInt(run.group(), 1);
        String fewer = empty == 1 ? "" : String.valueOf(empty - 1);
        return Stream.concat(
                        Stream.of(String.valueOf(empty + 1), fewer, "x" + fewer)
                                .map(instead -> replacing(text, run, instead)),
                        Pattern.compile("(?<= )\\S+")
                                .matcher(text)
                                .results()
                                .filter(any -> atTheTop)
                                .map(field -> replacing(text, field, "x")))
                .toList();
    }

    private static String replacing(String text, MatchResult part, String instead) {
        return text.substring(0, part.start()) + instead + text.substring(part.end());
    }
}
