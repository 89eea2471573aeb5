faults:
  - id: white-starts-with-two-ranks
    requirement: opening
    what: 'White starts with men on ranks 7 and 8 only.'
    edits:
      - {find: "row >= 5", with: "row > 5"}
  - id: new-game-keeps-chain
    requirement: restart
    what: 'newGame does not end a chain of jumps in progress, so the new game refuses its opening moves.'
    edits:
      - {find: "resetState(Piece.BLACK);", with: "turn = Piece.BLACK;\n        gameOver = false;\n        history.clear();"}
  - id: white-king-loaded-as-man
    requirement: loading
    what: 'load turns a white king into a white man.'
    edits:
      - {find: "case 'W': return new Piece(Piece.WHITE, true);", with: "case 'W': return new Piece(Piece.WHITE, false);"}
  - id: extra-ranks-accepted
    requirement: refusing
    what: 'A board with more than eight ranks is accepted, and the extra ones are ignored.'
    edits:
      - {find: "if (height != 8) {", with: "if (height < 8) {"}
  - id: short-row-crashes
    requirement: refusing
    what: 'A row is read before its width is checked, so a short row crashes load instead of giving INVALID_DIMENSION.'
    edits:
      - {find: "            if (lines[i].length() != 8) {\n                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, i + 1);\n            }\n", with: ""}
      - {find: "readPiece(lines[i].charAt(j), i + 1);\n            }", with: "readPiece(lines[i].charAt(j), i + 1);\n            }\n            if (lines[i].length() != 8) {\n                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, i + 1);\n            }"}
  - id: save-lowercases-kings
    requirement: saving
    what: 'save puts the whole text in lower case, so kings are written as men.'
    edits:
      - {find: "return out.toString();", with: "return out.toString().toLowerCase();"}
  - id: man-steps-straight-ahead
    requirement: man
    what: 'A man may also step straight forwards onto a light square.'
    edits:
      - {find: "Math.abs(across) != 1", with: "Math.abs(across) > 1"}
  - id: white-man-steps-any-distance
    requirement: man
    what: 'A white man may move any number of ranks forwards, as long as it shifts by one file.'
    edits:
      - {find: "return up == -1;", with: "return up <= -1;"}
  - id: king-steps-onto-enemy
    requirement: king
    what: 'A king may step onto a square that holds an enemy piece, which then vanishes.'
    edits:
      - {find: "        if (!kingLandsFree) {\n            return false;\n        }\n", with: ""}
  - id: jump-lands-on-enemy
    requirement: jumps
    what: 'Only a piece of its own side stops a jump from landing, so a jump may land on an enemy piece.'
    edits:
      - {find: "if (landing != null) {", with: "if (landing != null && landing.color == jumper.color) {"}
  - id: white-king-no-backward-jump
    requirement: jumps
    what: 'The test for White''s backward jumps stands outside the test for men, so a white king cannot jump backwards.'
    edits:
      - {find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n        }", with: "        }\n        if (jumper.color == Piece.WHITE && dr > 0) {\n            return false;\n        }"}
  - id: only-first-piece-must-capture
    requirement: compulsory
    what: 'The search for a capture returns after the side''s first piece, so a capture by any other piece is not compulsory.'
    edits:
      - {find: "if (canJump(r, c)) {\n                        return true;\n                    }", with: "return canJump(r, c);"}
  - id: no-crown-after-jump
    requirement: crowning
    what: 'A man that reaches the far rank by a jump is not crowned.'
    edits:
      - {find: "if (!moving.king && onFarRank(moving, r2)) {", with: "else if (!moving.king && onFarRank(moving, r2)) {"}
      - {find: "        boolean crowned = false;\n", with: ""}
      - {find: "boolean captured = Math.abs(r2 - r1) == 2;", with: "boolean captured = Math.abs(r2 - r1) == 2;\n        boolean crowned = false;"}
  - id: chain-open-to-same-line
    requirement: chains
    what: 'In a chain, another piece on the jumper''s rank or file may jump instead of it.'
    edits:
      - {find: "fromRow != chainRow || fromCol != chainCol", with: "fromRow != chainRow && fromCol != chainCol"}
  - id: king-chain-ends-on-far-rank
    requirement: chains
    what: 'A king that jumps onto the far rank counts as newly crowned, so its chain ends there.'
    edits:
      - {find: "!moving.king && onFarRank(moving, r2)", with: "onFarRank(moving, r2)"}
  - id: enemy-square-wrong-error
    requirement: turns
    what: 'A move onto an enemy piece is refused with INVALID_TO_POSITION instead of INVALID_MOVE_PATTERN.'
    edits:
      - {find: "if (target != null && target.color == side) {", with: "if (target != null) {"}
  - id: play-drops-last-line
    requirement: move-files
    what: 'play ignores the file''s last move, expecting an empty piece after the final line break.'
    edits:
      - {find: "while (index < lines.length) {", with: "while (index < lines.length - 1) {"}
  - id: only-jump-left-loses
    requirement: ending
    what: 'A side that can jump but cannot step is taken to have no move and loses.'
    edits:
      - {find: "canStep(y, x) || canJump(y, x)", with: "canStep(y, x)"}
  - id: targets-ignore-chain
    requirement: targets
    what: 'In a chain of jumps, targets also lists the jumps of other pieces.'
    edits:
      - {find: "if (judge(new Move(from, to)) == null) {", with: "if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - 'a',\n                        rank - 1, file - 'a', -1, -1) == null) {"}
  - id: undo-forgets-chain
    requirement: undo
    what: 'undo always ends the chain, so after taking back a later jump of a chain another piece may jump.'
    edits:
      - {find: "chainRow = before.chainRow;\n        chainCol = before.chainCol;", with: "endChain();"}
  - id: machine-misses-right-jumps
    requirement: machine
    what: 'The machine never tries a jump towards file h, so it returns null when such a jump is compulsory.'
    edits:
      - {find: "b <= 2; b++", with: "b < 2; b++"}
  - id: search-expects-best-case-reply
    requirement: search
    what: 'The search takes the best value at the opponent''s turns too, so it counts on the opponent''s worst reply.'
    edits:
      - {find: "int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;", with: "int value = Integer.MIN_VALUE + 1;"}
      - {find: "value = mine ? Math.max(value, next) : Math.min(value, next);", with: "value = Math.max(value, next);"}
