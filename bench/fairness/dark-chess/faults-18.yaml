faults:
- id: red-to-start
  requirement: opening
  what: A new game gives the turn to Red, not NONE.
  edits:
  - find: "turn = Turn.NONE;\n        history.clear();"
    with: "turn = Turn.RED;\n        history.clear();"
- id: restart-keeps-turn
  requirement: restart
  what: newGame turns the pieces face down but keeps the turn of the game before.
  edits:
  - find: "turn = Turn.NONE;\n        history.clear();"
    with: history.clear();
- id: load-ignores-black-turn
  requirement: loading
  what: load gives the turn to Red whenever a colour is to move, ignoring that it may be Black.
  edits:
  - find: turn = side;
    with: 'turn = side == Turn.NONE ? Turn.NONE : Turn.RED;'
- id: reveals-empty-square
  requirement: revealing
  what: reveal refuses only pieces that are face up, so it puts a piece on an empty square.
  edits:
  - find: if (board.get(row, column) != Pieces.HIDDEN) {
    with: if (Pieces.isPiece(board.get(row, column))) {
- id: every-reveal-sets-colour
  requirement: revealing
  what: The rule for the first reveal is applied to all, so a side that reveals an enemy piece moves again.
  edits:
  - find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }"
    with: turn = Pieces.colour(piece);
- id: reveal-off-board-throws
  requirement: revealing
  what: reveal has no bounds check, so a square off the board throws.
  edits:
  - find: "        if (!Board.inside(row, column)) {\n            return false;\n        }\n"
    with: ''
- id: diagonal-step
  requirement: moving
  what: A step onto an empty square may change both row and column by one, so pieces walk diagonally.
  edits:
  - find: return step;
    with: return rowGap <= 1 && columnGap <= 1;
- id: moves-enemy-pieces
  requirement: moving
  what: The colour of the moving piece is not compared with the turn, so a side can move the other's pieces.
  edits:
  - find: if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {
    with: "if (status() != Status.PLAYING || !Board.inside(fromRow, fromColumn)\n                || !board.allows(Pieces.colour(board.get(fromRow, fromColumn)), fromRow, fromColumn, toRow, toColumn)) {"
- id: equal-kinds-cannot-take
  requirement: taking
  what: Ranks are compared with >, so a piece cannot take an enemy of its own kind.
  edits:
  - find: ORDER.indexOf(mine) >= ORDER.indexOf(theirs)
    with: ORDER.indexOf(mine) > ORDER.indexOf(theirs)
- id: general-takes-soldier
  requirement: taking
  what: Only half of the exception is written, so a general takes a soldier.
  edits:
  - find: "        if (mine == 'g' && theirs == 's') {\n            return false;\n        }\n"
    with: ''
- id: horse-above-chariot
  requirement: taking
  what: The horse and the chariot are swapped in the order of strength.
  edits:
  - find: ORDER = "snhceag"
    with: ORDER = "sncheag"
- id: soldier-exception-red-only
  requirement: taking
  what: The exception is tested on the raw letters of one side, so a black soldier cannot take the red general.
  edits:
  - find: mine == 's' && theirs == 'g'
    with: attacker == 's' && defender == 'G'
- id: cannon-over-several
  requirement: cannon
  what: The cannon needs at least one piece between and not exactly one, so it takes over two or more.
  edits:
  - find: toRow, toColumn) == 1;
    with: toRow, toColumn) >= 1;
- id: face-down-no-screen-in-column
  requirement: cannon
  what: Along a column only face-up pieces are counted, so a cannon cannot jump a face-down piece there and overlooks it as a second one.
  edits:
  - find: squares[r][fromColumn] != Pieces.EMPTY
    with: Pieces.isPiece(squares[r][fromColumn])
- id: cannon-takes-face-down
  requirement: cannon
  what: The cannon takes anything that is not of its own colour, and so also a piece that is face down.
  edits:
  - find: return enemy && straight &&
    with: return Pieces.colour(target) != side && straight &&
- id: taking-keeps-turn
  requirement: turns
  what: The turn changes only after a step onto an empty square, so a side that takes moves again.
  edits:
  - find: "board.set(toRow, toColumn, moving);\n        board.set(fromRow, fromColumn, Pieces.EMPTY);\n        turn = Pieces.opponent(turn);"
    with: "boolean takes = board.get(toRow, toColumn) != Pieces.EMPTY;\n        board.set(toRow, toColumn, moving);\n        board.set(fromRow, fromColumn, Pieces.EMPTY);\n        if (takes) {\n            return true;\n        }\n        turn = Pieces.opponent(turn);"
- id: blocked-side-plays-on
  requirement: ending
  what: A side loses only when it has no pieces left, so one whose pieces are all blocked has not lost.
  edits:
  - find: if (!board.moves(turn).isEmpty()) {
    with: "int left = 0;\n        for (char letter : (turn == Turn.RED ? \"gaechns\" : \"GAECHNS\").toCharArray()) {\n            left += board.count(letter);\n        }\n        if (left > 0) {"
- id: last-hidden-piece-overlooked
  requirement: ending
  what: The count of face-down pieces is compared with > 1, so a side that cannot move loses while one piece can still be revealed.
  edits:
  - find: board.count(Pieces.HIDDEN) > 0
    with: board.count(Pieces.HIDDEN) > 1
- id: saved-turn-not-restored
  requirement: own-save
  what: loadFrom brings back the board but not whose turn it is.
  edits:
  - find: '        turn = saved.turn();

      '
    with: ''
- id: none-saved-as-black
  requirement: own-save
  what: The turn is written as RED or else BLACK, so a game saved before the first reveal comes back with Black to move.
  edits:
  - find: lines.add(turn.name());
    with: 'lines.add(turn == Turn.RED ? "RED" : "BLACK");'
- id: garbled-turn-crashes
  requirement: damaged-save
  what: The exception of Turn.valueOf is not caught, so a garbled turn line crashes loadFrom.
  edits:
  - find: catch (IllegalArgumentException e)
    with: catch (NumberFormatException e)
- id: piece-counts-unchecked
  requirement: damaged-save
  what: A save is checked for its letters but not their numbers, so a board with more of a piece than a side has is loaded.
  edits:
  - find: ' || count(letter) > Pieces.amount(letter)'
    with: ''
- id: reveal-not-remembered
  requirement: undo
  what: A reveal is not put in the history, so undo skips it and goes back before an earlier move or returns false.
  edits:
  - find: "remember();\n        board.set(row, column, piece);"
    with: board.set(row, column, piece);
- id: machine-never-steps
  requirement: machine
  what: chooseMove looks only for captures and reveals, so it returns null when only plain steps are left.
  edits:
  - find: 'return options.isEmpty() ? null : options.get(0);'
    with: return null;
