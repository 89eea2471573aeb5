faults:
  - id: red-starts
    requirement: opening
    what: 'A new game gives the turn to Red instead of NONE.'
    edits:
      - {find: "turn = Turn.NONE;\n        history.clear();", with: "turn = Turn.RED;\n        history.clear();"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame does not reset the turn, so a second game starts with the colour that was to move in the first.'
    edits:
      - {find: "turn = Turn.NONE;\n        history.clear();", with: "history.clear();"}
  - id: load-turns-none-into-red
    requirement: loading
    what: 'load knows only Black and Red, so a board loaded with the turn NONE has Red to move.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.BLACK ? Turn.BLACK : Turn.RED;"}
  - id: empty-square-revealed
    requirement: revealing
    what: 'reveal refuses only pieces that are face up, so revealing an empty square puts a new piece on it.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: first-revealer-always-red
    requirement: revealing
    what: 'Whoever reveals first is taken to be Red, so Black is to move even when the first piece was black.'
    edits:
      - {find: "turn = Pieces.colour(piece);", with: "turn = Turn.RED;"}
  - id: diagonal-step-to-empty
    requirement: moving
    what: 'A step onto an empty square is tested with the larger of the two gaps, so a piece can step diagonally.'
    edits:
      - {find: "return step;", with: "return Math.max(rowGap, columnGap) == 1;"}
  - id: cannon-slides-far
    requirement: moving
    what: 'A cannon moves along a free row or column to any empty square, as in Chinese chess.'
    edits:
      - {find: "return step;", with: "return step || (Pieces.isCannon(piece) && (rowGap == 0 || columnGap == 0)\n                    && between(fromRow, fromColumn, toRow, toColumn) == 0);"}
  - id: destination-off-board-throws
    requirement: moving
    what: 'Only the starting square is checked against the edges, so a move off the board throws instead of being refused.'
    edits:
      - {find: "if (!inside(fromRow, fromColumn) || !inside(toRow, toColumn)) {", with: "if (!inside(fromRow, fromColumn)) {"}
  - id: chariot-above-elephant
    requirement: taking
    what: 'The chariot and the elephant are swapped in the order of strength.'
    edits:
      - {find: "ORDER = \"snhceag\";", with: "ORDER = \"snhecag\";"}
  - id: black-general-takes-soldier
    requirement: taking
    what: 'The ban on a general taking a soldier tests the letter as it stands, so it holds only for the red general.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {", with: "if (attacker == 'g' && theirs == 's') {"}
  - id: step-takes-face-down
    requirement: taking
    what: 'A step is refused only onto one''s own colour, so a piece can take one that is face down.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (!step || Pieces.colour(target) == side) {"}
  - id: face-down-no-screen-in-column
    requirement: cannon
    what: 'In a column only face-up pieces are counted between the squares, so a cannon does not see a face-down piece there.'
    edits:
      - {find: "if (squares[r][fromColumn] != Pieces.EMPTY) {", with: "if (Pieces.isPiece(squares[r][fromColumn])) {"}
  - id: cannon-off-line
    requirement: cannon
    what: 'The target is not checked to be in the cannon''s row or column, so a cannon with one piece along its column can take in another column.'
    edits:
      - {find: "return enemy && straight && between", with: "return enemy && between"}
  - id: cannon-cannot-fire-left
    requirement: cannon
    what: 'The count along a row always runs rightwards from the cannon, so a cannon never takes to its left.'
    edits:
      - {find: "int c = Math.min(fromColumn, toColumn) + 1; c < Math.max(fromColumn, toColumn); c++", with: "int c = fromColumn + 1; c < toColumn; c++"}
  - id: every-reveal-sets-turn
    requirement: turns
    what: 'Every reveal sets the turn from the piece''s colour, so a side that reveals an enemy piece moves again.'
    edits:
      - {find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }", with: "turn = Pieces.colour(piece);"}
  - id: capture-keeps-turn
    requirement: turns
    what: 'The turn is passed only after a move onto an empty square, so a side that takes a piece moves again.'
    edits:
      - {find: "board.set(toRow, toColumn, moving);", with: "boolean takes = board.get(toRow, toColumn) != Pieces.EMPTY;\n        board.set(toRow, toColumn, moving);"}
      - {find: "Pieces.EMPTY);\n        turn = Pieces.opponent(turn);", with: "Pieces.EMPTY);\n        if (!takes) {\n            turn = Pieces.opponent(turn);\n        }"}
  - id: blocked-side-plays-on
    requirement: ending
    what: 'A side loses only when it has no pieces, so one whose pieces are all blocked has not lost.'
    edits:
      - {find: "if (!board.moves(turn).isEmpty()) {\n            return Status.PLAYING;\n        }", with: "for (char letter : \"gaechnsGAECHNS\".toCharArray()) {\n            if (Pieces.colour(letter) == turn && board.count(letter) > 0) {\n                return Status.PLAYING;\n            }\n        }"}
  - id: last-face-down-overlooked
    requirement: ending
    what: 'The test for face-down pieces is off by one, so a side without a move loses although one piece can still be revealed.'
    edits:
      - {find: "board.count(Pieces.HIDDEN) > 0", with: "board.count(Pieces.HIDDEN) > 1"}
  - id: opening-save-gets-red
    requirement: own-save
    what: 'The save knows only two turns, so a game saved before the first reveal comes back with Red to move.'
    edits:
      - {find: "lines.add(turn.name());", with: "lines.add(turn == Turn.BLACK ? \"BLACK\" : \"RED\");"}
  - id: five-soldiers-refused
    requirement: own-save
    what: 'The table of amounts gives a side four soldiers, so a good save that shows all five is refused.'
    edits:
      - {find: "{5, 2, 2, 2, 2, 2, 1}", with: "{4, 2, 2, 2, 2, 2, 1}"}
  - id: garbled-turn-crashes
    requirement: damaged-save
    what: 'The wrong exception is caught around Turn.valueOf, so a garbled turn line throws IllegalArgumentException.'
    edits:
      - {find: "catch (IllegalArgumentException e)", with: "catch (NumberFormatException e)"}
  - id: short-last-row-accepted
    requirement: damaged-save
    what: 'Only rows that are too long are refused, so a file cut off in its last row loads a board with squares missing.'
    edits:
      - {find: "rows[row].length() != Board.COLUMNS", with: "rows[row].length() > Board.COLUMNS"}
  - id: reveal-remembered-too-late
    requirement: undo
    what: 'A reveal is remembered after the piece is turned over, so undo gives back the turn but leaves the piece face up.'
    edits:
      - {find: "remember();\n        board.set(row, column, piece);", with: "board.set(row, column, piece);\n        remember();"}
  - id: machine-searches-half-board
    requirement: machine
    what: 'The search for a face-down piece runs over four columns only, so chooseMove returns null when the only choices are reveals in the right half.'
    edits:
      - {find: "column < Board.COLUMNS; column++", with: "column < Board.ROWS; column++"}
