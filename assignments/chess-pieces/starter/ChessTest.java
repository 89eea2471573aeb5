import java.util.Arrays;

/** Prints the moves of some pieces. Those that you have not written yet are skipped. */
public class ChessTest {
    private static final String[] PIECES = {
        "Bishop WHITE a2", "Bishop BLACK d4", "Pawn WHITE e2", "Pawn WHITE f4", "Pawn BLACK h7", "Pawn BLACK d5",
        "King BLACK d6", "King WHITE e1", "Knight WHITE a1", "Knight BLACK d4", "Queen WHITE c4", "Queen BLACK b7",
        "Rook WHITE a1", "Rook BLACK g3"
    };

    public static void main(String[] args) throws ReflectiveOperationException {
        for (String line : PIECES) {
            String[] words = line.split(" ");
            try {
                ChessPiece piece = (ChessPiece) Class.forName(words[0])
                        .getDeclaredConstructor(ChessPiece.Player.class, String.class)
                        .newInstance(ChessPiece.Player.valueOf(words[1]), words[2]);
                String[] moves = piece.getMoves();
                Arrays.sort(moves);
                System.out.println(piece + ": " + String.join(" ", moves));
            } catch (ClassNotFoundException unwritten) {
                System.out.println(words[0] + " is not written yet.");
            }
        }
    }
}
