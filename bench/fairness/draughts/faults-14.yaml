faults:
  - id: white-has-two-rows
    requirement: opening
    what: 'White starts with eight men because rank 6 is left empty.'
    edits:
      - {find: "row >= 5", with: "row > 5"}
  - id: new-game-keeps-chain
    requirement: restart
    what: 'A new game started in the middle of a chain of jumps still demands a jump by the old piece, so opening moves are refused.'
    edits:
      - {find: "resetState(Piece.BLACK);", with: "turn = Piece.BLACK;\n        gameOver = false;\n        history.clear();"}
  - id: white-king-loads-as-man
    requirement: loading
    what: 'A white king in a board file is loaded as a white man.'
    edits:
      - {find: "case 'W': return new Piece(Piece.WHITE, true);", with: "case 'W': return new Piece(Piece.WHITE, false);"}
  - id: extra-rank-accepted
    requirement: refusing
    what: 'A board file with more than eight ranks is accepted and its extra ranks are ignored.'
    edits:
      - {find: "height != 8", with: "height < 8"}
  - id: save-loses-crowns
    requirement: saving
    what: 'The saved board shows every king as a man.'
    edits:
      - {find: "shown == null ? '.' : shown.letter()", with: "shown == null ? '.' : shown.color == Piece.BLACK ? 'b' : 'w'"}
  - id: man-steps-straight
    requirement: man
    what: 'A man may also step one square straight ahead.'
    edits:
      - {find: "Math.abs(across) != 1", with: "Math.abs(across) > 1"}
  - id: white-man-steps-back
    requirement: man
    what: 'A white man may step backwards.'
    edits:
      - {find: "return up == -1;", with: "return Math.abs(up) == 1;"}
  - id: king-steps-onto-enemy
    requirement: king
    what: 'A king may step onto an enemy piece, which then disappears.'
    edits:
      - {find: "return isKingStep(walker, toRow - fromRow, toCol - fromCol, free);", with: "Piece there = board.cells[toRow][toCol];\n            return isKingStep(walker, toRow - fromRow, toCol - fromCol, free || there.color != walker.color);"}
  - id: white-king-cannot-jump-back
    requirement: jumps
    what: 'A white king cannot jump backwards, because the test for a king covers only Black.'
    edits:
      - {find: "if (!jumper.king) {\n            if (jumper.color == Piece.BLACK && dr < 0) {\n                return false;\n            }\n            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n        }", with: "if (!jumper.king && jumper.color == Piece.BLACK && dr < 0 || jumper.color == Piece.WHITE && dr > 0) {\n            return false;\n        }"}
  - id: king-jumps-own-man
    requirement: jumps
    what: 'Sides are compared by letter, so a king may jump a man of its own side and a man may jump its own king.'
    edits:
      - {find: "middle.color == jumper.color", with: "middle.letter() == jumper.letter()"}
  - id: only-moved-piece-must-capture
    requirement: compulsory
    what: 'A step is refused only when that same piece can capture, so moving another piece avoids the capture.'
    edits:
      - {find: "if (mustCapture(side)) {", with: "if (canJump(fromRow, fromCol)) {"}
  - id: capture-scan-misses-file-h
    requirement: compulsory
    what: 'A capture by a piece on file h is not compulsory.'
    edits:
      - {find: "for (int c = 0; c < 8; c++) {", with: "for (int c = 0; c < 7; c++) {"}
  - id: no-crown-after-jump
    requirement: crowning
    what: 'A man that reaches the far rank by a jump is not crowned.'
    edits:
      - {find: "if (!moving.king && onFarRank(moving, r2)) {", with: "if (!captured && !moving.king && onFarRank(moving, r2)) {"}
  - id: king-chain-stops-on-far-rank
    requirement: chains
    what: 'A piece that is already a king has its chain of jumps cut short when it lands on the far rank.'
    edits:
      - {find: "if (!moving.king && onFarRank(moving, r2)) {", with: "if (onFarRank(moving, r2)) {"}
  - id: chain-piece-on-same-line
    requirement: chains
    what: 'During a chain, another piece on the same rank or file as the jumping piece may jump instead.'
    edits:
      - {find: "fromRow != chainRow || fromCol != chainCol", with: "fromRow != chainRow && fromCol != chainCol"}
  - id: any-occupied-target-wrong-error
    requirement: turns
    what: 'A move onto an enemy piece is refused with INVALID_TO_POSITION instead of INVALID_MOVE_PATTERN.'
    edits:
      - {find: "if (target != null && target.color == side) {", with: "if (target != null) {"}
  - id: off-board-step-called-malformed
    requirement: move-files
    what: 'A step with a square off the board is reported as MALFORMED_STEP instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "\"([a-z][0-9]{1,2}){1,2}\"", with: "\"([a-h][1-8]){1,2}\""}
  - id: only-jumps-left-loses
    requirement: ending
    what: 'A side whose only moves are jumps is declared to have lost.'
    edits:
      - {find: "canStep(y, x) || canJump(y, x)", with: "canStep(y, x)"}
  - id: targets-ignore-chain
    requirement: targets
    what: 'During a chain of jumps, targets also lists the jumps of other pieces, which move would refuse.'
    edits:
      - {find: "if (judge(new Move(from, to)) == null) {", with: "if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - 'a', rank - 1, file - 'a', -1, -1) == null) {"}
  - id: undo-keeps-crown
    requirement: undo
    what: 'The saved boards share their pieces with the live board, so a man stays a king after its crowning is taken back.'
    edits:
      - {find: "now.board = board.copy();", with: "now.board = new Board();\n        for (int i = 0; i < 8; i++) {\n            now.board.cells[i] = board.cells[i].clone();\n        }"}
  - id: machine-gives-up-when-losing
    requirement: machine
    what: 'The machine returns null when every legal move has a negative score, as when it is well behind.'
    edits:
      - {find: "int bestScore = Integer.MIN_VALUE;", with: "int bestScore = -1;"}
  - id: search-assumes-helpful-opponent
    requirement: search
    what: 'The machine assumes that the opponent picks the reply that is best for the machine, so it misses threats.'
    edits:
      - {find: "int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;", with: "int value = Integer.MIN_VALUE + 1;"}
      - {find: "value = mine ? Math.max(value, next) : Math.min(value, next);", with: "value = Math.max(value, next);"}
