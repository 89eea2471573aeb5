package arbiter.games.othello;

import static java.util.stream.Collectors.joining;

import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.mistakes.Catalogue;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.Layers;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Wrong rules for Othello, and the house rules that are made the same way. */
final class OthelloMistakes {
    /** Othello as varied so far, for a subclass to change in one more respect. */
    private static class Varied extends Othello {
        private final Othello inner;

        Varied(Rules inner) {
            this.inner = (Othello) inner;
        }

        @Override
        int closed(Position position, int cell, int[] direction) {
            return inner.closed(position, cell, direction);
        }

        @Override
        List<List<Integer>> turning(List<List<Integer>> lines) {
            return inner.turning(lines);
        }

        @Override
        boolean skipsWhoCannotPlace() {
            return inner.skipsWhoCannotPlace();
        }

        @Override
        boolean mayEnd(Position position) {
            return inner.mayEnd(position);
        }

        @Override
        Status result(Position position) {
            return inner.result(position);
        }
    }

    /** How many discs a wrong rule takes for closed, given how many are. */
    @FunctionalInterface
    private interface Closing {
        int count(Position position, int cell, int[] direction, int truly);
    }

    private OthelloMistakes() {}

    static void addTo(Catalogue all) {
        all.add(
                "othello-opening-swapped",
                "setup",
                Layers.starting((opening, old) -> Position.of(
                        Othello.BOARD, StringUtils.replaceChars(opening.letters(), "bw", "wb"), opening.turn())));
        all.vary(
                "othello-no-diagonals",
                "disc",
                closing((position, cell, way, truly) -> way[0] * way[1] == 0 ? truly : 0));
        all.vary(
                "othello-one-diagonal",
                "disc",
                closing((position, cell, way, truly) -> way[0] * way[1] < 0 ? 0 : truly));
        all.vary("othello-short-lines", "disc", closing((position, cell, way, truly) -> truly == 1 ? 1 : 0));
        all.vary(
                "othello-misses-edge",
                "disc",
                closing((position, cell, way, truly) -> beyond(cell, way, truly + 2) == Board.OFF ? 0 : truly));
        all.vary(
                "othello-edge-closes",
                "disc",
                closing((position, cell, way, truly) -> beyond(cell, way, run(position, cell, way) + 1) == Board.OFF
                        ? run(position, cell, way)
                        : truly));
        all.vary("othello-open-lines", "disc", closing((position, cell, way, truly) -> run(position, cell, way)));
        all.vary("othello-turns-nothing", "disc", turning(lines -> List.of()));
        all.vary(
                "othello-turns-one-line",
                "disc",
                turning(lines -> lines.stream().limit(1).toList()));
        all.vary(
                "othello-turns-nearest",
                "disc",
                turning(lines -> lines.stream().map(line -> line.subList(0, 1)).toList()));
        endings(all);
        all.add(
                "othello-undo-keeps-turned",
                "undo",
                Layers.undoing((restored, undone) -> Position.of(
                        Othello.BOARD,
                        IntStream.range(0, Othello.BOARD.size())
                                .mapToObj(cell ->
                                        String.valueOf(restored.isEmpty(cell) ? Position.EMPTY : undone.at(cell)))
                                .collect(joining()),
                        restored.turn())));
    }

    static List<HouseRule> houseRules() {
        return List.of(
                new HouseRule(
                        "no-diagonals",
                        "disc",
                        closing((position, cell, way, truly) -> way[0] * way[1] == 0 ? truly : 0)),
                new HouseRule("short-lines", "disc", closing((position, cell, way, truly) -> truly <= 3 ? truly : 0)),
                new HouseRule(
                        "nearest-turns",
                        "disc",
                        turning(lines ->
                                lines.stream().map(line -> line.subList(0, 1)).toList())),
                new HouseRule("fewest-wins", "ending", inner -> new Varied(inner) {
                    @Override
                    Status result(Position position) {
                        Status usual = super.result(position);
                        return usual == Status.DRAW
                                ? usual
                                : usual == Status.BLACK_WINS ? Status.WHITE_WINS : Status.BLACK_WINS;
                    }
                }));
    }

    private static void endings(Catalogue all) {
        all.vary("othello-never-passes", "turn", inner -> new Varied(inner) {
            @Override
            boolean skipsWhoCannotPlace() {
                return false;
            }
        });
        all.vary("othello-ends-when-full", "ending", inner -> new Varied(inner) {
            @Override
            boolean mayEnd(Position position) {
                return position.count(Position.EMPTY) == 0;
            }
        });
        all.vary("othello-no-draw", "ending", inner -> new Varied(inner) {
            @Override
            Status result(Position position) {
                return super.result(position) == Status.DRAW ? Status.WHITE_WINS : super.result(position);
            }
        });
    }

    private static int beyond(int cell, int[] direction, int steps) {
        return Othello.BOARD.step(cell, steps * direction[0], steps * direction[1]);
    }

    /** How many of the other colour's discs follow the cell, whatever comes after them. */
    private static int run(Position position, int cell, int[] direction) {
        return (int) IntStream.range(1, 8)
                .map(steps -> beyond(cell, direction, steps))
                .takeWhile(next -> next != Board.OFF
                        && position.at(next) == Othello.disc(position.turn().other()))
                .count();
    }

    private static UnaryOperator<Rules> closing(Closing wrong) {
        return inner -> new Varied(inner) {
            @Override
            int closed(Position position, int cell, int[] direction) {
                return wrong.count(position, cell, direction, super.closed(position, cell, direction));
            }
        };
    }

    private static UnaryOperator<Rules> turning(UnaryOperator<List<List<Integer>>> wrong) {
        return inner -> new Varied(inner) {
            @Override
            List<List<Integer>> turning(List<List<Integer>> lines) {
                return wrong.apply(super.turning(lines));
            }
        };
    }
}
