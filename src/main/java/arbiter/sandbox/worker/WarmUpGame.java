package arbiter.sandbox.worker;

import static java.util.stream.Collectors.joining;

import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.sandbox.protocol.Reply;
import java.io.BufferedReader;
import java.io.StringReader;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatException;
import java.lang.invoke.StringConcatFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Uses the parts of the JDK that students' programs use, so that the worker's class-data archive holds them. */
public final class WarmUpGame implements Game {
    private record Point(int x, char y, String name) {}

    private final List<Object> made = new ArrayList<>();

    @Override
    public void newGame() {
        String text = "@A=1 # note\r\n1 2 3 4";
        made.add(Arrays.asList(text.replaceAll("#.*", "").split("\\s+|[,;]")));
        made.add(text.matches("(?s)-?\\d{1,2}(.*)[a-z]*$")
                + text.toUpperCase(Locale.ROOT).strip().repeat(2));
        made.add(String.format(Locale.ROOT, "%s %d %c%n", text, 1, 'c'));
        made.add(new Scanner("1 2").nextInt() + new Random(1).nextInt(2));
        made.add(new BufferedReader(new StringReader(text)).lines().toList());
        made.add(text.lines()
                .map(String::trim)
                .filter(line -> !line.isEmpty())
                .sorted()
                .collect(joining()));
        made.add(text.chars()
                .filter(letter -> letter > ' ')
                .mapToObj(Integer::toString)
                .collect(Collectors.toSet()));
        made.add(Stream.of(1, 2).max(Comparator.comparingInt(Integer::intValue)).orElseThrow());
        made.add(IntStream.range(0, 2).anyMatch(i -> made.isEmpty()));
        made.add(new HashMap<>(Map.of('a', 1)).merge('a', 1, Integer::sum));
        made.add(new HashSet<>(List.of(new Point(1, 'a', text), new Point(1, 'a', text))).toString());
        made.add(new ArrayDeque<>(new LinkedHashSet<>(Set.of(new Move(new Square('a', 1), new Square('a', 2))))));
        made.add(List.of(new SkippedMove(1, MoveError.GAME_OVER), Status.DRAW, new EnumMap<>(Map.of(Status.DRAW, 1))));
        made.add(new IllegalMoveException(MoveError.GAME_OVER));
        made.add(new InvalidBoardException(BoardError.INVALID_HEADER, 1));
        made.addAll(List.of(new NumberFormatException(), new ArrayIndexOutOfBoundsException(), new StringJoiner(" ")));
        made.addAll(List.of(
                new Reply.Refused(MoveError.GAME_OVER, 0),
                new Reply.Flag(true),
                Reply.Squares.of(List.of()),
                new Reply.Chosen(Move.parse("a1")),
                new Reply.Threw("", "", List.of())));
        concatenate(String.class);
        concatenate(int.class);
        concatenate(char.class);
        concatenate(String.class, String.class);
        concatenate(String.class, int.class);
        concatenate(int.class, int.class);
        concatenate(char.class, int.class);
    }

    /** Links a concatenation as {@code javac} does by default; Arbiter itself is compiled without that. */
    private void concatenate(Class<?>... parts) {
        try {
            made.add(StringConcatFactory.makeConcatWithConstants(
                    MethodHandles.lookup(),
                    "concat",
                    MethodType.methodType(String.class, parts),
                    "-\u0001".repeat(parts.length) + "-"));
        } catch (StringConcatException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public char pieceAt(Square square) {
        return '.';
    }

    @Override
    public Status status() {
        return Status.DRAW;
    }

    @Override
    public void load(String boardFile) {}

    @Override
    public String save() {
        return "";
    }

    @Override
    public void move(Move move) {}

    @Override
    public List<SkippedMove> play(String moveFile) {
        return List.of();
    }
}
