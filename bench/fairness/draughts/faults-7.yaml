faults:
  - id: opening-white-on-light-squares
    requirement: opening
    what: 'White''s men are mirrored from Black''s file for file, and so start on the light squares.'
    edits:
      - {find: 'cells[row][col] = new Piece(Piece.WHITE, false);', with: 'cells[row][7 - col] = new Piece(Piece.WHITE, false);'}
  - id: status-red-for-black
    requirement: first-turn
    what: 'status gives RED_TURN when Black is to move.'
    edits:
      - {find: 'Status.BLACK_TURN', with: 'Status.RED_TURN'}
  - id: restart-only-when-over
    requirement: restart
    what: 'newGame sets the pieces up only for the first game or after a finished one, so in the middle of a game they stay where they are.'
    edits:
      - {find: "board.clear();\n        board.setUp();", with: 'if (gameOver || board.count(Piece.BLACK) == 0) { board.clear(); board.setUp(); }'}
  - id: black-king-loaded-as-white
    requirement: loading
    what: 'A black king in a board file is loaded as a white king.'
    edits:
      - {find: 'new Piece(Piece.BLACK, true)', with: 'new Piece(Piece.WHITE, true)'}
  - id: refused-board-changes-turn
    requirement: refusing
    what: 'The side to move is set before the rows are checked, so a refused board can change the turn.'
    edits:
      - {find: 'BoardFile parsed = new BoardFile();', with: 'if (boardFile.trim().endsWith("white")) turn = Piece.WHITE; else if (boardFile.trim().endsWith("black")) turn = Piece.BLACK; BoardFile parsed = new BoardFile();'}
  - id: save-gives-loaded-side
    requirement: saving
    what: 'save names the side that was to move at the last load or newGame, not the side to move now.'
    edits:
      - {find: 'int winner;', with: 'int winner; private int firstSide;'}
      - {find: 'turn = first;', with: 'turn = first; firstSide = first;'}
      - {find: 'BoardFile.write(board, turn)', with: 'BoardFile.write(board, firstSide)'}
  - id: white-man-files-unchecked
    requirement: man
    what: 'The test of the files is made only for Black, so a white man may go to any empty square of the rank ahead.'
    edits:
      - {find: 'Math.abs(across) != 1', with: 'man.color == Piece.BLACK && Math.abs(across) != 1'}
  - id: king-steps-backwards-only
    requirement: king
    what: 'Crowning reverses the direction, so a king steps backwards but not forwards.'
    edits:
      - {find: 'return Math.abs(rows) == 1;', with: 'return rows == (king.color == Piece.BLACK ? -1 : 1);'}
  - id: own-king-can-be-jumped
    requirement: jumps
    what: 'Letters are compared instead of sides, so a man may jump its own side''s king and a king its own side''s man.'
    edits:
      - {find: 'middle.color == jumper.color', with: 'middle.letter() == jumper.letter()'}
  - id: backward-jump-within-chain
    requirement: jumps
    what: 'The direction is tested only for the first jump, so a man may jump backwards later in a chain.'
    edits:
      - {find: 'private final Board board;', with: 'private final Board board; boolean laterJump;'}
      - {find: 'if (!jumper.king) {', with: 'if (!jumper.king && !laterJump) {'}
      - {find: 'boolean jump = isJump(', with: 'laterJump = chainRow != -1; boolean jump = isJump('}
      - {find: 'if (again && new MoveValidator(board).canJump(r2, c2)) {', with: 'MoveValidator next = new MoveValidator(board); next.laterJump = true; if (again && next.canJump(r2, c2)) {'}
  - id: king-step-escapes-capture
    requirement: compulsory
    what: 'The test for a compulsory capture is made only when a man steps, so a king may step while its side can capture.'
    edits:
      - {find: 'if (mustCapture(side))', with: 'if (!piece.king && mustCapture(side))'}
  - id: king-loses-crown-when-moved
    requirement: crowning
    what: 'Every move sets the crown from the rank that is reached, so a king that moves to any other rank than the far one is a man again.'
    edits:
      - {find: 'boolean again =', with: 'moving.king = onFarRank(moving, r2); boolean again ='}
  - id: chain-straight-on-only
    requirement: chains
    what: 'After a jump only a further jump in the same direction keeps the turn.'
    edits:
      - {find: 'again && new MoveValidator(board).canJump(r2, c2)', with: 'again && new MoveValidator(board).check(turn, r2, c2, 2 * r2 - r1, 2 * c2 - c1, r2, c2) == null'}
  - id: chain-on-rank-1-forgotten
    requirement: chains
    what: 'The test for being in a chain is off by one, so when a king has jumped onto rank 1 another piece may make the next jump.'
    edits:
      - {find: 'if (chainRow != -1) {', with: 'if (chainRow > 0) {'}
  - id: empty-start-wrong-error
    requirement: turns
    what: 'A move from an empty square is refused with INVALID_MOVE_PATTERN.'
    edits:
      - {find: "if (piece == null) {\n            return MoveError.INVALID_FROM_POSITION;", with: 'if (piece == null) { return MoveError.INVALID_MOVE_PATTERN;'}
  - id: skip-swallows-next-line
    requirement: move-files
    what: 'After a refused step the line index is advanced twice, so the next line is neither played nor reported.'
    edits:
      - {find: "} catch (IllegalMoveException e) {\n                skipped", with: '} catch (IllegalMoveException e) { index++; skipped'}
  - id: move-scan-misses-rank-8
    requirement: ending
    what: 'A side whose only movable pieces stand on rank 8 is declared the loser.'
    edits:
      - {find: 'int y = 0; y < 8', with: 'int y = 0; y < 7'}
  - id: targets-ignore-chain
    requirement: targets
    what: 'In a chain, targets also lists the jumps of other pieces.'
    edits:
      - {find: 'if (judge(new Move(from, to)) == null)', with: 'if (!gameOver && new MoveValidator(board).check(turn, from.rank() - 1, from.file() - ''a'', rank - 1, file - ''a'', -1, -1) == null)'}
  - id: undo-takes-back-whole-chain
    requirement: undo
    what: 'The position is remembered only at the start of a turn, so one undo takes back every jump of a chain.'
    edits:
      - {find: 'remember();', with: 'if (chainRow == -1) remember();'}
  - id: machine-misses-leftward-jumps
    requirement: machine
    what: 'The machine does not try jumps towards file a, so chooseMove returns null when only such a jump is legal.'
    edits:
      - {find: 'int b = -2; b <= 2;', with: 'int b = -1; b <= 2;'}
  - id: search-scores-for-black
    requirement: search
    what: 'The search always takes a win for Black as good, so as White it avoids a win and walks into a loss.'
    edits:
      - {find: 'game.winner == me ?', with: 'game.winner == Piece.BLACK ?'}
  - id: refusal-forgets-chain
    requirement: turns
    what: 'A refused move in the middle of a chain forgets the jumping piece, so another piece may then capture.'
    edits:
      - {find: 'throw new IllegalMoveException(error);', with: 'endChain(); throw new IllegalMoveException(error);'}
