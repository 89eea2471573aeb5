faults:
  - id: white-two-rows
    requirement: opening
    what: 'White starts with eight men, with none on rank 6.'
    edits:
      - {find: "} else if (row >= 5) {", with: "} else if (row > 5) {"}
  - id: new-game-stays-over
    requirement: restart
    what: 'A new game after a finished one is still over.'
    edits:
      - {find: "        board.setUp();\n        resetState(Piece.BLACK);", with: "        board.setUp();\n        turn = Piece.BLACK;\n        endChain();\n        history.clear();"}
  - id: white-king-loads-as-man
    requirement: loading
    what: 'A white king in a board file is loaded as a man.'
    edits:
      - {find: "case 'W': return new Piece(Piece.WHITE, true);", with: "case 'W': return new Piece(Piece.WHITE, false);"}
  - id: unknown-letter-is-empty
    requirement: refusing
    what: 'A letter that is no piece is read as an empty square.'
    edits:
      - {find: "default: throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);", with: "default: return null;"}
  - id: extra-rank-accepted
    requirement: refusing
    what: 'A board with more than eight ranks is accepted.'
    edits:
      - {find: "if (height != 8) {", with: "if (height < 8) {"}
  - id: saved-side-capitalised
    requirement: saving
    what: 'The saved side to move starts with a capital letter.'
    edits:
      - {find: "\"black\\n\" : \"white\\n\"", with: "\"Black\\n\" : \"White\\n\""}
  - id: man-steps-straight
    requirement: man
    what: 'A man may also step straight forwards.'
    edits:
      - {find: "if (Math.abs(across) != 1) {", with: "if (Math.abs(across) > 1) {"}
  - id: king-slides
    requirement: king
    what: 'A king may move any distance along a diagonal.'
    edits:
      - {find: "return Math.abs(rows) == 1;", with: "return Math.abs(rows) >= 1;"}
  - id: jumps-own-piece
    requirement: jumps
    what: 'A piece may jump over and remove a piece of its own side.'
    edits:
      - {find: "        if (middle.color == jumper.color) {\n            return false;\n        }\n", with: ""}
  - id: white-man-jumps-backwards
    requirement: jumps
    what: 'A white man may jump backwards.'
    edits:
      - {find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n", with: ""}
  - id: only-moved-piece-must-capture
    requirement: compulsory
    what: 'A step is refused only if that same piece could capture.'
    edits:
      - {find: "if (mustCapture(side)) {", with: "if (canJump(fromRow, fromCol)) {"}
  - id: no-crown-after-jump
    requirement: crowning
    what: 'A man that reaches the far rank by a jump is not crowned.'
    edits:
      - {find: "        }\n        boolean crowned = false;\n        if (!moving.king && onFarRank(moving, r2)) {", with: "        }\n        boolean crowned = false;\n        if (!captured && !moving.king && onFarRank(moving, r2)) {"}
  - id: chain-any-piece
    requirement: chains
    what: 'In a chain of jumps any piece that can jump may take the next jump.'
    edits:
      - {find: "            if (fromRow != chainRow || fromCol != chainCol) {\n                return MoveError.INVALID_MOVE_PATTERN;\n            }\n", with: ""}
  - id: new-king-jumps-on
    requirement: chains
    what: 'A man that is crowned by a jump keeps the turn if the new king can jump.'
    edits:
      - {find: "boolean again = captured && !crowned;", with: "boolean again = captured;"}
  - id: enemy-piece-wrong-error
    requirement: turns
    what: 'Moving a piece of the other side is refused with INVALID_MOVE_PATTERN instead of INVALID_FROM_POSITION.'
    edits:
      - {find: "if (piece.color != side) {\n            return MoveError.INVALID_FROM_POSITION;", with: "if (piece.color != side) {\n            return MoveError.INVALID_MOVE_PATTERN;"}
  - id: play-stops-at-refusal
    requirement: move-files
    what: 'A move file is abandoned after its first refused step.'
    edits:
      - {find: "skipped.add(new SkippedMove(step, e.error()));", with: "skipped.add(new SkippedMove(step, e.error()));\n                break;"}
  - id: only-jump-counts-as-blocked
    requirement: ending
    what: 'A side whose only moves are jumps is taken to have no move and loses.'
    edits:
      - {find: "if (canStep(y, x) || canJump(y, x)) {", with: "if (canStep(y, x)) {"}
  - id: targets-only-neighbours
    requirement: targets
    what: 'The possible moves cover only neighbouring squares, so jumps are left out.'
    edits:
      - {find: "if (judge(new Move(from, to)) == null) {", with: "if (Math.abs(rank - from.rank()) == 1 && judge(new Move(from, to)) == null) {"}
  - id: undo-forgets-chain
    requirement: undo
    what: 'Undo does not restore which piece must jump again in a chain.'
    edits:
      - {find: "        chainRow = before.chainRow;\n        chainCol = before.chainCol;\n", with: ""}
  - id: history-survives-reset
    requirement: undo
    what: 'The history is never cleared, so undo after a new game or a load brings back the game before.'
    edits:
      - {find: "        history.clear();\n", with: ""}
  - id: machine-has-no-jumps
    requirement: machine
    what: 'The machine tries only one-square moves, so it gives null when a capture is compulsory.'
    edits:
      - {find: "for (int a = -2; a <= 2; a++) {", with: "for (int a = -1; a <= 1; a++) {"}
  - id: machine-expects-help
    requirement: search
    what: 'The machine takes the best score on the opponent''s turn too, so it does not stop threats.'
    edits:
      - {find: "int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;", with: "int value = Integer.MIN_VALUE + 1;"}
      - {find: "value = mine ? Math.max(value, next) : Math.min(value, next);", with: "value = Math.max(value, next);"}
