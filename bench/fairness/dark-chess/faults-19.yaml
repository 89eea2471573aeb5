faults:
- id: last-column-not-laid
  requirement: opening
  what: The loop that lays the pieces stops one column short, so a new game has an empty last column.
  edits:
  - find: squares[row][column] = Pieces.HIDDEN;
    with: 'squares[row][column] = column < COLUMNS - 1 ? Pieces.HIDDEN : Pieces.EMPTY;'
- id: restart-keeps-turn
  requirement: restart
  what: newGame does not reset the turn, so a second game starts with a colour to move instead of NONE.
  edits:
  - find: "        turn = Turn.NONE;\n        history.clear();"
    with: '        history.clear();'
- id: load-none-becomes-red
  requirement: loading
  what: load treats any turn but BLACK as RED, so a face-down board loaded with NONE has Red to move.
  edits:
  - find: turn = side;
    with: 'turn = side == Turn.BLACK ? Turn.BLACK : Turn.RED;'
- id: every-reveal-sets-colour
  requirement: revealing
  what: The rule of the first reveal is applied to every reveal, so a side that turns up an enemy piece moves again.
  edits:
  - find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }"
    with: turn = Pieces.colour(piece);
- id: reveal-on-empty-square
  requirement: revealing
  what: reveal refuses only face-up pieces, so it puts a new piece on an empty square.
  edits:
  - find: if (board.get(row, column) != Pieces.HIDDEN) {
    with: if (Pieces.isPiece(board.get(row, column))) {
- id: first-revealer-always-red
  requirement: revealing
  what: Whoever reveals first is taken to be Red, so after a black first piece it is Black to move.
  edits:
  - find: turn = Pieces.colour(piece);
    with: turn = Turn.RED;
- id: step-sums-signed-gaps
  requirement: moving
  what: A step is tested by the absolute value of the summed differences, so a piece can also go two squares one way and one the other.
  edits:
  - find: boolean step = rowGap + columnGap == 1;
    with: boolean step = Math.abs(toRow - fromRow + toColumn - fromColumn) == 1;
- id: destination-not-bounded
  requirement: moving
  what: The bounds check is given the starting square twice, so a move off the board throws.
  edits:
  - find: '!inside(toRow, toColumn)'
    with: '!inside(fromRow, fromColumn)'
- id: cannon-slides-freely
  requirement: moving
  what: A cannon that does not take moves as in Xiangqi, any distance along a clear row or column.
  edits:
  - find: return step;
    with: "if (Pieces.isCannon(piece) && (rowGap == 0) != (columnGap == 0)) {\n                return between(fromRow, fromColumn, toRow, toColumn) == 0;\n            }\n            return step;"
- id: horse-outranks-chariot
  requirement: taking
  what: Horse and chariot are swapped in the order of strength, so a horse takes a chariot and not the other way round.
  edits:
  - find: ORDER = "snhceag"
    with: ORDER = "sncheag"
- id: black-general-takes-soldier
  requirement: taking
  what: The general's exception is tested on the raw letters for Red only, so Black's general takes a soldier.
  edits:
  - find: if (mine == 'g' && theirs == 's') {
    with: if (attacker == 'g' && defender == 'S') {
- id: step-takes-face-down
  requirement: taking
  what: A step refuses only the mover's own colour, so a piece takes one that is face down.
  edits:
  - find: if (!step || !enemy) {
    with: if (!step || Pieces.colour(target) == side) {
- id: cannon-screen-face-up-only
  requirement: cannon
  what: In a column only face-up pieces count as screens, so a cannon cannot jump a face-down piece there and overlooks it as a second screen.
  edits:
  - find: if (squares[r][fromColumn] != Pieces.EMPTY) {
    with: if (Pieces.isPiece(squares[r][fromColumn])) {
- id: cannon-obeys-ranks
  requirement: cannon
  what: The test of strength also applies to a jump, so a cannon takes only cannons and soldiers.
  edits:
  - find: return enemy && straight &&
    with: return enemy && Pieces.beats(piece, target) && straight &&
- id: cannon-row-scan-rightwards
  requirement: cannon
  what: The loop along a row runs only from left to right, so a cannon never takes to its left.
  edits:
  - find: int c = Math.min(fromColumn, toColumn) + 1; c < Math.max(fromColumn, toColumn); c++
    with: int c = fromColumn + 1; c < toColumn; c++
- id: capture-keeps-turn
  requirement: turns
  what: The turn changes only after a step onto an empty square, so a side that takes moves again.
  edits:
  - find: char moving = board.get(fromRow, fromColumn);
    with: "char moving = board.get(fromRow, fromColumn);\n        boolean takes = board.get(toRow, toColumn) != Pieces.EMPTY;"
  - find: "board.set(fromRow, fromColumn, Pieces.EMPTY);\n        turn = Pieces.opponent(turn);"
    with: "board.set(fromRow, fromColumn, Pieces.EMPTY);\n        if (!takes) {\n            turn = Pieces.opponent(turn);\n        }"
- id: blocked-side-not-lost
  requirement: ending
  what: status only asks whether the side has a piece left, so a side that is walled in does not lose.
  edits:
  - find: if (!board.moves(turn).isEmpty()) {
    with: "boolean hasPiece = false;\n        for (char letter : (turn == Turn.RED ? \"gaechns\" : \"GAECHNS\").toCharArray()) {\n            hasPiece |= board.count(letter) > 0;\n        }\n        if (hasPiece) {"
- id: last-hidden-piece-overlooked
  requirement: ending
  what: The test for face-down pieces uses > 1, so a side with no move loses although one piece can still be revealed.
  edits:
  - find: board.count(Pieces.HIDDEN) > 0
    with: board.count(Pieces.HIDDEN) > 1
- id: saved-none-becomes-black
  requirement: own-save
  what: The turn is saved as RED or else BLACK, so a game saved before the first reveal comes back with Black to move.
  edits:
  - find: lines.add(turn.name());
    with: 'lines.add(turn == Turn.RED ? "RED" : "BLACK");'
- id: full-set-refused
  requirement: own-save
  what: The count of pieces in a save is checked with >=, so a good save that shows a general, or all of any kind, is refused.
  edits:
  - find: count(letter) > Pieces.amount(letter)
    with: count(letter) >= Pieces.amount(letter)
- id: short-row-accepted
  requirement: damaged-save
  what: Only rows that are too long are refused, so a save cut short in its last row loads a board with missing squares.
  edits:
  - find: rows[row].length() != Board.COLUMNS
    with: rows[row].length() > Board.COLUMNS
- id: reveal-not-remembered
  requirement: undo
  what: reveal adds nothing to the history, so undo cannot take back a reveal by itself.
  edits:
  - find: "remember();\n        board.set(row, column, piece);"
    with: board.set(row, column, piece);
- id: undo-flips-turn
  requirement: undo
  what: undo flips the turn instead of restoring it, so undoing the first reveal leaves a colour to move instead of NONE.
  edits:
  - find: turn = last.turn();
    with: turn = Pieces.opponent(turn);
- id: machine-reveal-scan-square
  requirement: machine
  what: The search for a face-down piece uses the number of rows for the columns, so chooseMove returns null when the only choice is a reveal in the right half.
  edits:
  - find: for (int column = 0; column < Board.COLUMNS; column++) {
    with: for (int column = 0; column < Board.ROWS; column++) {
