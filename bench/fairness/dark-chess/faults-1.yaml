faults:
  - id: opening-misses-last-column
    requirement: opening
    what: 'A new game leaves the last column empty instead of face down.'
    edits:
      - {find: "squares[row][column] = Pieces.HIDDEN;", with: "squares[row][column] = column < COLUMNS - 1 ? Pieces.HIDDEN : Pieces.EMPTY;"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'A second newGame keeps the turn of the game before.'
    edits:
      - {find: "turn = Turn.NONE; history.clear();", with: "history.clear();"}
  - id: new-game-keeps-board
    requirement: restart
    what: 'A second newGame leaves the old pieces on the board.'
    edits:
      - {find: "public void newGame() { board = new Board();", with: "public void newGame() {"}
  - id: load-always-red
    requirement: loading
    what: 'load ignores the turn that it is given, and lets Red move.'
    edits:
      - {find: "turn = side;", with: "turn = Turn.RED;"}
  - id: first-revealer-always-red
    requirement: revealing
    what: 'Whoever reveals first plays Red, whatever colour the piece has.'
    edits:
      - {find: "turn = Pieces.colour(piece);", with: "turn = Turn.RED;"}
  - id: reveal-overwrites-face-up
    requirement: revealing
    what: 'A piece that is already face up can be revealed again, and becomes the piece given.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (board.get(row, column) == Pieces.EMPTY || status() != Status.PLAYING) {"}
  - id: reveal-off-board-crashes
    requirement: revealing
    what: 'Revealing a square off the board throws instead of returning false.'
    edits:
      - {find: "if (!Board.inside(row, column)) { return false; }", with: ""}
  - id: diagonal-step
    requirement: moving
    what: 'A piece may also step diagonally onto an empty square.'
    edits:
      - {find: "return step;", with: "return Math.max(rowGap, columnGap) == 1;"}
  - id: moves-either-colour
    requirement: moving
    what: 'A side may move the other side''s pieces.'
    edits:
      - {find: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {", with: "if (status() != Status.PLAYING || !board.allows(Turn.RED, fromRow, fromColumn, toRow, toColumn) && !board.allows(Turn.BLACK, fromRow, fromColumn, toRow, toColumn)) {"}
  - id: move-off-board-crashes
    requirement: moving
    what: 'Only the square moved from is checked, so a move off the board throws.'
    edits:
      - {find: "!inside(fromRow, fromColumn) || !inside(toRow, toColumn)", with: "!inside(fromRow, fromColumn)"}
  - id: cannon-slides-to-empty
    requirement: moving
    what: 'A cannon goes any distance along a clear line to an empty square.'
    edits:
      - {find: "if (target == Pieces.EMPTY) {", with: "if (target == Pieces.EMPTY) { if (Pieces.isCannon(piece) && (rowGap == 0 || columnGap == 0) && between(fromRow, fromColumn, toRow, toColumn) == 0) { return true; }"}
  - id: equals-cannot-take
    requirement: taking
    what: 'A piece cannot take an enemy of its own kind.'
    edits:
      - {find: "ORDER.indexOf(mine) >= ORDER.indexOf(theirs)", with: "ORDER.indexOf(mine) > ORDER.indexOf(theirs)"}
  - id: general-takes-soldier
    requirement: taking
    what: 'A general may take a soldier.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') { return false; }", with: ""}
  - id: only-red-soldier-takes-general
    requirement: taking
    what: 'A red soldier takes a general, but a black one does not.'
    edits:
      - {find: "if (mine == 's' && theirs == 'g') {", with: "if (attacker == 's' && theirs == 'g') {"}
  - id: horse-above-chariot
    requirement: taking
    what: 'The horse ranks above the chariot.'
    edits:
      - {find: "ORDER = \"snhceag\";", with: "ORDER = \"sncheag\";"}
  - id: step-takes-face-down
    requirement: taking
    what: 'A step onto a face-down piece takes it.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (!step || Pieces.colour(target) == Pieces.colour(piece)) {"}
  - id: cannon-jumps-many
    requirement: cannon
    what: 'A cannon takes over two or more pieces as well as over one.'
    edits:
      - {find: "between(fromRow, fromColumn, toRow, toColumn) == 1;", with: "between(fromRow, fromColumn, toRow, toColumn) >= 1;"}
  - id: column-screen-must-be-face-up
    requirement: cannon
    what: 'Along a column, a cannon does not count face-down pieces as standing in between.'
    edits:
      - {find: "if (squares[r][fromColumn] != Pieces.EMPTY) {", with: "if (Pieces.isPiece(squares[r][fromColumn])) {"}
  - id: cannon-takes-face-down
    requirement: cannon
    what: 'A cannon may jump onto a piece that is face down.'
    edits:
      - {find: "return enemy && straight", with: "return Pieces.colour(target) != Pieces.colour(piece) && straight"}
  - id: cannon-never-jumps-left
    requirement: cannon
    what: 'The pieces in between are only counted rightwards, so a cannon never takes to the left.'
    edits:
      - {find: "for (int c = Math.min(fromColumn, toColumn) + 1; c < Math.max(fromColumn, toColumn); c++) {", with: "for (int c = fromColumn + 1; c < toColumn; c++) {"}
  - id: every-reveal-sets-turn
    requirement: turns
    what: 'After any reveal the turn goes to the opposite of the piece revealed, as after the first.'
    edits:
      - {find: "board.set(row, column, piece);", with: "board.set(row, column, piece); if (turn != Turn.NONE) { turn = Character.isLowerCase(piece) ? Turn.RED : Turn.BLACK; }"}
  - id: loses-with-pieces-face-down
    requirement: ending
    what: 'A side with no move loses when just one piece is face down, though it could reveal it.'
    edits:
      - {find: "if (board.count(Pieces.HIDDEN) > 0) {", with: "if (board.count(Pieces.HIDDEN) > 1) {"}
  - id: blocked-side-plays-on
    requirement: ending
    what: 'A side only loses when it has no pieces left, not when all of them are blocked.'
    edits:
      - {find: "if (!board.moves(turn).isEmpty()) {", with: "int left = 0; for (char own : (turn == Turn.RED ? \"gaechns\" : \"GAECHNS\").toCharArray()) { left += board.count(own); } if (left > 0) {"}
  - id: saved-turn-always-red
    requirement: own-save
    what: 'A save made on Black''s turn comes back with Red to move.'
    edits:
      - {find: "lines.add(turn.name());", with: "lines.add(turn == Turn.NONE ? \"NONE\" : \"RED\");"}
  - id: opening-save-refused
    requirement: own-save
    what: 'A save made before the first reveal is refused, as its turn is neither colour.'
    edits:
      - {find: "if (turn == Turn.NONE && board.count(Pieces.HIDDEN) != all) {", with: "if (turn == Turn.NONE) {"}
  - id: short-save-crashes
    requirement: damaged-save
    what: 'The lines of a save are not counted, so an empty or cut file throws IndexOutOfBoundsException.'
    edits:
      - {find: "lines.size() != 6 || !lines.get(0).equals(TITLE)", with: "!lines.get(0).equals(TITLE)"}
  - id: save-letters-unchecked
    requirement: damaged-save
    what: 'The letters of a save are not checked, so a garbled board is loaded.'
    edits:
      - {find: "if (!board.isSound()) { return null; }", with: ""}
  - id: history-shares-rows
    requirement: undo
    what: 'The copy of the board shares its rows with the live one, so undo leaves the pieces as they are.'
    edits:
      - {find: "other.squares[row] = squares[row].clone();", with: "other.squares[row] = squares[row];"}
  - id: machine-never-reveals-last-row
    requirement: machine
    what: 'chooseMove does not look for face-down pieces in the last row, and returns null if there is nothing else to do.'
    edits:
      - {find: "return option; } } for (int row = 0; row < Board.ROWS; row++) {", with: "return option; } } for (int row = 0; row < Board.ROWS - 1; row++) {"}
