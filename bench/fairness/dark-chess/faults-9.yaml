faults:
  - id: red-to-move-at-start
    requirement: opening
    what: 'A new game starts with Red to move, and not with NONE.'
    edits:
      - {find: "board = new Board();\n        turn = Turn.NONE;", with: "board = new Board();\n        turn = Turn.RED;"}
  - id: restart-keeps-turn
    requirement: restart
    what: 'newGame keeps the turn of the game before, and does not go back to NONE.'
    edits:
      - {find: "board = new Board();\n        turn = Turn.NONE;", with: "board = new Board();"}
  - id: load-turns-none-into-red
    requirement: loading
    what: 'load takes any turn but Black for Red, so a board given with NONE has Red to move.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.BLACK ? Turn.BLACK : Turn.RED;"}
  - id: reveal-on-empty-square
    requirement: revealing
    what: 'Only face-up pieces are refused, so an empty square can be revealed and gains a piece.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: every-reveal-sets-colour
    requirement: revealing
    what: 'Every reveal, and not just the first, gives the revealer the piece''s colour, so a side that reveals an enemy piece moves again.'
    edits:
      - {find: "if (turn == Turn.NONE) {\n            turn = Pieces.colour(piece);\n        }", with: "turn = Pieces.colour(piece);"}
  - id: reveal-negative-square-crashes
    requirement: revealing
    what: 'reveal checks only the upper bounds, and crashes on a negative row or column.'
    edits:
      - {find: "if (!Board.inside(row, column)) {", with: "if (row >= Board.ROWS || column >= Board.COLUMNS) {"}
  - id: gaps-summed-before-abs
    requirement: moving
    what: 'The signed row and column gaps are summed before the absolute value is taken, so a piece can go two squares one way and one the other.'
    edits:
      - {find: "boolean step = rowGap + columnGap == 1;", with: "boolean step = Math.abs(toRow - fromRow + toColumn - fromColumn) == 1;"}
  - id: cannon-slides-like-xiangqi
    requirement: moving
    what: 'A cannon slides any distance along a clear row or column onto an empty square.'
    edits:
      - {find: "return step;", with: "return step || Pieces.isCannon(piece) && (rowGap == 0 || columnGap == 0)\n                    && between(fromRow, fromColumn, toRow, toColumn) == 0;"}
  - id: destination-column-unchecked
    requirement: moving
    what: 'The destination is checked with the start''s column, so a move off the left or right edge crashes.'
    edits:
      - {find: "!inside(toRow, toColumn)", with: "!inside(toRow, fromColumn)"}
  - id: chariot-above-elephant
    requirement: taking
    what: 'The chariot and the elephant are swapped in the order of strength.'
    edits:
      - {find: "ORDER = \"snhceag\"", with: "ORDER = \"snhecag\""}
  - id: general-soldier-rule-red-only
    requirement: taking
    what: 'The rule that a general cannot take a soldier tests the raw letters, so the black general takes a red soldier.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {", with: "if (attacker == 'g' && defender == 'S') {"}
  - id: soldier-cannot-take-soldier
    requirement: taking
    what: 'The exception for the soldier returns too early, so a soldier takes only a general and not another soldier.'
    edits:
      - {find: "if (mine == 's' && theirs == 'g') {\n            return true;", with: "if (mine == 's') {\n            return theirs == 'g';"}
  - id: diagonal-capture
    requirement: taking
    what: 'A capture checks only that each gap is at most 1, so a piece takes diagonally.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (rowGap > 1 || columnGap > 1 || !enemy) {"}
  - id: hidden-screen-ignored-in-column
    requirement: cannon
    what: 'Along a column, a face-down piece is not counted as a piece to jump.'
    edits:
      - {find: "if (squares[r][fromColumn] != Pieces.EMPTY) {", with: "if (Pieces.isPiece(squares[r][fromColumn])) {"}
  - id: cannon-line-unchecked
    requirement: cannon
    what: 'A cannon''s target need not be in its row or column, as long as one piece stands in its column between the two rows.'
    edits:
      - {find: "return enemy && straight && between", with: "return enemy && between"}
  - id: cannon-jumps-onto-hidden
    requirement: cannon
    what: 'A cannon jumps onto anything that is not its own, and so takes a face-down piece.'
    edits:
      - {find: "return enemy && straight &&", with: "return Pieces.colour(target) != side && straight &&"}
  - id: refused-reveal-passes-turn
    requirement: turns
    what: 'A reveal of a square that is not face down is refused, but the turn still passes to the other side.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (board.get(row, column) != Pieces.HIDDEN) {\n            turn = Pieces.opponent(turn);"}
  - id: last-hidden-piece-overlooked
    requirement: ending
    what: 'A side with no move loses although one piece is still face down.'
    edits:
      - {find: "if (board.count(Pieces.HIDDEN) > 0) {", with: "if (board.count(Pieces.HIDDEN) > 1) {"}
  - id: only-steps-keep-game-going
    requirement: ending
    what: 'The search for a move looks only at the squares around each piece, so a side whose only move is a cannon jump has lost.'
    edits:
      - {find: "for (int toRow = 0; toRow < ROWS; toRow++) {", with: "for (int toRow = row - 1; toRow <= row + 1; toRow++) {"}
      - {find: "for (int toColumn = 0; toColumn < COLUMNS; toColumn++) {", with: "for (int toColumn = column - 1; toColumn <= column + 1; toColumn++) {"}
  - id: full-set-of-soldiers-refused
    requirement: own-save
    what: 'The table of amounts gives a side four soldiers, so a save with all five of a side''s soldiers face up is refused.'
    edits:
      - {find: "{5, 2, 2, 2, 2, 2, 1}", with: "{4, 2, 2, 2, 2, 2, 1}"}
  - id: none-saved-as-black
    requirement: own-save
    what: 'The turn is saved as Red or else Black, so a game saved before the first reveal comes back with Black to move.'
    edits:
      - {find: "lines.add(turn.name());", with: "lines.add(turn == Turn.RED ? \"RED\" : \"BLACK\");"}
  - id: short-row-accepted
    requirement: damaged-save
    what: 'Only rows that are too long are refused, so a save that is cut in its last row loads a board with squares missing.'
    edits:
      - {find: "rows[row].length() != Board.COLUMNS", with: "rows[row].length() > Board.COLUMNS"}
  - id: reveal-remembered-too-late
    requirement: undo
    what: 'A reveal is remembered after the piece is turned, so undo gives the turn back but leaves the piece face up.'
    edits:
      - {find: "remember();\n        board.set(row, column, piece);", with: "board.set(row, column, piece);\n        remember();"}
  - id: machine-scans-half-the-board
    requirement: machine
    what: 'chooseMove looks for face-down pieces in the first four columns only, and returns null when the only thing to do is to reveal one further right.'
    edits:
      - {find: "column < Board.COLUMNS; column++", with: "column < Board.ROWS; column++"}
