faults:
  - id: opening-red-turn
    requirement: opening
    what: 'turn() gives RED before the first reveal.'
    edits:
      - {find: "        return turn;", with: "        return turn == Turn.NONE ? Turn.RED : turn;"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame keeps the turn of the game before.'
    edits:
      - {find: "new Board(); turn = Turn.NONE;", with: "new Board();"}
  - id: load-always-red
    requirement: loading
    what: 'load gives the turn to Red when it is told Black.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.NONE ? Turn.NONE : Turn.RED;"}
  - id: first-reveal-always-red
    requirement: revealing
    what: 'The first player always plays Red, whatever colour is revealed.'
    edits:
      - {find: "turn = Pieces.colour(piece);", with: "turn = Turn.RED;"}
  - id: reveal-empty-square
    requirement: revealing
    what: 'An empty square may be revealed and gets the piece.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: reveal-negative-throws
    requirement: revealing
    what: 'Revealing a square with a negative row or column throws an exception.'
    edits:
      - {find: "if (!Board.inside(row, column)) {", with: "if (row >= Board.ROWS || column >= Board.COLUMNS) {"}
  - id: diagonal-step
    requirement: moving
    what: 'A piece may step diagonally onto an empty square.'
    edits:
      - {find: "return step;", with: "return rowGap <= 1 && columnGap <= 1;"}
  - id: cannon-slides-far
    requirement: moving
    what: 'A cannon may slide any distance over empty squares without taking.'
    edits:
      - {find: "return step;", with: "return step || Pieces.isCannon(piece) && (rowGap == 0 || columnGap == 0) && between(fromRow, fromColumn, toRow, toColumn) == 0;"}
  - id: target-off-board-throws
    requirement: moving
    what: 'A move to a square off the board throws an exception.'
    edits:
      - {find: " || !inside(toRow, toColumn)", with: ""}
  - id: horse-above-chariot
    requirement: taking
    what: 'The horse ranks above the chariot.'
    edits:
      - {find: "ORDER = \"snhceag\";", with: "ORDER = \"sncheag\";"}
  - id: general-takes-soldier
    requirement: taking
    what: 'The black general may take a soldier.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {", with: "if (attacker == 'g' && theirs == 's') {"}
  - id: takes-face-down
    requirement: taking
    what: 'A piece other than a cannon may take a face-down piece by a step.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (!step || Pieces.colour(target) == side) {"}
  - id: cannon-many-screens
    requirement: cannon
    what: 'A cannon takes over two or more pieces.'
    edits:
      - {find: "between(fromRow, fromColumn, toRow, toColumn) == 1", with: "between(fromRow, fromColumn, toRow, toColumn) >= 1"}
  - id: cannon-column-ignores-hidden
    requirement: cannon
    what: 'Along a column, a face-down piece does not count as a piece to jump.'
    edits:
      - {find: "squares[r][fromColumn] != Pieces.EMPTY", with: "Pieces.isPiece(squares[r][fromColumn])"}
  - id: cannon-obeys-rank
    requirement: cannon
    what: 'A cannon takes only cannons and soldiers.'
    edits:
      - {find: "return enemy && straight &&", with: "return enemy && Pieces.beats(piece, target) && straight &&"}
  - id: taking-keeps-turn
    requirement: turns
    what: 'A side that takes a piece keeps the turn.'
    edits:
      - {find: "board.set(toRow, toColumn, moving);", with: "if (board.get(toRow, toColumn) != Pieces.EMPTY) { turn = Pieces.opponent(turn); } board.set(toRow, toColumn, moving);"}
  - id: refusal-passes-turn
    requirement: turns
    what: 'A refused move passes the turn to the other side.'
    edits:
      - {find: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {", with: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) { if (turn != Turn.NONE && status() == Status.PLAYING) { turn = Pieces.opponent(turn); }"}
  - id: last-hidden-ignored
    requirement: ending
    what: 'A side without a move loses although one piece is still face down.'
    edits:
      - {find: "board.count(Pieces.HIDDEN) > 0", with: "board.count(Pieces.HIDDEN) > 1"}
  - id: blocked-side-plays-on
    requirement: ending
    what: 'A side that has pieces but no move has not lost.'
    edits:
      - {find: "if (!board.moves(turn).isEmpty()) {", with: "boolean any = false; for (int i = 0; i < 32; i++) { any |= Pieces.colour(board.get(i / 8, i % 8)) == turn; } if (any) {"}
  - id: save-loses-turn
    requirement: own-save
    what: 'loadFrom does not restore the turn.'
    edits:
      - {find: "turn = saved.turn();", with: ""}
  - id: save-refuses-full-set
    requirement: own-save
    what: 'A good save is refused when all of a side''s pieces of one kind are face up.'
    edits:
      - {find: "count(letter) > Pieces.amount(letter)", with: "count(letter) >= Pieces.amount(letter)"}
  - id: short-row-accepted
    requirement: damaged-save
    what: 'loadFrom accepts a save whose last row is cut short.'
    edits:
      - {find: "rows[row].length() != Board.COLUMNS", with: "rows[row].length() > Board.COLUMNS"}
  - id: undo-survives-load
    requirement: undo
    what: 'undo after load goes back into the game before.'
    edits:
      - {find: "public void load(String text, Turn side) {", with: "public void load(String text, Turn side) { List<Snapshot> old = new ArrayList<>(history);"}
      - {find: "turn = side;", with: "turn = side; history.addAll(old);"}
  - id: machine-forgets-steps
    requirement: machine
    what: 'chooseMove returns null when only plain steps are left.'
    edits:
      - {find: "return options.isEmpty() ? null : options.get(0);", with: "return null;"}
