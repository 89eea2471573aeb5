faults:
  - id: opening-file-h-empty
    requirement: opening
    what: No man starts on file h.
    edits:
      - {find: "for (int col = 0; col < 8; col++) {\n                if ((row + col)", with: 'for (int col = 0; col < 7; col++) { if ((row + col)'}
  - id: white-starts-with-kings
    requirement: opening
    what: White's pieces start as kings.
    edits:
      - {find: 'cells[row][col] = new Piece(Piece.WHITE, false);', with: 'cells[row][col] = new Piece(Piece.WHITE, true);'}
  - id: status-names-waiting-side
    requirement: first-turn
    what: status names the side that is not to move.
    edits:
      - {find: 'Status.BLACK_TURN : Status.WHITE_TURN', with: 'Status.WHITE_TURN : Status.BLACK_TURN'}
  - id: restart-stays-over
    requirement: restart
    what: A new game after a win is still over.
    edits:
      - {find: 'resetState(Piece.BLACK);', with: 'turn = Piece.BLACK; endChain(); history.clear();'}
  - id: load-keeps-old-pieces
    requirement: loading
    what: load leaves the old pieces on the squares that the file shows as empty.
    edits:
      - {find: 'board = parsed.board;', with: 'for (int r = 0; r < 8; r++) { for (int c = 0; c < 8; c++) { if (parsed.board.cells[r][c] != null) board.cells[r][c] = parsed.board.cells[r][c]; } }'}
  - id: extra-ranks-accepted
    requirement: refusing
    what: A board with more than eight ranks is accepted.
    edits:
      - {find: 'height != 8', with: 'height < 8'}
  - id: short-row-crashes
    requirement: refusing
    what: A row of fewer than eight letters crashes with an index exception.
    edits:
      - {find: 'lines[i].length() != 8', with: 'lines[i].length() > 8'}
  - id: save-side-capitalised
    requirement: saving
    what: save writes the side to move with a capital letter.
    edits:
      - {find: '"black\n" : "white\n"', with: '"Black\n" : "White\n"'}
  - id: king-one-diagonal
    requirement: king
    what: A king cannot step along the diagonals that run from upper left to lower right.
    edits:
      - {find: 'Math.abs(rows) != Math.abs(cols)', with: 'rows != cols'}
  - id: king-steps-two
    requirement: king
    what: A king may also go two squares diagonally with no enemy in between.
    edits:
      - {find: 'return Math.abs(rows) == 1;', with: 'return Math.abs(rows) <= 2;'}
  - id: only-moved-piece-must-capture
    requirement: compulsory
    what: A step is refused only if that same piece could capture.
    edits:
      - {find: 'if (mustCapture(side))', with: 'if (canJump(fromRow, fromCol))'}
  - id: capture-scan-stops-at-first
    requirement: compulsory
    what: Only the first piece found from a1 is tested for a compulsory capture.
    edits:
      - {find: "if (canJump(r, c)) {\n                        return true;\n                    }", with: 'return canJump(r, c);'}
  - id: king-uncrowned-on-far-rank
    requirement: crowning
    what: A king that returns to the far rank becomes a man again.
    edits:
      - {find: 'if (!moving.king && onFarRank(moving, r2))', with: 'if (onFarRank(moving, r2))'}
      - {find: 'moving.king = true;', with: 'moving.king = !moving.king;'}
  - id: other-piece-keeps-turn
    requirement: chains
    what: After a jump the side moves again if any of its pieces can capture.
    edits:
      - {find: 'private boolean mustCapture', with: 'public boolean mustCapture'}
      - {find: "} else {\n            finishTurn();", with: '} else if (again && new MoveValidator(board).mustCapture(turn)) { endChain(); } else { finishTurn();'}
  - id: enemy-piece-wrong-error
    requirement: turns
    what: Moving a piece of the other side is refused with INVALID_MOVE_PATTERN.
    edits:
      - {find: "if (piece.color != side) {\n            return MoveError.INVALID_FROM_POSITION;", with: 'if (piece.color != side) { return MoveError.INVALID_MOVE_PATTERN;'}
  - id: enemy-target-wrong-error
    requirement: turns
    what: A move onto a piece of the other side is refused with INVALID_TO_POSITION.
    edits:
      - {find: 'target != null && target.color == side', with: 'target != null'}
  - id: malformed-line-unreported
    requirement: move-files
    what: A line that is no move is skipped but not reported.
    edits:
      - {find: 'skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));', with: ''}
  - id: skipped-step-passes-turn
    requirement: move-files
    what: After play skips a refused step, the other side is to move.
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: 'skipped.add(new SkippedMove(step, e.error())); turn = Piece.other(turn);'}
  - id: end-tested-for-mover
    requirement: ending
    what: The end is tested before the turn passes, so it is the side that has just moved that loses for having no move.
    edits:
      - {find: "turn = Piece.other(turn);\n        checkEnd();", with: 'checkEnd(); turn = Piece.other(turn);'}
  - id: targets-omit-jumps
    requirement: targets
    what: targets lists only neighbouring squares and so leaves out jumps.
    edits:
      - {find: 'if (judge(new Move(from, to)) == null)', with: 'if (Math.abs(rank - from.rank()) == 1 && judge(new Move(from, to)) == null)'}
  - id: undo-keeps-turn
    requirement: undo
    what: undo puts the pieces back but does not give the turn back.
    edits:
      - {find: 'turn = before.turn;', with: ''}
  - id: undo-keeps-crown
    requirement: undo
    what: The saved board shares its pieces with the game, so a man stays a king when its crowning is undone.
    edits:
      - {find: 'now.board = board.copy();', with: 'now.board = new Board(); for (int r = 0; r < 8; r++) now.board.cells[r] = board.cells[r].clone();'}
