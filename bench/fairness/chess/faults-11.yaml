faults:
  - id: black-king-queen-swapped
    requirement: opening
    what: 'Black''s king starts on d8 and its queen on e8.'
    edits:
      - {find: "String blackRow = \"rnbqkbnr\";", with: "String blackRow = \"rnbkqbnr\";"}
  - id: new-game-keeps-middle-ranks
    requirement: restart
    what: 'newGame() sets the pieces up on the old grid, so pieces on ranks 3 to 6 stay from the game before.'
    edits:
      - {find: "fresh.setUp();", with: "fresh.grid = board.grid;\n        fresh.setUp();"}
  - id: load-drops-counters
    requirement: loading
    what: 'load checks the two counters but does not store them, so they are always 0 and 1.'
    edits:
      - {find: "b.halfMoves = number(fields[4], 0);", with: "number(fields[4], 0);"}
      - {find: "b.moveNumber = number(fields[5], 1);", with: "number(fields[5], 1);"}
  - id: second-king-accepted
    requirement: refusing
    what: 'A board on which a side has two kings is accepted.'
    edits:
      - {find: "if (whiteKings != 1 || blackKings != 1) {", with: "if (whiteKings == 0 || blackKings == 0) {"}
  - id: short-rank-accepted
    requirement: refusing
    what: 'A rank with fewer than eight cells is accepted.'
    edits:
      - {find: "if (col + run != 8) {", with: "if (col + run > 8) {"}
  - id: save-no-dash-for-rights
    requirement: saving
    what: 'When no castling right is left, save() writes an empty field and not a dash.'
    edits:
      - {find: "return text.isEmpty() ? \"-\" : text;", with: "return text;"}
  - id: king-no-diagonal
    requirement: king
    what: 'The king cannot step diagonally.'
    edits:
      - {find: "return Math.max(rowGap, colGap) == 1;", with: "return rowGap + colGap == 1;"}
  - id: queen-last-cell-unchecked
    requirement: queen
    what: 'The queen passes a piece that stands just before the cell where it lands.'
    edits:
      - {find: "for (int s = 1; s < steps; s++) {", with: "for (int s = 1; s < steps - 1; s++) {"}
  - id: rook-passes-downwards
    requirement: rook
    what: 'The rook passes pieces when it moves down a file.'
    edits:
      - {find: "for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {", with: "for (int r = r1 + 1; r < r2; r++) {"}
  - id: bishop-cannot-capture
    requirement: bishop
    what: 'The bishop''s path check includes the cell where it lands, so it can never capture.'
    edits:
      - {find: "for (int i = 1; i < distance; i++) {", with: "for (int i = 1; i <= distance; i++) {"}
  - id: knight-three-straight
    requirement: knight
    what: 'The knight may also jump three cells along a rank or a file.'
    edits:
      - {find: "return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);", with: "return tall + wide == 3;"}
  - id: long-move-jumps-piece
    requirement: pawn
    what: 'The pawn''s long move jumps over a piece directly in front of it.'
    edits:
      - {find: "return grid[r1 + forward()][c1] == null && ahead == null;", with: "return ahead == null;"}
  - id: always-promotes-to-queen
    requirement: pawn
    what: 'A promoted pawn always becomes a queen, whatever piece the move names.'
    edits:
      - {find: "Piece.create(piece.white ? Character.toUpperCase(promotion) : promotion)", with: "new Queen(piece.white)"}
  - id: own-piece-wrong-error
    requirement: turns
    what: 'A move onto one of the mover''s own pieces is refused with INVALID_MOVE_PATTERN and not INVALID_TO_POSITION.'
    edits:
      - {find: "MoveError.INVALID_TO_POSITION", with: "MoveError.INVALID_MOVE_PATTERN"}
  - id: promotion-step-malformed
    requirement: move-files
    what: 'A move file line with a promotion letter, such as e7e8q, is skipped as MALFORMED_STEP.'
    edits:
      - {find: "[0-9]{1,9}[qrbn]?\"", with: "[0-9]{1,9}\""}
  - id: long-castle-ignores-b-file
    requirement: castling
    what: 'The king may castle on the queen side while a piece stands on the b file.'
    edits:
      - {find: "int first = kingSide ? 5 : 1;", with: "int first = kingSide ? 5 : 2;"}
  - id: captured-rook-keeps-right
    requirement: castling
    what: 'The right to castle stays when the rook is captured in its corner.'
    edits:
      - {find: "loseCornerRight(r2, c2);", with: ""}
  - id: en-passant-never-expires
    requirement: en-passant
    what: 'The passed cell is not cleared by later moves, so en passant stays allowed until the next long move.'
    edits:
      - {find: "passedRow = passedCol = -1;", with: ""}
  - id: king-gives-no-attack
    requirement: check
    what: 'The enemy king is left out of the attackers, so a king may move next to it.'
    edits:
      - {find: "if (enemy != null && enemy.white == byWhite &&", with: "if (enemy != null && !(enemy instanceof King) && enemy.white == byWhite &&"}
  - id: stalemate-loses
    requirement: ending
    what: 'A side that has no legal move and is not in check loses, where the game should be drawn.'
    edits:
      - {find: "if (!board.kingAttacked(board.whiteToMove)) return Status.DRAW;", with: ""}
  - id: targets-ignore-check
    requirement: targets
    what: 'targets() lists moves that would leave the king attacked.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {"}
  - id: undo-keeps-game-over
    requirement: undo
    what: 'After the move that ended the game is undone, the game is still over.'
    edits:
      - {find: "gameOver = false;", with: ""}
