faults:
- id: first-turn-is-red
  requirement: opening
  what: newGame sets the turn to RED, so turn() is not NONE at the start and Red always reveals first.
  edits:
  - find: "turn = Turn.NONE;\n        history.clear();"
    with: "turn = Turn.RED;\n        history.clear();"
- id: new-game-keeps-board
  requirement: restart
  what: newGame relies on the board that the field starts with, so a second game keeps the pieces of the first.
  edits:
  - find: "public void newGame() {\n        board = new Board();"
    with: public void newGame() {
- id: load-sets-turn-only-once
  requirement: loading
  what: load takes the given turn only while the turn is NONE, so a board loaded during a game keeps the old turn.
  edits:
  - find: turn = side;
    with: "if (turn == Turn.NONE) {\n            turn = side;\n        }"
- id: reveal-on-empty-square
  requirement: revealing
  what: reveal refuses only squares with a face-up piece, so an empty square can be revealed and gains a piece.
  edits:
  - find: if (board.get(row, column) != Pieces.HIDDEN) {
    with: if (Pieces.isPiece(board.get(row, column))) {
- id: every-reveal-sets-colour
  requirement: revealing
  what: The rule for the first reveal is applied to every reveal, so a side that turns up an enemy piece moves again.
  edits:
  - find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }"
    with: turn = Pieces.colour(piece);
- id: reveal-bounds-miss-negatives
  requirement: revealing
  what: reveal tests only the upper bounds, so a negative row or column throws ArrayIndexOutOfBoundsException.
  edits:
  - find: if (!Board.inside(row, column)) {
    with: if (row >= Board.ROWS || column >= Board.COLUMNS) {
- id: step-from-signed-gaps
  requirement: moving
  what: The gaps are added before the absolute value is taken, so a piece can also jump to squares such as two down and one left.
  edits:
  - find: boolean step = rowGap + columnGap == 1;
    with: boolean step = Math.abs(toRow - fromRow + toColumn - fromColumn) == 1;
- id: destination-bounds-unchecked
  requirement: moving
  what: The bounds test checks the starting square twice, so a move off the board throws ArrayIndexOutOfBoundsException.
  edits:
  - find: '!inside(toRow, toColumn)'
    with: '!inside(fromRow, fromColumn)'
- id: cannon-slides-like-rook
  requirement: moving
  what: A cannon is allowed to slide along any clear line as in Chinese chess, so it goes further than one square without taking.
  edits:
  - find: return step;
    with: "return step || Pieces.isCannon(piece) && (rowGap == 0 || columnGap == 0)\n                    && between(fromRow, fromColumn, toRow, toColumn) == 0;"
- id: horse-outranks-chariot
  requirement: taking
  what: The chariot and the horse are swapped in the order of strength, so a horse takes a chariot and a chariot cannot take a horse.
  edits:
  - find: ORDER = "snhceag"
    with: ORDER = "sncheag"
- id: general-exception-uses-raw-letter
  requirement: taking
  what: The rule that a general cannot take a soldier tests the letter before it is put in lower case, so Black's general takes soldiers.
  edits:
  - find: if (mine == 'g' && theirs == 's') {
    with: if (attacker == 'g' && theirs == 's') {
- id: equal-kinds-cannot-take
  requirement: taking
  what: Strength is compared with >, so a piece cannot take an enemy of its own kind.
  edits:
  - find: ORDER.indexOf(mine) >= ORDER.indexOf(theirs)
    with: ORDER.indexOf(mine) > ORDER.indexOf(theirs)
- id: step-takes-face-down-piece
  requirement: taking
  what: A step is refused only onto one's own colour, so a piece takes a face-down piece.
  edits:
  - find: if (!step || !enemy) {
    with: if (!step || Pieces.colour(target) == side) {
- id: cannon-jumps-several
  requirement: cannon
  what: The cannon needs at least one piece in between and not exactly one, so it takes over two or more.
  edits:
  - find: between(fromRow, fromColumn, toRow, toColumn) == 1
    with: between(fromRow, fromColumn, toRow, toColumn) >= 1
- id: column-screen-must-be-face-up
  requirement: cannon
  what: Along a column only face-up pieces are counted in between, so a cannon cannot jump a face-down piece there.
  edits:
  - find: squares[r][fromColumn] != Pieces.EMPTY
    with: Pieces.isPiece(squares[r][fromColumn])
- id: cannon-line-test-always-true
  requirement: cannon
  what: The test for a straight line uses >= for the columns, so a cannon takes outside its row and column when one piece stands between the two rows in its own column.
  edits:
  - find: boolean straight = rowGap == 0 || columnGap == 0;
    with: boolean straight = rowGap == 0 || columnGap >= 0;
- id: capture-gives-extra-turn
  requirement: turns
  what: The turn changes only after a move onto an empty square, so a side that takes a piece moves again.
  edits:
  - find: char moving = board.get(fromRow, fromColumn);
    with: "boolean took = board.get(toRow, toColumn) != Pieces.EMPTY;\n        char moving = board.get(fromRow, fromColumn);"
  - find: "Pieces.EMPTY);\n        turn = Pieces.opponent(turn);"
    with: "Pieces.EMPTY);\n        if (!took) {\n            turn = Pieces.opponent(turn);\n        }"
- id: last-hidden-piece-ignored
  requirement: ending
  what: The test for face-down pieces uses > 1, so a side without a move loses while one piece is still face down.
  edits:
  - find: board.count(Pieces.HIDDEN) > 0
    with: board.count(Pieces.HIDDEN) > 1
- id: blocked-side-does-not-lose
  requirement: ending
  what: The status asks whether the side has a piece and not whether it has a move, so a side that is boxed in does not lose.
  edits:
  - find: if (!board.moves(turn).isEmpty()) {
    with: "int left = 0;\n        for (char letter : (turn == Turn.RED ? \"gaechns\" : \"GAECHNS\").toCharArray()) {\n            left += board.count(letter);\n        }\n        if (left > 0) {"
- id: none-turn-saved-as-black
  requirement: own-save
  what: The turn is saved as either RED or BLACK, so a game saved before the first reveal comes back with Black to move.
  edits:
  - find: lines.add(turn.name());
    with: 'lines.add(turn == Turn.RED ? "RED" : "BLACK");'
- id: save-check-piece-limit-off-by-one
  requirement: own-save
  what: The check of a save refuses a count that equals the limit, so a good save that shows a general or a full set of any kind is refused.
  edits:
  - find: count(letter) > Pieces.amount(letter)
    with: count(letter) >= Pieces.amount(letter)
- id: short-saved-row-accepted
  requirement: damaged-save
  what: Only saved rows that are too long are refused, so a file cut inside its last row loads a board with missing squares.
  edits:
  - find: rows[row].length() != Board.COLUMNS
    with: rows[row].length() > Board.COLUMNS
- id: undo-flips-turn
  requirement: undo
  what: undo flips the turn and does not restore it, so taking back the first reveal leaves a colour to move and not NONE.
  edits:
  - find: turn = last.turn();
    with: turn = Pieces.opponent(turn);
- id: machine-reveal-swaps-coordinates
  requirement: machine
  what: chooseMove gives the square of a reveal as column and then row, so it often names a square that cannot be revealed.
  edits:
  - find: return new Choice(row, column, row, column);
    with: return new Choice(column, row, column, row);
