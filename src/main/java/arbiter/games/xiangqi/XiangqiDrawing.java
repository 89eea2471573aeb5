package arbiter.games.xiangqi;

import arbiter.game.Drawing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The lines of the board: its grid, broken by the river, its palaces, and the marks where soldiers and cannons start. */
final class XiangqiDrawing {
    private XiangqiDrawing() {}

    static Drawing create() {
        List<Drawing.Line> lines = new ArrayList<>();
        List<Drawing.Line> marks = new ArrayList<>();
        IntStream.range(0, 10).forEach(y -> lines.add(new Drawing.Line(0, y, 8, y)));
        for (int x = 0; x < 9; x++) {
            lines.addAll(List.of(new Drawing.Line(x, 0, x, x % 8 == 0 ? 5 : 4), new Drawing.Line(x, 5, x, 9)));
            if (x % 2 == 0 || x % 6 == 1) {
                mark(marks, x, x % 2 == 0 ? 3 : 2);
                mark(marks, x, x % 2 == 0 ? 6 : 7);
            }
        }
        IntStream.of(0, 7)
                .forEach(
                        y -> lines.addAll(List.of(new Drawing.Line(3, y, 5, y + 2), new Drawing.Line(5, y, 3, y + 2))));
        return new Drawing(lines, marks, Optional.of(new Drawing.River(4, "楚河  漢界")), Map.of());
    }

    private static void mark(List<Drawing.Line> marks, int x, int y) {
        for (int corner = 0; corner < 4; corner++) {
            double dx = corner < 2 ? 0.08 : -0.08;
            double dy = corner % 2 == 0 ? 0.08 : -0.08;
            if (x + dx > 0 && x + dx < 8) {
                marks.add(new Drawing.Line(x + dx, y + dy, x + 3 * dx, y + dy));
                marks.add(new Drawing.Line(x + dx, y + dy, x + dx, y + 3 * dy));
            }
        }
    }
}
