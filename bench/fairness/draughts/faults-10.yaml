faults:
  - id: white-has-two-rows
    requirement: opening
    what: 'White starts with only eight men, on ranks 7 and 8.'
    edits:
      - {find: "row >= 5", with: "row > 5"}
  - id: new-game-does-not-clear
    requirement: restart
    what: 'newGame leaves the pieces of the game before on ranks 4 and 5.'
    edits:
      - {find: "        board.clear();\n", with: ""}
  - id: white-king-loaded-as-man
    requirement: loading
    what: 'A white king in a board file is loaded as a man.'
    edits:
      - {find: "case 'W': return new Piece(Piece.WHITE, true);", with: "case 'W': return new Piece(Piece.WHITE, false);"}
  - id: unknown-letter-is-empty
    requirement: refusing
    what: 'A letter that is no piece is loaded as an empty square.'
    edits:
      - {find: "default: throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);", with: "default: return null;"}
  - id: extra-rank-accepted
    requirement: refusing
    what: 'A board with more than eight ranks is accepted.'
    edits:
      - {find: "height != 8", with: "height < 8"}
  - id: save-always-black
    requirement: saving
    what: 'save names Black as the side to move, whoever it is.'
    edits:
      - {find: "BoardFile.write(board, turn)", with: "BoardFile.write(board, Piece.BLACK)"}
  - id: man-steps-straight
    requirement: man
    what: 'A man can also step straight ahead.'
    edits:
      - {find: "Math.abs(across) != 1", with: "Math.abs(across) > 1"}
  - id: king-steps-onto-enemy
    requirement: king
    what: 'A king can step onto an enemy piece, which then disappears.'
    edits:
      - {find: "        if (!kingLandsFree) {\n            return false;\n        }\n", with: ""}
  - id: white-man-jumps-backwards
    requirement: jumps
    what: 'A white man can jump backwards.'
    edits:
      - {find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n", with: ""}
  - id: jump-lands-on-enemy
    requirement: jumps
    what: 'A jump may land on an enemy piece.'
    edits:
      - {find: "if (landing != null) {", with: "if (landing != null && landing.color == jumper.color) {"}
  - id: only-moved-piece-must-capture
    requirement: compulsory
    what: 'A step is refused only when that same piece could capture.'
    edits:
      - {find: "if (mustCapture(side)) {", with: "if (canJump(fromRow, fromCol)) {"}
  - id: no-crown-after-jump
    requirement: crowning
    what: 'A man that reaches the far rank by a jump is not crowned.'
    edits:
      - {find: "        boolean crowned = false;\n        if (!moving.king &&", with: "        boolean crowned = false;\n        if (!captured && !moving.king &&"}
  - id: new-king-jumps-on
    requirement: chains
    what: 'A man that is crowned by a jump goes on jumping as a king.'
    edits:
      - {find: "captured && !crowned", with: "captured"}
  - id: chain-piece-test-uses-and
    requirement: chains
    what: 'In a chain, another piece on the same rank or file as the jumper may jump instead.'
    edits:
      - {find: "fromRow != chainRow || fromCol != chainCol", with: "fromRow != chainRow && fromCol != chainCol"}
  - id: step-starts-chain
    requirement: chains
    what: 'After a plain step that brings a jump into reach, the same side moves again.'
    edits:
      - {find: "boolean again = captured && !crowned;", with: "boolean again = !crowned;"}
  - id: empty-square-crashes
    requirement: turns
    what: 'A move from an empty square crashes instead of being refused.'
    edits:
      - {find: "        if (piece == null) {\n            return MoveError.INVALID_FROM_POSITION;\n        }\n", with: ""}
  - id: steps-numbered-from-zero
    requirement: move-files
    what: 'Skipped steps are numbered from 0.'
    edits:
      - {find: "int step = 0;", with: "int step = -1;"}
  - id: only-jumps-left-counts-as-blocked
    requirement: ending
    what: 'A side whose only moves are jumps is counted as blocked, and loses.'
    edits:
      - {find: "canStep(y, x) || canJump(y, x)", with: "canStep(y, x)"}
  - id: blocked-side-wins
    requirement: ending
    what: 'A side that has pieces but no move is declared the winner.'
    edits:
      - {find: "declare(Piece.other(blocked));", with: "declare(blocked);"}
  - id: targets-miss-file-h
    requirement: targets
    what: 'targets never lists a square on file h.'
    edits:
      - {find: "file <= 'h'", with: "file < 'h'"}
  - id: undo-keeps-crown
    requirement: undo
    what: 'The copy of the board shares its pieces, so undoing a crowning leaves the piece a king.'
    edits:
      - {find: "now.board = board.copy();", with: "now.board = new Board();\n        for (int i = 0; i < 8; i++) {\n            now.board.cells[i] = board.cells[i].clone();\n        }"}
  - id: opponent-assumed-to-help
    requirement: search
    what: 'The machine takes the best score for itself on the opponent''s turn too, so it misses threats and forced wins.'
    edits:
      - {find: "mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE", with: "Integer.MIN_VALUE + 1"}
      - {find: "mine ? Math.max(value, next) : Math.min(value, next)", with: "Math.max(value, next)"}
