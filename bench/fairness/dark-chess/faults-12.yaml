faults:
  - id: red-to-move-at-start
    requirement: opening
    what: 'A new game starts with Red to move, where the turn should be NONE.'
    edits:
      - {find: "turn = Turn.NONE;\n        history.clear();", with: "turn = Turn.RED;\n        history.clear();"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'Starting again keeps the turn of the game before.'
    edits:
      - {find: "        turn = Turn.NONE;\n        history.clear();", with: "        history.clear();"}
  - id: load-always-gives-red
    requirement: loading
    what: 'load gives the turn to Red even when it is told that Black is to move.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.NONE ? Turn.NONE : Turn.RED;"}
  - id: every-reveal-sets-colour
    requirement: revealing
    what: 'Every reveal sets the turn from the piece''s colour, so a side that turns up an enemy piece moves again.'
    edits:
      - {find: "        if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }", with: "        turn = Pieces.colour(piece);"}
  - id: reveal-on-empty-square
    requirement: revealing
    what: 'Revealing an empty square is accepted and puts a piece there.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: reveal-off-board-crashes
    requirement: revealing
    what: 'Revealing a square off the board throws an index exception.'
    edits:
      - {find: "        if (!Board.inside(row, column)) {\n            return false;\n        }\n", with: ""}
  - id: diagonal-step-to-empty
    requirement: moving
    what: 'A piece can step diagonally onto an empty square.'
    edits:
      - {find: "            return step;", with: "            return rowGap <= 1 && columnGap <= 1;"}
  - id: black-may-move-red
    requirement: moving
    what: 'The colour is only checked on Red''s turn, so Black can move Red''s pieces.'
    edits:
      - {find: "if (Pieces.colour(piece) != side) {", with: "if (side == Turn.RED && Pieces.colour(piece) != side) {"}
  - id: destination-not-bounds-checked
    requirement: moving
    what: 'A move to a square off the board throws an index exception.'
    edits:
      - {find: "!inside(fromRow, fromColumn) || !inside(toRow, toColumn)", with: "!inside(fromRow, fromColumn)"}
  - id: horse-above-chariot
    requirement: taking
    what: 'The horse ranks above the chariot.'
    edits:
      - {find: "ORDER = \"snhceag\"", with: "ORDER = \"sncheag\""}
  - id: black-general-takes-soldier
    requirement: taking
    what: 'The rule that a general cannot take a soldier is written for the red general only.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {", with: "if (attacker == 'g' && defender == 'S') {"}
  - id: equal-kinds-cannot-take
    requirement: taking
    what: 'A piece cannot take an enemy of its own kind.'
    edits:
      - {find: "ORDER.indexOf(mine) >= ORDER.indexOf(theirs)", with: "ORDER.indexOf(mine) > ORDER.indexOf(theirs)"}
  - id: step-takes-face-down
    requirement: taking
    what: 'A face-down piece counts as an enemy for a step, and so can be taken.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (!step || Pieces.colour(target) == Pieces.colour(piece)) {"}
  - id: cannon-jumps-several
    requirement: cannon
    what: 'A cannon can take over two or more pieces.'
    edits:
      - {find: "toRow, toColumn) == 1;", with: "toRow, toColumn) >= 1;"}
  - id: column-screen-must-be-face-up
    requirement: cannon
    what: 'Along a column, a face-down piece is not counted as a piece for the cannon to jump.'
    edits:
      - {find: "if (squares[r][fromColumn] != Pieces.EMPTY) {", with: "if (Pieces.isPiece(squares[r][fromColumn])) {"}
  - id: cannon-cannot-shoot-left
    requirement: cannon
    what: 'The loop along a row only counts upwards, so a cannon never takes to the left.'
    edits:
      - {find: "int c = Math.min(fromColumn, toColumn) + 1; c < Math.max(fromColumn, toColumn); c++", with: "int c = fromColumn + 1; c < toColumn; c++"}
  - id: refused-move-passes-turn
    requirement: turns
    what: 'A refused move hands the turn to the other side.'
    edits:
      - {find: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {", with: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {\n            if (turn != Turn.NONE && status() == Status.PLAYING) {\n                turn = Pieces.opponent(turn);\n            }"}
  - id: blocked-side-has-not-lost
    requirement: ending
    what: 'A side loses only when it has no pieces, so the game goes on when its pieces are all blocked.'
    edits:
      - {find: "        if (!board.moves(turn).isEmpty()) {\n            return Status.PLAYING;\n        }", with: "        for (int i = 0; i < 32; i++) {\n            if (Pieces.colour(board.get(i / 8, i % 8)) == turn) {\n                return Status.PLAYING;\n            }\n        }"}
  - id: last-hidden-piece-ignored
    requirement: ending
    what: 'A side with no move loses although one piece is still face down.'
    edits:
      - {find: "board.count(Pieces.HIDDEN) > 0", with: "board.count(Pieces.HIDDEN) > 1"}
  - id: opening-saved-as-black
    requirement: own-save
    what: 'The save knows only two turns, so a game saved before the first reveal comes back with Black to move.'
    edits:
      - {find: "lines.add(turn.name());", with: "lines.add(turn == Turn.RED ? \"RED\" : \"BLACK\");"}
  - id: five-soldiers-save-refused
    requirement: own-save
    what: 'The save check allows a side only four soldiers, so a good save that shows all five is refused.'
    edits:
      - {find: "{5, 2, 2, 2, 2, 2, 1}", with: "{4, 2, 2, 2, 2, 2, 1}"}
  - id: short-row-accepted
    requirement: damaged-save
    what: 'Row lengths are not checked, so a save cut short in its last row loads a broken board.'
    edits:
      - {find: "            if (rows[row].length() != Board.COLUMNS) {\n                return null;\n            }\n", with: ""}
  - id: undo-just-flips-turn
    requirement: undo
    what: 'Undo only flips the turn, so taking back the first reveal does not bring back NONE.'
    edits:
      - {find: "turn = last.turn();", with: "turn = Pieces.opponent(turn);"}
  - id: machine-searches-half-board
    requirement: machine
    what: 'chooseMove looks for face-down pieces in the first four columns only, and returns null when the only choice is a reveal further right.'
    edits:
      - {find: "column < Board.COLUMNS; column++", with: "column < Board.ROWS; column++"}
