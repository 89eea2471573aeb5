faults:
- id: red-to-start
  requirement: opening
  what: newGame gives Red the turn as in other chess games, so turn() is RED instead of NONE before the first reveal.
  edits:
  - find: "turn = Turn.NONE;\n        history.clear();"
    with: "turn = Turn.RED;\n        history.clear();"
- id: restart-leaves-holes
  requirement: restart
  what: newGame turns the pieces on the board face down instead of laying out all 32, so empty squares stay empty.
  edits:
  - find: "public void newGame() {\n        board = new Board();"
    with: "public void newGame() {\n        for (int row = 0; row < Board.ROWS; row++) {\n            for (int column = 0; column < Board.COLUMNS; column++) {\n                if (board.get(row, column) != Pieces.EMPTY) {\n                    board.set(row, column, Pieces.HIDDEN);\n                }\n            }\n        }"
- id: load-turns-none-into-red
  requirement: loading
  what: load treats any turn but BLACK as RED, so a board loaded with NONE has Red to move.
  edits:
  - find: turn = side;
    with: 'turn = side == Turn.BLACK ? Turn.BLACK : Turn.RED;'
- id: every-reveal-picks-colour
  requirement: revealing
  what: The rule for the first reveal is used for every one, so a side that turns up an enemy piece moves again.
  edits:
  - find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }"
    with: turn = Pieces.colour(piece);
