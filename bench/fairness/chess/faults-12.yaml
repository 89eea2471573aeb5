faults:
  - id: black-king-queen-swapped
    requirement: opening
    what: 'Black''s king starts on d8 and its queen on e8.'
    edits:
      - {find: "String blackRow = \"rnbqkbnr\";", with: "String blackRow = \"rnbkqbnr\";"}
  - id: new-game-reuses-board
    requirement: restart
    what: 'A new game only puts the pieces back on the old board object, so the turn, the counters and pieces on the middle ranks stay.'
    edits:
      - {find: "Board fresh = new Board();", with: "Board fresh = board;"}
  - id: loaded-passed-rank-off-by-one
    requirement: loading
    what: 'The passed cell in a loaded file is read one rank too high.'
    edits:
      - {find: "b.passedRow = fields[3].charAt(1) - '1';", with: "b.passedRow = fields[3].charAt(1) - '0';"}
  - id: extra-king-accepted
    requirement: refusing
    what: 'A board with two kings of one colour is accepted.'
    edits:
      - {find: "if (whiteKings != 1 || blackKings != 1) {", with: "if (whiteKings == 0 || blackKings == 0) {"}
  - id: bad-counter-crashes
    requirement: refusing
    what: 'A counter field that is not a number throws NumberFormatException instead of INVALID_HEADER.'
    edits:
      - {find: "if (!field.matches(\"[0-9]{1,9}\") || Integer.parseInt(field) < least) {", with: "if (Integer.parseInt(field) < least) {"}
  - id: no-dash-for-no-rights
    requirement: saving
    what: 'When no castling right is left, the saved field is empty instead of a dash.'
    edits:
      - {find: "return text.isEmpty() ? \"-\" : text;", with: "return text;"}
  - id: king-no-diagonals
    requirement: king
    what: 'The king cannot step diagonally.'
    edits:
      - {find: "return Math.max(rowGap, colGap) == 1;", with: "return rowGap + colGap == 1;"}
  - id: queen-misses-last-blocker
    requirement: queen
    what: 'The queen passes a piece that stands just before the cell she moves to.'
    edits:
      - {find: "for (int s = 1; s < steps; s++) {", with: "for (int s = 1; s < steps - 1; s++) {"}
  - id: rook-passes-downwards
    requirement: rook
    what: 'A rook moving towards rank 1 passes over pieces.'
    edits:
      - {find: "for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {", with: "for (int r = r1 + 1; r < r2; r++) {"}
  - id: bishop-passes-enemies
    requirement: bishop
    what: 'The bishop is blocked only by pieces of its own side.'
    edits:
      - {find: "if (grid[r1 + i * rowStep][c1 + i * colStep] != null) {", with: "Piece inWay = grid[r1 + i * rowStep][c1 + i * colStep];\n            if (inWay != null && inWay.white == white) {"}
  - id: knight-any-three-steps
    requirement: knight
    what: 'The knight may also jump three cells in a straight line.'
    edits:
      - {find: "return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);", with: "return tall + wide == 3;"}
  - id: long-move-jumps
    requirement: pawn
    what: 'A pawn''s long move may jump over a piece.'
    edits:
      - {find: "return grid[r1 + forward()][c1] == null && ahead == null;", with: "return ahead == null;"}
  - id: black-promotes-to-white
    requirement: pawn
    what: 'A promoted black pawn becomes a white piece.'
    edits:
      - {find: "Piece.create(piece.white ? Character.toUpperCase(promotion) : promotion);", with: "Piece.create(Character.toUpperCase(promotion));"}
  - id: destination-range-unchecked
    requirement: turns
    what: 'A move to a cell off the board crashes instead of giving POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "if (!onBoard(move.from()) || !onBoard(move.to())) {", with: "if (!onBoard(move.from())) {"}
  - id: move-file-no-promotions
    requirement: move-files
    what: 'A line with a promotion letter is skipped as malformed.'
    edits:
      - {find: "[0-9]{1,9}[qrbn]?\")", with: "[0-9]{1,9}\")"}
  - id: long-castling-ignores-b-file
    requirement: castling
    what: 'Castling on the queen''s side is allowed with a piece still on the b file.'
    edits:
      - {find: "int first = kingSide ? 5 : 1;", with: "int first = kingSide ? 5 : 2;"}
  - id: en-passant-never-expires
    requirement: en-passant
    what: 'The passed cell is not cleared by later moves, so en passant stays allowed until another long move.'
    edits:
      - {find: "            passedCol = c1;\n        } else {\n            passedRow = passedCol = -1;\n        }", with: "            passedCol = c1;\n        }"}
  - id: king-may-touch-king
    requirement: check
    what: 'The other king is not counted as an attacker, so a king may step next to it.'
    edits:
      - {find: "if (enemy != null && enemy.white == byWhite &&", with: "if (enemy != null && !(enemy instanceof King) && enemy.white == byWhite &&"}
  - id: stalemate-loses
    requirement: ending
    what: 'A side with no legal move loses even when it is not in check.'
    edits:
      - {find: "            if (!board.kingAttacked(board.whiteToMove)) return Status.DRAW;\n", with: ""}
  - id: targets-ignore-check
    requirement: targets
    what: 'The possible moves include those that would leave the king attacked.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {"}
  - id: undo-keeps-repetitions
    requirement: undo
    what: 'A position that was taken back still counts towards the draw by repetition.'
    edits:
      - {find: "        positions.remove(positions.size() - 1);\n", with: ""}
  - id: machine-mate-sign
    requirement: greedy
    what: 'The machine scores being mated as good, so it avoids giving mate in one.'
    edits:
      - {find: "return -MATE - depth;", with: "return MATE + depth;"}
