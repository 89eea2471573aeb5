faults:
  - id: black-king-and-queen-swapped
    requirement: opening
    what: 'Black''s back rank is written as Black sees it, so its king starts on d8 and its queen on e8.'
    edits:
      - {find: 'String blackRow = "rnbqkbnr";', with: 'String blackRow = "rnbkqbnr";'}
  - id: new-game-keeps-counters
    requirement: restart
    what: 'newGame sets up the old board object again after emptying it and resetting the turn, so the counters and the en passant cell of the last game remain.'
    edits:
      - {find: "Board fresh = new Board();", with: "Board fresh = board;\n        fresh.grid = new Piece[8][8];\n        fresh.whiteToMove = true;"}
  - id: loaded-passed-row-off-by-one
    requirement: loading
    what: 'The rank of the en passant field is not turned into a row index, so the loaded cell lies one rank too high.'
    edits:
      - {find: "b.passedRow = fields[3].charAt(1) - '1';", with: "b.passedRow = fields[3].charAt(1) - '0';"}
  - id: kings-counted-together
    requirement: refusing
    what: 'Only the total of kings is tested, so a board with two kings of one side and none of the other is accepted.'
    edits:
      - {find: "if (whiteKings != 1 || blackKings != 1) {", with: "if (whiteKings + blackKings != 2) {"}
  - id: short-rank-accepted
    requirement: refusing
    what: 'A rank is refused only when it has too many cells, so one with fewer than eight is accepted.'
    edits:
      - {find: "if (col + run != 8) {", with: "if (col + run > 8) {"}
  - id: passed-cell-saved-only-if-capturable
    requirement: saving
    what: 'save writes the passed cell only when a pawn can capture there, so it writes a dash after most long moves.'
    edits:
      - {find: 'String passed = b.passedRow < 0 ? "-"', with: 'String passed = !b.enPassantPossible() ? "-"'}
  - id: king-steps-by-summed-distance
    requirement: king
    what: 'The king''s two distances are added instead of taking the larger, so it cannot step diagonally.'
    edits:
      - {find: "return Math.max(rowGap, colGap) == 1;", with: "return rowGap + colGap == 1;"}
  - id: queen-scan-counts-rows-only
    requirement: queen
    what: 'The queen''s path is scanned for as many cells as it changes rank, so along a rank it passes pieces.'
    edits:
      - {find: "for (int s = 1; s < steps; s++) {", with: "for (int s = 1; s < Math.abs(r2 - r1); s++) {"}
  - id: rook-passes-pieces-downwards
    requirement: rook
    what: 'The scan along a file assumes that the rook goes up, so it passes pieces when it moves towards rank 1.'
    edits:
      - {find: "for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {", with: "for (int r = r1 + 1; r < r2; r++) {"}
  - id: bishop-misses-last-blocker
    requirement: bishop
    what: 'The bishop''s scan stops one cell early, so it passes a piece that stands just before its target.'
    edits:
      - {find: "for (int i = 1; i < distance; i++) {", with: "for (int i = 1; i < distance - 1; i++) {"}
  - id: knight-any-three-steps
    requirement: knight
    what: 'The jump is tested by adding the two distances, so the knight may also go three cells along a rank or file.'
    edits:
      - {find: "return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);", with: "return tall + wide == 3;"}
  - id: long-move-captures
    requirement: pawn
    what: 'The long move tests only the cell that is passed, so a pawn captures an enemy piece two cells straight ahead.'
    edits:
      - {find: "return grid[r1 + forward()][c1] == null && ahead == null;", with: "return grid[r1 + forward()][c1] == null;"}
  - id: range-check-allows-rank-zero
    requirement: turns
    what: 'The range test lets rank 0 through, so a move from or to that rank crashes instead of giving POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "s.rank() >= 1", with: "s.rank() >= 0"}
  - id: move-file-promotes-to-queen-only
    requirement: move-files
    what: 'The pattern for a step allows only q as its last letter, so a step that promotes to another piece is skipped as malformed.'
    edits:
      - {find: "[qrbn]?", with: "q?"}
  - id: captured-rook-keeps-right
    requirement: castling
    what: 'Only the cell that a move leaves takes away a right, so the right stays when the rook is captured in its corner.'
    edits:
      - {find: "        loseCornerRight(r2, c2);\n", with: ""}
  - id: long-castling-ignores-b-file
    requirement: castling
    what: 'Only the cells that the king uses are tested for being empty, so it castles on the queen''s side with a piece on the b-file.'
    edits:
      - {find: "int first = kingSide ? 5 : 1;", with: "int first = kingSide ? 5 : 2;"}
  - id: en-passant-cleared-by-pawn-moves-only
    requirement: en-passant
    what: 'The passed cell is cleared only by another pawn move, so en passant is still allowed after other pieces have moved.'
    edits:
      - {find: "} else {\n            passedRow = passedCol = -1;", with: "} else if (piece instanceof Pawn) {\n            passedRow = passedCol = -1;"}
  - id: kings-may-touch
    requirement: check
    what: 'The enemy king is left out of the attackers, so a king may step next to the other king.'
    edits:
      - {find: "if (enemy != null && enemy.white == byWhite", with: "if (enemy != null && !(enemy instanceof King) && enemy.white == byWhite"}
  - id: bishop-colour-by-file
    requirement: ending
    what: 'A bishop''s colour is taken from its file alone, so the draw with only bishops left is given or missed wrongly.'
    edits:
      - {find: "(r + c) % 2 == 0", with: "c % 2 == 0"}
  - id: targets-omit-special-moves
    requirement: targets
    what: 'targets asks the piece instead of the board whether a move fits, so it leaves out castling and en passant.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc)\n                        && board.grid[row][col].canMove(board.grid, row, col, tr, tc)\n                        && !board.leavesCheck(row, col, tr, tc)) {"}
  - id: undo-keeps-repetition-count
    requirement: undo
    what: 'undo leaves the position in the list of those seen, so making and undoing one move again and again ends in a false draw.'
    edits:
      - {find: "        positions.remove(positions.size() - 1);\n", with: ""}
  - id: machine-drops-promotion-letter
    requirement: machine
    what: 'The machine builds its answer from the two cells only, so a promotion that it chooses names no piece and is refused.'
    edits:
      - {find: "best = candidate;", with: "best = new Move(candidate.from(), candidate.to());"}
