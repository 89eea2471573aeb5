faults:
  - id: white-has-two-rows
    requirement: opening
    what: 'White starts with only eight men, because rank 6 is left empty.'
    edits:
      - {find: "} else if (row >= 5) {", with: "} else if (row > 5) {"}
  - id: new-game-keeps-chain
    requirement: restart
    what: 'After newGame in the middle of a chain of jumps, the old chain still holds and every opening move is refused.'
    edits:
      - {find: "resetState(Piece.BLACK);", with: "turn = Piece.BLACK;\n        gameOver = false;\n        history.clear();"}
  - id: white-king-loaded-as-man
    requirement: loading
    what: 'A W in a board file is loaded as a white man.'
    edits:
      - {find: "case 'W': return new Piece(Piece.WHITE, true);", with: "case 'W': return new Piece(Piece.WHITE, false);"}
  - id: long-row-accepted
    requirement: refusing
    what: 'A board with a row of more than eight squares is accepted.'
    edits:
      - {find: "if (lines[i].length() != 8) {", with: "if (lines[i].length() < 8) {"}
  - id: save-forgets-kings
    requirement: saving
    what: 'save writes kings with the letters of men.'
    edits:
      - {find: "shown == null ? '.' : shown.letter()", with: "shown == null ? '.' : shown.color == Piece.BLACK ? 'b' : 'w'"}
  - id: man-steps-straight
    requirement: man
    what: 'A man may also step straight forwards along its file.'
    edits:
      - {find: "if (Math.abs(across) != 1) {", with: "if (Math.abs(across) > 1) {"}
  - id: white-man-any-distance
    requirement: man
    what: 'A white man may move any number of ranks forwards so long as it shifts by one file.'
    edits:
      - {find: "return up == -1;", with: "return up <= -1;"}
  - id: king-steps-onto-enemy
    requirement: king
    what: 'A king may step onto a neighbouring enemy piece, which vanishes.'
    edits:
      - {find: "if (!kingLandsFree) {\n            return false;\n        }\n        ", with: ""}
  - id: king-steps-two
    requirement: king
    what: 'A king may move two squares diagonally without jumping an enemy.'
    edits:
      - {find: "return Math.abs(rows) == 1;", with: "return Math.abs(rows) <= 2;"}
  - id: white-man-jumps-backwards
    requirement: jumps
    what: 'A white man may jump backwards.'
    edits:
      - {find: "if (jumper.color == Piece.WHITE && dr > 0) {", with: "if (jumper.color == Piece.WHITE && dr > 2) {"}
  - id: jump-lands-on-enemy
    requirement: jumps
    what: 'A jump may land on a square that holds an enemy piece.'
    edits:
      - {find: "if (landing != null) {", with: "if (landing != null && landing.color == jumper.color) {"}
  - id: capture-scan-misses-file-h
    requirement: compulsory
    what: 'A capture by a piece on file h is not compulsory.'
    edits:
      - {find: "for (int c = 0; c < 8; c++) {", with: "for (int c = 0; c < 7; c++) {"}
  - id: only-moved-piece-must-capture
    requirement: compulsory
    what: 'A side that can capture may step with another piece that has no capture itself.'
    edits:
      - {find: "if (mustCapture(side)) {", with: "if (canJump(fromRow, fromCol)) {"}
  - id: no-crown-after-jump
    requirement: crowning
    what: 'A man that reaches the far rank by a jump is not crowned.'
    edits:
      - {find: "}\n        boolean crowned = false;\n        if (!moving.king && onFarRank(moving, r2)) {", with: "}\n        boolean crowned = false;\n        if (!captured && !moving.king && onFarRank(moving, r2)) {"}
  - id: chain-piece-and-for-or
    requirement: chains
    what: 'In a chain, another piece on the same rank or file as the jumper may jump instead.'
    edits:
      - {find: "fromRow != chainRow || fromCol != chainCol", with: "fromRow != chainRow && fromCol != chainCol"}
  - id: king-recrowned-ends-chain
    requirement: chains
    what: 'A piece that is already a king has its chain cut short when it lands on the far rank.'
    edits:
      - {find: "if (!moving.king && onFarRank(moving, r2)) {", with: "if (onFarRank(moving, r2)) {"}
  - id: enemy-piece-wrong-error
    requirement: turns
    what: 'Moving the other side''s piece is refused with INVALID_MOVE_PATTERN instead of INVALID_FROM_POSITION.'
    edits:
      - {find: "if (piece.color != side) {\n            return MoveError.INVALID_FROM_POSITION;", with: "if (piece.color != side) {\n            return MoveError.INVALID_MOVE_PATTERN;"}
  - id: malformed-step-not-counted
    requirement: move-files
    what: 'A line that is no move is not counted, so the skipped steps after it are numbered too low.'
    edits:
      - {find: "step++;\n            if (!line.matches(", with: "if (!line.matches("}
      - {find: "new SkippedMove(step, MoveError.MALFORMED_STEP));\n                continue;\n            }", with: "new SkippedMove(step + 1, MoveError.MALFORMED_STEP));\n                continue;\n            }\n            step++;"}
  - id: only-jumps-left-loses
    requirement: ending
    what: 'A side whose only moves are jumps is declared to have lost.'
    edits:
      - {find: "if (canStep(y, x) || canJump(y, x)) {", with: "if (canStep(y, x)) {"}
  - id: targets-misses-rank-eight
    requirement: targets
    what: 'targets never lists a square on rank 8.'
    edits:
      - {find: "for (int rank = 1; rank <= 8; rank++) {", with: "for (int rank = 1; rank < 8; rank++) {"}
  - id: undo-forgets-chain
    requirement: undo
    what: 'Undoing a jump does not restore the chain state, so after the first jump of a chain is taken back the side cannot move.'
    edits:
      - {find: "chainRow = before.chainRow;\n        chainCol = before.chainCol;\n        ", with: ""}
  - id: search-assumes-helpful-reply
    requirement: search
    what: 'The machine assumes that the opponent plays the reply best for the machine, so it misses threats and forced wins.'
    edits:
      - {find: "int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;", with: "int value = Integer.MIN_VALUE + 1;"}
      - {find: "value = mine ? Math.max(value, next) : Math.min(value, next);", with: "value = Math.max(value, next);"}
