faults:
  - id: red-opens
    requirement: opening
    what: 'A new game starts with Red to move instead of NONE.'
    edits:
      - {find: "turn = Turn.NONE; history.clear();", with: "turn = Turn.RED; history.clear();"}
  - id: load-keeps-history
    requirement: restart
    what: 'load keeps the old history, so undo brings back a position of the game before.'
    edits:
      - {find: "public void load(String text, Turn side) { history.clear();", with: "public void load(String text, Turn side) {"}
  - id: load-always-red
    requirement: loading
    what: 'load gives the turn to Red even when it is told Black.'
    edits:
      - {find: "turn = side;", with: "turn = side == Turn.NONE ? Turn.NONE : Turn.RED;"}
  - id: reveal-empty-square
    requirement: revealing
    what: 'Only face-up pieces are refused, so revealing an empty square puts a piece on it.'
    edits:
      - {find: "if (board.get(row, column) != Pieces.HIDDEN) {", with: "if (Pieces.isPiece(board.get(row, column))) {"}
  - id: first-reveal-always-red
    requirement: revealing
    what: 'Whoever reveals first is taken to be Red, whatever the colour of the piece.'
    edits:
      - {find: "turn = Pieces.colour(piece);", with: "turn = Turn.RED;"}
  - id: diagonal-step
    requirement: moving
    what: 'A piece may step diagonally onto an empty square.'
    edits:
      - {find: "return step;", with: "return rowGap <= 1 && columnGap <= 1;"}
  - id: red-moves-black
    requirement: moving
    what: 'The owner is checked only on Black''s turn, so Red may move Black''s pieces.'
    edits:
      - {find: "if (Pieces.colour(piece) != side) {", with: "if (side != Turn.RED && Pieces.colour(piece) != side) {"}
  - id: move-off-board-crashes
    requirement: moving
    what: 'The square that a move goes to is not checked, so a move off the board throws an exception.'
    edits:
      - {find: "!inside(fromRow, fromColumn) || !inside(toRow, toColumn)", with: "!inside(fromRow, fromColumn)"}
  - id: chariot-horse-swapped
    requirement: taking
    what: 'The horse is ranked above the chariot.'
    edits:
      - {find: "ORDER = \"snhceag\";", with: "ORDER = \"sncheag\";"}
  - id: equals-cannot-take
    requirement: taking
    what: 'A piece cannot take an enemy of its own kind.'
    edits:
      - {find: "ORDER.indexOf(mine) >= ORDER.indexOf(theirs)", with: "ORDER.indexOf(mine) > ORDER.indexOf(theirs)"}
  - id: black-general-takes-soldier
    requirement: taking
    what: 'The rule that a general cannot take a soldier is applied only to the red general.'
    edits:
      - {find: "if (mine == 'g' && theirs == 's') {", with: "if (attacker == 'g' && theirs == 's') {"}
  - id: step-takes-face-down
    requirement: taking
    what: 'A piece other than a cannon may take a face-down piece by stepping onto it.'
    edits:
      - {find: "if (!step || !enemy) {", with: "if (!step || Pieces.colour(target) == Pieces.colour(piece)) {"}
  - id: cannon-jumps-many
    requirement: cannon
    what: 'A cannon also takes over two or more pieces.'
    edits:
      - {find: "between(fromRow, fromColumn, toRow, toColumn) == 1", with: "between(fromRow, fromColumn, toRow, toColumn) >= 1"}
  - id: column-screen-face-up-only
    requirement: cannon
    what: 'Along a column, face-down pieces are not counted as pieces that a cannon jumps.'
    edits:
      - {find: "squares[r][fromColumn] != Pieces.EMPTY", with: "Pieces.isPiece(squares[r][fromColumn])"}
  - id: cannon-cannot-fire-left
    requirement: cannon
    what: 'The pieces between are counted only from left to right, so a cannon never takes to the left.'
    edits:
      - {find: "int c = Math.min(fromColumn, toColumn) + 1; c < Math.max(fromColumn, toColumn);", with: "int c = fromColumn + 1; c < toColumn;"}
  - id: refused-move-passes-turn
    requirement: turns
    what: 'A refused move passes the turn to the other side.'
    edits:
      - {find: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {", with: "if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) { if (turn != Turn.NONE && status() == Status.PLAYING) { turn = Pieces.opponent(turn); }"}
  - id: last-face-down-ignored
    requirement: ending
    what: 'A side without a move loses although one piece is still face down.'
    edits:
      - {find: "board.count(Pieces.HIDDEN) > 0", with: "board.count(Pieces.HIDDEN) > 1"}
  - id: blocked-side-not-lost
    requirement: ending
    what: 'A side loses only when it has no pieces left, and not when all of them are blocked.'
    edits:
      - {find: "if (!board.moves(turn).isEmpty()) {", with: "boolean hasPiece = false; for (int r = 0; r < Board.ROWS; r++) { for (char letter : board.line(r).toCharArray()) { hasPiece |= Pieces.colour(letter) == turn; } } if (hasPiece) {"}
  - id: opening-saved-as-red
    requirement: own-save
    what: 'The turn is saved as BLACK or else RED, so a save from before the first reveal comes back with Red to move.'
    edits:
      - {find: "lines.add(turn.name());", with: "lines.add(turn == Turn.BLACK ? \"BLACK\" : \"RED\");"}
  - id: four-soldiers-at-most
    requirement: own-save
    what: 'The check of a save allows four soldiers, so a good save that shows all five of a side''s is refused.'
    edits:
      - {find: "{5, 2, 2, 2, 2, 2, 1}", with: "{4, 2, 2, 2, 2, 2, 1}"}
  - id: save-appends
    requirement: own-save
    what: 'saveTo appends to the file, so a second save to the same file cannot be loaded.'
    edits:
      - {find: "Files.write(file, lines);", with: "Files.write(file, lines, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: short-row-accepted
    requirement: damaged-save
    what: 'Only rows that are too long are refused, so a save cut off in its last row loads a broken board.'
    edits:
      - {find: "rows[row].length() != Board.COLUMNS", with: "rows[row].length() > Board.COLUMNS"}
  - id: undo-flips-turn
    requirement: undo
    what: 'undo swaps the turn instead of restoring it, so taking back the first reveal does not give NONE.'
    edits:
      - {find: "turn = last.turn();", with: "turn = Pieces.opponent(turn);"}
  - id: choice-row-column-swapped
    requirement: machine
    what: 'chooseMove gives a reveal with its row and column swapped.'
    edits:
      - {find: "return new Choice(row, column, row, column);", with: "return new Choice(column, row, column, row);"}
