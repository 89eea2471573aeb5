faults:
  - id: white-two-ranks
    requirement: opening
    what: 'White starts with only eight men, on ranks 7 and 8.'
    edits:
      - {find: "} else if (row >= 5) {", with: "} else if (row > 5) {"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame() keeps the side to move, so White starts if it was to move in the game before.'
    edits:
      - {find: "resetState(Piece.BLACK);", with: "resetState(turn);"}
  - id: white-king-loads-as-man
    requirement: loading
    what: 'A white king in a board file is loaded as a man.'
    edits:
      - {find: "case 'W': return new Piece(Piece.WHITE, true);", with: "case 'W': return new Piece(Piece.WHITE, false);"}
  - id: unknown-letter-is-empty
    requirement: refusing
    what: 'An unknown letter in a board file is read as an empty square and the board is accepted.'
    edits:
      - {find: "default: throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);", with: "default: return null;"}
  - id: save-always-black
    requirement: saving
    what: 'save() always names black as the side to move.'
    edits:
      - {find: "out.append(toMove == Piece.BLACK ? \"black\\n\" : \"white\\n\");", with: "out.append(\"black\\n\");"}
  - id: man-steps-straight
    requirement: man
    what: 'A man may also step straight forwards.'
    edits:
      - {find: "if (Math.abs(across) != 1) {", with: "if (Math.abs(across) > 1) {"}
  - id: man-steps-onto-enemy
    requirement: man
    what: 'A man may step onto an enemy piece, which then disappears.'
    edits:
      - {find: "if (!manLandsFree) {\n            return false;\n        }", with: ""}
  - id: king-any-distance
    requirement: king
    what: 'A king may move any distance along a diagonal.'
    edits:
      - {find: "return Math.abs(rows) == 1;", with: "return Math.abs(rows) >= 1;"}
  - id: jump-over-own-piece
    requirement: jumps
    what: 'A piece may jump over, and remove, a piece of its own side.'
    edits:
      - {find: "if (middle.color == jumper.color) {\n            return false;\n        }", with: ""}
  - id: king-no-backward-jump
    requirement: jumps
    what: 'The rule against jumping backwards is applied to kings too.'
    edits:
      - {find: "if (!jumper.king) {", with: "if (jumper != null) {"}
  - id: capture-forced-per-piece
    requirement: compulsory
    what: 'Only the piece being moved is checked for a capture, so another piece may step while a capture is open.'
    edits:
      - {find: "if (mustCapture(side)) {", with: "if (canJump(fromRow, fromCol)) {"}
  - id: white-crowned-early
    requirement: crowning
    what: 'A white man is crowned on rank 2, one rank too early.'
    edits:
      - {find: "return reached == 0;", with: "return reached <= 1;"}
  - id: new-king-jumps-on
    requirement: chains
    what: 'A man that is crowned by a jump goes on jumping as a king in the same turn.'
    edits:
      - {find: "boolean again = captured && !crowned;", with: "boolean again = captured;"}
  - id: chain-any-piece
    requirement: chains
    what: 'In a chain any piece of the side may make the next jump.'
    edits:
      - {find: "if (fromRow != chainRow || fromCol != chainCol) {\n                return MoveError.INVALID_MOVE_PATTERN;\n            }", with: ""}
  - id: step-starts-chain
    requirement: chains
    what: 'After a plain step the side stays to move if the piece can now jump.'
    edits:
      - {find: "boolean again = captured && !crowned;", with: "boolean again = !crowned;"}
  - id: moves-enemy-piece
    requirement: turns
    what: 'The side to move may move the other side''s pieces.'
    edits:
      - {find: "if (piece.color != side) {\n            return MoveError.INVALID_FROM_POSITION;\n        }", with: ""}
  - id: malformed-not-reported
    requirement: move-files
    what: 'A line that is no move is passed over without being returned as a skipped step.'
    edits:
      - {find: "skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));", with: ""}
  - id: blocked-side-wins
    requirement: ending
    what: 'A side that has pieces but no move is named the winner.'
    edits:
      - {find: "declare(Piece.other(blocked));", with: "declare(blocked);"}
  - id: only-jumps-left-loses
    requirement: ending
    what: 'A side whose only moves are jumps is taken to have no move and loses.'
    edits:
      - {find: "if (canStep(y, x) || canJump(y, x)) {", with: "if (canStep(y, x)) {"}
  - id: targets-ignore-chain
    requirement: targets
    what: 'In a chain targets() also lists other pieces'' jumps, which move would refuse.'
    edits:
      - {find: "if (judge(new Move(from, to)) == null) {", with: "if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - 'a', rank - 1, file - 'a', -1, -1) == null) {"}
  - id: undo-keeps-crown
    requirement: undo
    what: 'The saved board shares its pieces with the live one, so a man stays a king after its crowning is undone.'
    edits:
      - {find: "now.board = board.copy();", with: "now.board = new Board();\n        for (int i = 0; i < 8; i++) {\n            now.board.cells[i] = board.cells[i].clone();\n        }"}
  - id: machine-two-levels
    requirement: search
    what: 'The machine looks only at its move and the reply, so it misses a win in two of its own moves.'
    edits:
      - {find: "int DEPTH = 3;", with: "int DEPTH = 2;"}
