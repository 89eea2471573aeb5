package arbiter.games.xiangqi;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.FenRanks;
import org.apache.commons.lang3.StringUtils;

/** Standard Xiangqi FEN, which letters the pieces differently from the course and gives Red the capitals. */
final class XiangqiFen {
    private static final String COURSE = "gaehcnsGAEHCNS";
    private static final String FEN = "KABNRCPkabnrcp";

    private XiangqiFen() {}

    static String write(Position position) {
        return FenRanks.write(Xiangqi.BOARD, StringUtils.replaceChars(position.letters(), COURSE, FEN))
                + (position.turn() == Side.FIRST ? " w" : " b") + " - - 0 1";
    }

    /** Also reads the dialect with E and H for elephant and horse, and r for Red. */
    static Position read(String fen) throws InvalidBoardException {
        String[] fields = fen.strip().split("\\s+");
        String letters = FenRanks.read(Xiangqi.BOARD, fields[0], FEN + "EHeh");
        if (fields.length < 2 || !fields[1].matches("[wrb]")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 1);
        }
        return CourseBoard.counted(Position.of(
                Xiangqi.BOARD,
                StringUtils.replaceChars(letters, FEN + "EHeh", COURSE + "ehEH"),
                fields[1].equals("b") ? Side.SECOND : Side.FIRST));
    }
}