- id: reveal-on-empty-square
  requirement: revealing
  what: reveal refuses only a piece that is face up, so a new piece can be revealed on an empty square.
  edits:
  - find: if (board.get(row, column) != Pieces.HIDDEN) {
    with: if (Pieces.isPiece(board.get(row, column))) {
- id: signed-gaps-summed
  requirement: moving
  what: The step test takes the absolute value of the summed differences, so a move such as two right and one up passes as a step.
  edits:
  - find: boolean step = rowGap + columnGap == 1;
    with: boolean step = Math.abs(toRow - fromRow + toColumn - fromColumn) == 1;
- id: cannon-glides-like-xiangqi
  requirement: moving
  what: The cannon keeps its move from xiangqi, so it goes any distance along a clear line to an empty square.
  edits:
  - find: return step;
    with: "return step || (Pieces.isCannon(piece) && (rowGap == 0 || columnGap == 0)\n                    && between(fromRow, fromColumn, toRow, toColumn) == 0);"
- id: destination-not-bounds-checked
  requirement: moving
  what: The bounds check names the starting square twice, so a move off the board throws instead of returning false.
  edits:
  - find: '!inside(toRow, toColumn)'
    with: '!inside(fromRow, fromColumn)'
- id: horse-above-chariot
  requirement: taking
  what: Horse and chariot are swapped in the order of strength, so a horse takes a chariot and a chariot cannot take a horse.
  edits:
  - find: ORDER = "snhceag";
    with: ORDER = "sncheag";
- id: black-general-takes-soldier
  requirement: taking
  what: The ban on a general taking a soldier is written with the letters of one colour, so Black's general takes a red soldier.
  edits:
  - find: if (mine == 'g' && theirs == 's') {
    with: if (attacker == 'g' && defender == 'S') {
- id: soldier-takes-only-general
  requirement: taking
  what: The exception for the soldier returns at once, so a soldier takes a general but no longer an enemy soldier.
  edits:
  - find: "if (mine == 's' && theirs == 'g') {\n            return true;"
    with: "if (mine == 's') {\n            return theirs == 'g';"
- id: hidden-taken-as-weakest-enemy
  requirement: taking
  what: A step treats whatever is not one's own as an enemy, so a piece takes a face-down neighbour.
  edits:
  - find: if (!step || !enemy) {
    with: if (!step || Pieces.colour(target) == side) {
- id: hidden-no-screen-in-column
  requirement: cannon
  what: The count along a column sees only face-up pieces, so there a cannon cannot jump a face-down piece and overlooks it as a second screen.
  edits:
  - find: if (squares[r][fromColumn] != Pieces.EMPTY) {
    with: if (Pieces.isPiece(squares[r][fromColumn])) {
- id: cannon-over-several
  requirement: cannon
  what: The cannon asks for at least one piece between, so it takes over two or more.
  edits:
  - find: between(fromRow, fromColumn, toRow, toColumn) == 1;
    with: between(fromRow, fromColumn, toRow, toColumn) >= 1;
- id: cannon-falls-through-to-step
  requirement: cannon
  what: A cannon that has no jump falls through to the ordinary rule, so it takes a neighbouring soldier or cannon by a step.
  edits:
  - find: return enemy && straight && between(fromRow, fromColumn, toRow, toColumn) == 1;
    with: "if (enemy && straight && between(fromRow, fromColumn, toRow, toColumn) == 1) {\n                return true;\n            }"
- id: capture-keeps-turn
  requirement: turns
  what: The branch for a capture returns before the turn is passed, so a side that takes moves again.
  edits:
  - find: board.set(toRow, toColumn, moving);
    with: "if (board.get(toRow, toColumn) != Pieces.EMPTY) {\n            board.set(toRow, toColumn, moving);\n            board.set(fromRow, fromColumn, Pieces.EMPTY);\n            return true;\n        }\n        board.set(toRow, toColumn, moving);"
- id: blocked-side-plays-on
  requirement: ending
  what: A side loses only when it has no piece left, so one whose pieces are all blocked stays PLAYING.
  edits:
  - find: if (!board.moves(turn).isEmpty()) {
    with: "int left = 0;\n        for (char letter : (turn == Turn.RED ? \"gaechns\" : \"GAECHNS\").toCharArray()) {\n            left += board.count(letter);\n        }\n        if (left > 0) {"
- id: escape-by-jump-overlooked
  requirement: ending
  what: The end test tries only the four neighbouring squares, so a side whose only move is a cannon's jump is said to have lost.
  edits:
  - find: "if (!board.moves(turn).isEmpty()) {\n            return Status.PLAYING;\n        }"
    with: "for (int r = 0; r < Board.ROWS; r++) {\n            for (int c = 0; c < Board.COLUMNS; c++) {\n                if (board.allows(turn, r, c, r - 1, c) || board.allows(turn, r, c, r + 1, c)\n                        || board.allows(turn, r, c, r, c - 1) || board.allows(turn, r, c, r, c + 1)) {\n                    return Status.PLAYING;\n                }\n            }\n        }"
- id: none-saved-as-black
  requirement: own-save
  what: The turn is written as RED or else BLACK, so a game saved before the first reveal comes back with Black to move.
  edits:
  - find: lines.add(turn.name());
    with: 'lines.add(turn == Turn.RED ? "RED" : "BLACK");'
- id: full-set-of-piece-refused
  requirement: own-save
  what: The check of a save uses >= for the number of a piece, so a good save with a general or both of a pair face up is refused.
  edits:
  - find: count(letter) > Pieces.amount(letter)
    with: count(letter) >= Pieces.amount(letter)
- id: garbled-turn-crashes
  requirement: damaged-save
  what: The catch around Turn.valueOf names NumberFormatException, so a garbled turn line throws IllegalArgumentException.
  edits:
  - find: catch (IllegalArgumentException e)
    with: catch (NumberFormatException e)
- id: short-row-accepted
  requirement: damaged-save
  what: Only rows that are too long are refused, so a file cut inside its last row loads a board on which pieceAt throws.
  edits:
  - find: rows[row].length() != Board.COLUMNS
    with: rows[row].length() > Board.COLUMNS
- id: undo-flips-turn
  requirement: undo
  what: undo swaps the turn instead of restoring it, so taking back the first reveal leaves a colour to move instead of NONE.
  edits:
  - find: turn = last.turn();
    with: turn = Pieces.opponent(turn);
- id: machine-scans-four-columns
  requirement: machine
  what: The search for a face-down piece bounds the columns by the number of rows, so chooseMove returns null when the only thing to do is a reveal in the right half.
  edits:
  - find: for (int column = 0; column < Board.COLUMNS; column++) {
    with: for (int column = 0; column < Board.ROWS; column++) {
