faults:
  - id: white-has-two-ranks
    requirement: opening
    what: 'White starts with men on ranks 7 and 8 only.'
    edits:
      - {find: "row >= 5", with: "row > 5"}
  - id: white-starts
    requirement: first-turn
    what: 'White is to move in a new game.'
    edits:
      - {find: "resetState(Piece.BLACK);", with: "resetState(Piece.WHITE);"}
  - id: new-game-keeps-chain
    requirement: restart
    what: 'newGame does not forget an unfinished chain of jumps, so the opening moves of the next game are refused.'
    edits:
      - {find: "resetState(Piece.BLACK);", with: "turn = Piece.BLACK;\n        gameOver = false;\n        history.clear();"}
  - id: white-king-loaded-as-man
    requirement: loading
    what: 'A W in a board file is loaded as a white man.'
    edits:
      - {find: "case 'W': return new Piece(Piece.WHITE, true);", with: "case 'W': return new Piece(Piece.WHITE, false);"}
  - id: extra-rank-accepted
    requirement: refusing
    what: 'A board with more than eight ranks is accepted and the extra ranks are ignored.'
    edits:
      - {find: "if (height != 8) {", with: "if (height < 8) {"}
  - id: kings-saved-as-men
    requirement: saving
    what: 'save picks the letter from the colour alone, so kings are written as men.'
    edits:
      - {find: "shown == null ? '.' : shown.letter()", with: "shown == null ? '.' : shown.color == Piece.BLACK ? 'b' : 'w'"}
  - id: man-steps-straight
    requirement: man
    what: 'A man may also step straight forwards.'
    edits:
      - {find: "Math.abs(across) != 1", with: "Math.abs(across) > 1"}
  - id: king-steps-onto-enemy
    requirement: king
    what: 'A king''s step does not check that the square is empty, so it can step onto an enemy and replace it.'
    edits:
      - {find: "        if (!kingLandsFree) {\n            return false;\n        }\n", with: ""}
  - id: white-king-cannot-jump-back
    requirement: jumps
    what: 'A misplaced brace applies the ban on backward jumps to White''s kings as well as its men.'
    edits:
      - {find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n        }", with: "        }\n        if (jumper.color == Piece.WHITE && dr > 0) {\n            return false;\n        }"}
  - id: jump-lands-on-enemy
    requirement: jumps
    what: 'A jump is blocked only by an own piece on the landing square, so it may land on an enemy.'
    edits:
      - {find: "if (landing != null) {", with: "if (landing != null && landing.color == jumper.color) {"}
  - id: only-moved-piece-must-capture
    requirement: compulsory
    what: 'Only the piece being moved is checked for a capture, so another piece may step while a capture is open.'
    edits:
      - {find: "if (mustCapture(side)) {", with: "if (canJump(fromRow, fromCol)) {"}
  - id: capture-scan-skips-rank-eight
    requirement: compulsory
    what: 'The search for a compulsory capture leaves out rank 8, so a capture by a piece there may be declined.'
    edits:
      - {find: "for (int r = 0; r < 8; r++) {", with: "for (int r = 0; r < 7; r++) {"}
  - id: no-crown-after-jump
    requirement: crowning
    what: 'Crowning is in the else of the capture test, so a man that jumps onto the far rank stays a man.'
    edits:
      - {find: "        }\n        boolean crowned = false;\n        if (!moving.king && onFarRank(moving, r2)) {", with: "        } else if (!moving.king && onFarRank(moving, r2)) {"}
      - {find: "boolean captured = Math.abs(r2 - r1) == 2;", with: "boolean captured = Math.abs(r2 - r1) == 2;\n        boolean crowned = false;"}
  - id: king-crowned-again-ends-chain
    requirement: chains
    what: 'A king that jumps onto the far rank counts as newly crowned, so its chain of jumps ends there.'
    edits:
      - {find: "!moving.king && onFarRank(moving, r2)", with: "onFarRank(moving, r2)"}
  - id: chain-piece-test-uses-and
    requirement: chains
    what: 'In a chain, another piece on the same rank or file as the jumper may make the next jump.'
    edits:
      - {find: "fromRow != chainRow || fromCol != chainCol", with: "fromRow != chainRow && fromCol != chainCol"}
  - id: only-jumps-counts-as-blocked
    requirement: ending
    what: 'The test for a remaining move looks only at steps, so a side whose only moves are jumps loses.'
    edits:
      - {find: "canStep(y, x) || canJump(y, x)", with: "canStep(y, x)"}
  - id: enemy-target-wrong-error
    requirement: turns
    what: 'A move onto an enemy piece is refused with INVALID_TO_POSITION instead of INVALID_MOVE_PATTERN.'
    edits:
      - {find: "if (target != null && target.color == side) {", with: "if (target != null) {"}
  - id: malformed-line-not-counted
    requirement: move-files
    what: 'A malformed line does not advance the step counter, so later skipped steps are numbered too low.'
    edits:
      - {find: "            step++;\n", with: ""}
      - {find: "skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));\n                continue;\n            }", with: "skipped.add(new SkippedMove(step + 1, MoveError.MALFORMED_STEP));\n                continue;\n            }\n            step++;"}
  - id: targets-ignore-chain
    requirement: targets
    what: 'targets ignores a chain in progress and lists jumps for other pieces too.'
    edits:
      - {find: "if (judge(new Move(from, to)) == null) {", with: "if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - 'a',\n                        rank - 1, file - 'a', -1, -1) == null) {"}
  - id: undo-keeps-crown
    requirement: undo
    what: 'The snapshot shares its pieces with the live board, so undoing a crowning move leaves the piece a king.'
    edits:
      - {find: "now.board = board.copy();", with: "now.board = new Board();\n        for (int i = 0; i < 8; i++) {\n            now.board.cells[i] = board.cells[i].clone();\n        }"}
  - id: machine-copy-forgets-chain
    requirement: machine
    what: 'chooseMove works on a copy without the chain in progress, so it may choose a jump by another piece.'
    edits:
      - {find: "return new Computer(turn).choose(this);", with: "DraughtsGame scratch = new DraughtsGame();\n        scratch.board = board.copy();\n        scratch.turn = turn;\n        return new Computer(turn).choose(scratch);"}
  - id: search-assumes-helpful-reply
    requirement: search
    what: 'The search takes the best score on the opponent''s turn too, so it ignores threats and counts on wins that can be stopped.'
    edits:
      - {find: "boolean mine = game.turn == me;\n        int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;", with: "int value = Integer.MIN_VALUE + 1;"}
      - {find: "value = mine ? Math.max(value, next) : Math.min(value, next);", with: "value = Math.max(value, next);"}
