faults:
  - id: last-column-not-laid
    requirement: opening
    what: 'The loop that lays the pieces stops a column early, so column 7 does not start face down.'
    edits:
      - {find: "column < COLUMNS; column++) {\n                squares[row][column] = Pieces.HIDDEN;", with: "column < COLUMNS - 1; column++) {\n                squares[row][column] = Pieces.HIDDEN;"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame keeps the turn of the game before.'
    edits:
      - {find: "board = new Board();\n        turn = Turn.NONE;", with: "board = new Board();"}
  - id: load-none-becomes-red
    requirement: loading
    what: 'load takes every turn but BLACK for RED, so a board loaded with NONE has Red to move.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.BLACK ? Turn.BLACK : Turn.RED;"}
  - id: first-revealer-always-red
    requirement: revealing
    what: 'Whoever reveals first plays Red whatever the piece, so Black moves next even after a black piece.'
    edits:
      - {find: "turn = Pieces.colour(piece);", with: "turn = Turn.RED;"}
  - id: reveal-on-empty-square
    requirement: revealing
    what: 'Only a face-up piece refuses a reveal, so revealing an empty square makes a new piece.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: reveal-below-zero-crashes
    requirement: revealing
    what: 'reveal checks only the upper bounds, so a negative row or column throws.'
    edits:
      - {find: "if (!Board.inside(row, column)) {", with: "if (row >= Board.ROWS || column >= Board.COLUMNS) {"}
  - id: gap-is-signed-sum
    requirement: moving
    what: 'The distance is the size of the sum of the signed gaps, so a leap such as two down and one left passes as a step.'
    edits:
      - {find: "boolean step = rowGap + columnGap == 1;", with: "boolean step = Math.abs(toRow - fromRow + toColumn - fromColumn) == 1;"}
  - id: target-off-board-crashes
    requirement: moving
    what: 'The starting square is checked twice and the target never, so a move off the board throws.'
    edits:
      - {find: "!inside(toRow, toColumn)", with: "!inside(fromRow, fromColumn)"}
  - id: black-may-move-red
    requirement: moving
    what: 'The colour is checked only on the turn of Red, so Black may move red pieces.'
    edits:
      - {find: "if (Pieces.colour(piece) != side) {", with: "if (side == Turn.RED && Pieces.colour(piece) != side) {"}
  - id: horse-outranks-chariot
    requirement: taking
    what: 'The horse and the chariot are swapped in the order of strength.'
    edits:
      - {find: "ORDER = \"snhceag\"", with: "ORDER = \"sncheag\""}
  - id: black-general-takes-soldier
    requirement: taking
    what: 'The ban on a general taking a soldier is tested with the red letter only, so the black general takes soldiers.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {", with: "if (attacker == 'g' && theirs == 's') {"}
  - id: soldier-takes-cannon
    requirement: taking
    what: 'The cannon is left out of the order of strength, so it ranks below the soldier and a soldier takes it.'
    edits:
      - {find: "ORDER = \"snhceag\"", with: "ORDER = \"shceag\""}
  - id: cannon-ignores-hidden-in-column
    requirement: cannon
    what: 'Along a column only face-up pieces are counted between a cannon and its target.'
    edits:
      - {find: "squares[r][fromColumn] != Pieces.EMPTY", with: "Pieces.isPiece(squares[r][fromColumn])"}
  - id: cannon-takes-off-line
    requirement: cannon
    what: 'The cannon is not checked for a straight line, so it takes in another row and column if one piece stands between in its own column.'
    edits:
      - {find: "return enemy && straight && between", with: "return enemy && between"}
  - id: row-count-stops-at-first
    requirement: cannon
    what: 'Along a row the count stops at the first piece between, so a cannon takes over two or more.'
    edits:
      - {find: "if (squares[fromRow][c] != Pieces.EMPTY) {\n                    found++;", with: "if (squares[fromRow][c] != Pieces.EMPTY) {\n                    found++;\n                    break;"}
  - id: last-hidden-piece-overlooked
    requirement: ending
    what: 'The count of face-down pieces is compared with > 1, so a side loses although one piece is left to reveal.'
    edits:
      - {find: "board.count(Pieces.HIDDEN) > 0", with: "board.count(Pieces.HIDDEN) > 1"}
  - id: cannon-jump-not-a-way-out
    requirement: ending
    what: 'The test for the end looks only at steps, so a side whose only move is a cannon jump has lost.'
    edits:
      - {find: "if (!board.moves(turn).isEmpty()) {", with: "if (board.moves(turn).stream().anyMatch(\n                c -> Math.abs(c.toRow() - c.fromRow()) + Math.abs(c.toColumn() - c.fromColumn()) == 1)) {"}
  - id: reveal-sets-turn-by-piece
    requirement: turns
    what: 'Every reveal sets the turn from the colour of the piece, so a side that reveals an enemy piece moves again.'
    edits:
      - {find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }", with: "turn = Pieces.colour(piece);"}
  - id: winning-move-returns-false
    requirement: turns
    what: 'move returns whether the game goes on, so the winning move is made but returns false.'
    edits:
      - {find: "Pieces.EMPTY);\n        turn = Pieces.opponent(turn);\n        return true;", with: "Pieces.EMPTY);\n        turn = Pieces.opponent(turn);\n        return status() == Status.PLAYING;"}
  - id: save-refuses-five-soldiers
    requirement: own-save
    what: 'The table of amounts gives a side four soldiers, so a save with all five face up is refused.'
    edits:
      - {find: "{5, 2, 2, 2, 2, 2, 1}", with: "{4, 2, 2, 2, 2, 2, 1}"}
  - id: unstarted-game-saved-as-black
    requirement: own-save
    what: 'The turn is written as RED or else BLACK, so a game saved before the first reveal comes back with Black to move.'
    edits:
      - {find: "lines.add(turn.name());", with: "lines.add(turn == Turn.RED ? \"RED\" : \"BLACK\");"}
  - id: short-row-accepted
    requirement: damaged-save
    what: 'A saved row is refused only if it is too long, so a save cut within its last row loads a board with missing squares.'
    edits:
      - {find: "rows[row].length() != Board.COLUMNS", with: "rows[row].length() > Board.COLUMNS"}
  - id: first-reveal-undone-with-colour
    requirement: undo
    what: 'The first reveal is remembered after the colour is chosen, so undoing it leaves a colour to move and not NONE.'
    edits:
      - {find: "remember();\n        board.set(row, column, piece);\n", with: ""}
      - {find: "turn = Pieces.colour(piece);\n        }", with: "turn = Pieces.colour(piece);\n        }\n        remember();\n        board.set(row, column, piece);"}
  - id: machine-skips-last-column
    requirement: machine
    what: 'The search for a face-down piece stops a column early, so chooseMove returns null when the only choice is to reveal in column 7.'
    edits:
      - {find: "column < Board.COLUMNS; column++", with: "column < Board.COLUMNS - 1; column++"}
