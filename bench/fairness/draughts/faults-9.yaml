faults:
  - id: white-two-rows
    requirement: opening
    what: 'White starts with men on ranks 7 and 8 only.'
    edits:
      - {find: 'row >= 5', with: 'row > 5'}
  - id: white-starts
    requirement: first-turn
    what: 'A new game gives the first move to White.'
    edits:
      - {find: 'resetState(Piece.BLACK);', with: 'resetState(Piece.WHITE);'}
  - id: chain-survives-restart
    requirement: restart
    what: 'A game begun in the middle of a chain of jumps keeps the chain, and refuses its first moves.'
    edits:
      - {find: "gameOver = false;\n        endChain();", with: 'gameOver = false;'}
  - id: white-king-loaded-as-man
    requirement: loading
    what: 'load reads W as a white man.'
    edits:
      - {find: 'new Piece(Piece.WHITE, true)', with: 'new Piece(Piece.WHITE, false)'}
  - id: unknown-letter-is-empty
    requirement: refusing
    what: 'A letter that is no piece is read as an empty square.'
    edits:
      - {find: 'default: throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);', with: 'default: return null;'}
  - id: save-always-black
    requirement: saving
    what: 'save always names Black as the side to move.'
    edits:
      - {find: 'toMove == Piece.BLACK ? "black\n" : "white\n"', with: '"black\n"'}
  - id: man-steps-straight
    requirement: man
    what: 'A man may also step straight forwards.'
    edits:
      - {find: 'Math.abs(across) != 1', with: 'Math.abs(across) > 1'}
  - id: king-steps-onto-enemy
    requirement: king
    what: 'A king may step onto a piece of the other side, which vanishes.'
    edits:
      - {find: "        if (!kingLandsFree) {\n            return false;\n        }\n", with: ''}
  - id: white-man-jumps-back
    requirement: jumps
    what: 'White''s men may jump backwards.'
    edits:
      - {find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n", with: ''}
  - id: jump-lands-on-enemy
    requirement: jumps
    what: 'A jump may land on a piece of the other side.'
    edits:
      - {find: 'if (landing != null) {', with: 'if (landing != null && landing.color == jumper.color) {'}
  - id: compulsory-for-moved-piece-only
    requirement: compulsory
    what: 'A step is refused only if that same piece could capture.'
    edits:
      - {find: 'if (mustCapture(side)) {', with: 'if (canJump(fromRow, fromCol)) {'}
  - id: compulsory-black-only
    requirement: compulsory
    what: 'The search for a compulsory capture always looks at Black''s pieces.'
    edits:
      - {find: 'hunter.color == color', with: 'hunter.color == Piece.BLACK'}
  - id: white-crowned-early
    requirement: crowning
    what: 'White''s men are crowned on rank 2 instead of rank 1.'
    edits:
      - {find: 'return reached == 0;', with: 'return reached == 1;'}
  - id: new-king-jumps-on
    requirement: chains
    what: 'A man crowned by a jump goes on jumping.'
    edits:
      - {find: 'boolean again = captured && !crowned;', with: 'boolean again = captured;'}
  - id: chain-piece-test-and
    requirement: chains
    what: 'In a chain another piece may jump if it shares the jumper''s rank or file.'
    edits:
      - {find: 'fromRow != chainRow || fromCol != chainCol', with: 'fromRow != chainRow && fromCol != chainCol'}
  - id: enemy-target-invalid-to
    requirement: turns
    what: 'A move onto a piece of the other side gives INVALID_TO_POSITION.'
    edits:
      - {find: 'if (target != null && target.color == side) {', with: 'if (target != null) {'}
  - id: steps-from-zero
    requirement: move-files
    what: 'Skipped steps are numbered from 0.'
    edits:
      - {find: 'int step = 0;', with: 'int step = -1;'}
  - id: jump-is-no-move
    requirement: ending
    what: 'A side whose only moves are jumps is taken to be blocked, and loses.'
    edits:
      - {find: 'canStep(y, x) || canJump(y, x)', with: 'canStep(y, x)'}
  - id: blocked-side-wins
    requirement: ending
    what: 'A side that has pieces but no move wins.'
    edits:
      - {find: 'declare(Piece.other(blocked));', with: 'declare(blocked);'}
  - id: targets-ignore-chain
    requirement: targets
    what: 'targets ignores a chain in progress, and lists the jumps of other pieces.'
    edits:
      - {find: 'if (judge(new Move(from, to)) == null) {', with: 'if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - ''a'', rank - 1, file - ''a'', -1, -1) == null) {'}
  - id: undo-keeps-crown
    requirement: undo
    what: 'The snapshot shares its pieces with the board, so undoing a crowning leaves a king.'
    edits:
      - {find: 'now.board = board.copy();', with: "now.board = new Board();\n        for (int i = 0; i < 8; i++) {\n            now.board.cells[i] = board.cells[i].clone();\n        }"}
  - id: machine-forgets-chain
    requirement: machine
    what: 'The machine''s copy of the game drops the chain, so in a chain it may pick another piece''s jump.'
    edits:
      - {find: "        twin.chainRow = chainRow;\n        twin.chainCol = chainCol;\n", with: ''}
      - {find: '.choose(this)', with: '.choose(copy())'}
