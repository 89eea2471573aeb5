faults:
  - id: turn-flag-left-false
    requirement: first-turn
    what: 'The turn flag is never initialised, so a new game starts with Black to move.'
    edits:
      - {find: "boolean whiteToMove = true;", with: "boolean whiteToMove;"}
  - id: new-game-keeps-counters
    requirement: restart
    what: 'newGame() resets the old board field by field and forgets the two move counters, which carry over from the game before.'
    edits:
      - {find: "Board fresh = new Board();", with: "Board fresh = board;\n        fresh.grid = new Piece[8][8];\n        fresh.whiteToMove = true;\n        fresh.passedRow = fresh.passedCol = -1;"}
  - id: counters-read-one-digit
    requirement: loading
    what: 'load() keeps only the first digit of fields 5 and 6, so a move number of 34 is loaded as 3.'
    edits:
      - {find: "return Integer.parseInt(field);", with: "return field.charAt(0) - '0';"}
  - id: kings-counted-together
    requirement: refusing
    what: 'The kings are only counted in total, so a board with two kings of one side and none of the other is accepted.'
    edits:
      - {find: "whiteKings != 1 || blackKings != 1", with: "whiteKings + blackKings != 2"}
  - id: save-passed-cell-only-if-capturable
    requirement: saving
    what: 'save() writes the cell that a pawn has just passed only when a pawn can capture there.'
    edits:
      - {find: "b.passedRow < 0 ? \"-\"", with: "!b.enPassantPossible() ? \"-\""}
  - id: king-two-files-anywhere
    requirement: king
    what: 'The king''s pattern allows two cells sideways, meant for castling, so away from its home cell it can move two cells along a rank.'
    edits:
      - {find: "return Math.max(rowGap, colGap) == 1;", with: "return Math.max(rowGap, colGap) == 1 || (rowGap == 0 && colGap == 2);"}
  - id: rook-passes-enemies-on-file
    requirement: rook
    what: 'Along a file only its own side''s pieces block the rook, so it passes enemy pieces.'
    edits:
      - {find: "if (grid[r][c1] != null) {", with: "if (grid[r][c1] != null && grid[r][c1].white == white) {"}
  - id: bishop-skips-last-cell
    requirement: bishop
    what: 'The bishop''s path check stops one cell early, so it passes a piece that stands just before its destination.'
    edits:
      - {find: "i < distance; i++", with: "i < distance - 1; i++"}
  - id: knight-any-three-steps
    requirement: knight
    what: 'The knight''s test only adds the two distances, so it can also jump three cells in a straight line.'
    edits:
      - {find: "return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);", with: "return tall + wide == 3;"}
  - id: long-move-captures
    requirement: pawn
    what: 'The long move checks only the cell that is passed, so a pawn captures an enemy piece two cells straight ahead.'
    edits:
      - {find: "return grid[r1 + forward()][c1] == null && ahead == null;", with: "return grid[r1 + forward()][c1] == null;"}
  - id: to-error-before-from-error
    requirement: turns
    what: 'The second cell is checked before the first, so a move from an empty or enemy cell onto the mover''s piece gives INVALID_TO_POSITION.'
    edits:
      - {find: "        if (!board.ownPiece(r1, c1)) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }\n", with: ""}
      - {find: "        if (!board.fitsPattern(r1, c1, r2, c2)) {", with: "        if (!board.ownPiece(r1, c1)) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }\n        if (!board.fitsPattern(r1, c1, r2, c2)) {"}
  - id: move-file-only-queen-suffix
    requirement: move-files
    what: 'A move file''s line may end only in q, so a promotion to a rook, bishop or knight is skipped as MALFORMED_STEP.'
    edits:
      - {find: "[qrbn]?", with: "q?"}
  - id: long-castling-needs-b-file-safe
    requirement: castling
    what: 'Every cell between king and rook is tested for attack, so castling with the a-file rook is refused when only b1 or b8 is attacked.'
    edits:
      - {find: "if (grid[row][c] != null) {", with: "if (grid[row][c] != null || isAttacked(row, c, !whiteToMove)) {"}
  - id: en-passant-outlives-piece-moves
    requirement: en-passant
    what: 'The passed cell is cleared only by a pawn move, so en passant is still allowed after both sides have moved other pieces.'
    edits:
      - {find: "} else {\n            passedRow = passedCol = -1;", with: "} else if (piece instanceof Pawn) {\n            passedRow = passedCol = -1;"}
  - id: kings-may-touch
    requirement: check
    what: 'The enemy king is not counted as an attacker, so a king may step next to it.'
    edits:
      - {find: "enemy != null && enemy.white == byWhite", with: "enemy != null && !(enemy instanceof King) && enemy.white == byWhite"}
  - id: first-position-not-counted
    requirement: ending
    what: 'The position that a game starts from is not recorded, so its fifth appearance is counted as the fourth and does not draw.'
    edits:
      - {find: "positions.clear();\n        positions.add(positionKey());", with: "positions.clear();"}
  - id: bishop-colour-by-file
    requirement: ending
    what: 'A bishop''s colour is taken from its file alone, so the draw for bishops on one colour is missed in some positions and wrongly given in others.'
    edits:
      - {find: "(r + c) % 2 == 0", with: "c % 2 == 0"}
  - id: targets-miss-special-moves
    requirement: targets
    what: 'targets() asks only the piece''s own pattern, so it leaves out castling and en passant.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc)\n                        && board.grid[row][col].canMove(board.grid, row, col, tr, tc)\n                        && !board.leavesCheck(row, col, tr, tc)) {"}
  - id: no-check-when-mated
    requirement: in-check
    what: 'inCheck() returns false once the game is over, even though the mated king is attacked.'
    edits:
      - {find: "return board.kingAttacked(board.whiteToMove);", with: "return !gameOver && board.kingAttacked(board.whiteToMove);"}
  - id: undo-keeps-repetition-count
    requirement: undo
    what: 'undo() leaves the position in the repetition list, so a move that is played and taken back four times draws the game when played again.'
    edits:
      - {find: "        positions.remove(positions.size() - 1);\n", with: ""}
  - id: machine-drops-promotion-letter
    requirement: machine
    what: 'The machine returns only the two cells of its move, so a promotion that it chooses names no piece and move() refuses it.'
    edits:
      - {find: "best = candidate;", with: "best = new Move(candidate.from(), candidate.to());"}
  - id: no-mate-test-at-horizon
    requirement: search
    what: 'The search does not test for mate at its last level, so the machine does not find a mate in two of its own moves.'
    edits:
      - {find: "if (checked && !board.hasLegalMove()) {", with: "if (depth > 0 && checked && !board.hasLegalMove()) {"}
