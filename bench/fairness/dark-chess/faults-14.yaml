faults:
- id: red-starts
  requirement: opening
  what: A new game starts with RED to move instead of NONE.
  edits:
  - find: "turn = Turn.NONE;\n        history.clear();"
    with: "turn = Turn.RED;\n        history.clear();"
  - find: if (turn == Turn.NONE) {
    with: if (turn == Turn.NONE || board.count(Pieces.HIDDEN) == 31 && board.count(Pieces.EMPTY) == 0) {
- id: new-game-leaves-empty-squares
  requirement: restart
  what: newGame turns the remaining pieces face down but leaves the empty squares of the game before empty.
  edits:
  - find: "board = new Board();\n        turn = Turn.NONE;"
    with: "for (int row = 0; row < Board.ROWS; row++) {\n            for (int column = 0; column < Board.COLUMNS; column++) {\n                if (Pieces.isPiece(board.get(row, column))) {\n                    board.set(row, column, Pieces.HIDDEN);\n                }\n            }\n        }\n        turn = Turn.NONE;"
- id: load-turns-none-into-red
  requirement: loading
  what: load gives the turn to RED when it is told NONE.
  edits:
  - find: turn = side;
    with: 'turn = side == Turn.BLACK ? Turn.BLACK : Turn.RED;'
- id: empty-square-revealed
  requirement: revealing
  what: Revealing an empty square puts a piece on it.
  edits:
  - find: if (board.get(row, column) != Pieces.HIDDEN) {
    with: if (Pieces.isPiece(board.get(row, column))) {
- id: first-reveal-always-red
  requirement: revealing
  what: It is always BLACK to move after the first reveal, even when the piece is black.
  edits:
  - find: turn = Pieces.colour(piece);
    with: turn = Turn.RED;
- id: reveal-bounds-miss-negatives
  requirement: revealing
  what: Revealing a square with a negative row or column throws an exception.
  edits:
  - find: if (!Board.inside(row, column)) {
    with: if (row >= Board.ROWS || column >= Board.COLUMNS) {
- id: step-wraps-round-rows
  requirement: moving
  what: A piece can step between the end of one row and the start of the next.
  edits:
  - find: boolean step = rowGap + columnGap == 1;
    with: "int apart = Math.abs((toRow * COLUMNS + toColumn) - (fromRow * COLUMNS + fromColumn));\n        boolean step = apart == 1 || apart == COLUMNS;"
- id: signed-gaps-cancel
  requirement: moving
  what: A piece can go two squares one way and one square across, such as two right and one up, because the gaps are added with their signs.
  edits:
  - find: boolean step = rowGap + columnGap == 1;
    with: boolean step = Math.abs(toRow - fromRow + toColumn - fromColumn) == 1;
- id: destination-not-bounds-checked
  requirement: moving
  what: A move to a square off the board throws an exception, because the starting square is checked twice.
  edits:
  - find: '!inside(fromRow, fromColumn) || !inside(toRow, toColumn)'
    with: '!inside(fromRow, fromColumn) || !inside(fromRow, fromColumn)'
- id: horse-outranks-chariot
  requirement: taking
  what: A horse takes a chariot, and a chariot cannot take a horse.
  edits:
  - find: ORDER = "snhceag"
    with: ORDER = "sncheag"
- id: black-general-takes-soldier
  requirement: taking
  what: The black general can take a soldier, because the exception looks only for the red letter.
  edits:
  - find: if (mine == 'g' && theirs == 's') {
    with: if (attacker == 'g' && theirs == 's') {
- id: soldier-takes-only-general
  requirement: taking
  what: A soldier cannot take an enemy soldier.
  edits:
  - find: "if (mine == 's' && theirs == 'g') {\n            return true;"
    with: "if (mine == 's') {\n            return theirs == 'g';"
- id: column-screen-must-be-face-up
  requirement: cannon
  what: Along a column, a cannon does not count face-down pieces among those that it jumps.
  edits:
  - find: if (squares[r][fromColumn] != Pieces.EMPTY) {
    with: if (Pieces.isPiece(squares[r][fromColumn])) {
- id: cannon-jumps-to-empty
  requirement: cannon
  what: A cannon can jump one piece and land on an empty square.
  edits:
  - find: return step;
    with: "return step || Pieces.isCannon(piece) && (rowGap == 0 || columnGap == 0)\n                    && between(fromRow, fromColumn, toRow, toColumn) == 1;"
- id: row-count-stops-at-first
  requirement: cannon
  what: Along a row, a cannon takes over two or more pieces, because the count stops at the first.
  edits:
  - find: "if (squares[fromRow][c] != Pieces.EMPTY) {\n                    found++;"
    with: "if (squares[fromRow][c] != Pieces.EMPTY) {\n                    found++;\n                    break;"
- id: every-reveal-sets-colour
  requirement: turns
  what: A side that reveals an enemy piece later in the game moves again, because every reveal sets the turn from the piece's colour.
  edits:
  - find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }"
    with: turn = Pieces.colour(piece);
- id: refused-capture-passes-turn
  requirement: turns
  what: A move onto an occupied square that is refused still passes the turn.
  edits:
  - find: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {\n            return false;"
    with: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {\n            if (turn != Turn.NONE && Board.inside(toRow, toColumn) && board.get(toRow, toColumn) != Pieces.EMPTY) {\n                turn = Pieces.opponent(turn);\n            }\n            return false;"
- id: last-hidden-piece-ignored
  requirement: ending
  what: A side with no move loses although one piece is still face down.
  edits:
  - find: if (board.count(Pieces.HIDDEN) > 0) {
    with: if (board.count(Pieces.HIDDEN) > 1) {
- id: status-forgets-cannon-jumps
  requirement: ending
  what: A side whose only move is a cannon jump is declared to have lost.
  edits:
  - find: "if (!board.moves(turn).isEmpty()) {\n            return Status.PLAYING;\n        }"
    with: "for (Choice option : board.moves(turn)) {\n            if (Math.abs(option.toRow() - option.fromRow()) + Math.abs(option.toColumn() - option.fromColumn()) == 1) {\n                return Status.PLAYING;\n            }\n        }"
- id: full-set-of-soldiers-refused
  requirement: own-save
  what: A saved game with all five soldiers of one side face up is refused.
  edits:
  - find: AMOUNTS = {5, 2, 2, 2, 2, 2, 1}
    with: AMOUNTS = {4, 2, 2, 2, 2, 2, 1}
- id: none-saved-as-black
  requirement: own-save
  what: A game saved before the first reveal comes back with BLACK to move.
  edits:
  - find: lines.add(turn.name());
    with: 'lines.add(turn == Turn.RED ? "RED" : "BLACK");'
- id: short-last-row-accepted
  requirement: damaged-save
  what: A save cut short in its last row is loaded with that row too short.
  edits:
  - find: if (rows[row].length() != Board.COLUMNS) {
    with: if (rows[0].length() != Board.COLUMNS) {
- id: undo-first-reveal-keeps-colour
  requirement: undo
  what: Undoing the first reveal leaves a colour to move instead of NONE, because undo only swaps the turn.
  edits:
  - find: turn = last.turn();
    with: turn = Pieces.opponent(turn);
- id: machine-scans-four-columns
  requirement: machine
  what: chooseMove returns null when the only thing to do is to reveal a piece in the right half of the board.
  edits:
  - find: for (int column = 0; column < Board.COLUMNS; column++) {
    with: for (int column = 0; column < Board.ROWS; column++) {
