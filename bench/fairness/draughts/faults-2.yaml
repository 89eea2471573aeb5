faults:
  - id: white-man-any-distance
    requirement: man
    what: A white man may go any number of ranks forwards while changing one file.
    edits:
      - {find: 'return up == -1;', with: 'return up < 0;'}
  - id: man-steps-onto-enemy
    requirement: man
    what: A man may step onto a piece of the other side, which disappears.
    edits:
      - {find: 'if (!manLandsFree)', with: 'if (false)'}
  - id: king-steps-straight
    requirement: king
    what: A king may also step straight forwards or backwards.
    edits:
      - {find: 'Math.abs(rows) != Math.abs(cols)', with: 'Math.abs(cols) > 1'}
  - id: king-steps-as-man
    requirement: king
    what: A king cannot step backwards.
    edits:
      - {find: 'if (walker.king)', with: 'if (false)'}
  - id: king-no-backward-jump
    requirement: jumps
    what: A king cannot jump backwards.
    edits:
      - {find: 'if (!jumper.king)', with: 'if (true)'}
  - id: jump-onto-enemy
    requirement: jumps
    what: A jump may land on a piece of the other side.
    edits:
      - {find: 'if (landing != null)', with: 'if (landing != null && landing.color == jumper.color)'}
  - id: kings-need-not-capture
    requirement: compulsory
    what: A capture is compulsory only when a man can make it.
    edits:
      - {find: 'hunter != null && hunter.color == color', with: 'hunter != null && !hunter.king && hunter.color == color'}
  - id: capture-scan-misses-h
    requirement: compulsory
    what: A capture by a piece on file h is not compulsory.
    edits:
      - {find: 'int c = 0; c < 8', with: 'int c = 0; c < 7'}
  - id: black-crowned-early
    requirement: crowning
    what: A black man is crowned on rank 7.
    edits:
      - {find: 'return reached == 7;', with: 'return reached >= 6;'}
  - id: no-chains
    requirement: chains
    what: The turn passes after every jump, even if the piece could jump again.
    edits:
      - {find: 'again && new MoveValidator(board).canJump(r2, c2)', with: 'false'}
  - id: chain-allows-step
    requirement: chains
    what: In a chain the piece may step instead of jumping.
    edits:
      - {find: 'return jump ? null', with: 'return jump || isStep(fromRow, fromCol, toRow, toCol) ? null'}
  - id: refusal-passes-turn
    requirement: turns
    what: A refused move gives the turn to the other side.
    edits:
      - {find: 'if (error != null) {', with: 'if (error != null) { turn = Piece.other(turn);'}
  - id: jump-is-no-move
    requirement: ending
    what: A side whose only moves are jumps is declared the loser.
    edits:
      - {find: 'canStep(y, x) || canJump(y, x)', with: 'canStep(y, x)'}
  - id: blocked-side-wins
    requirement: ending
    what: A side that has pieces but no move wins.
    edits:
      - {find: 'declare(Piece.other(blocked));', with: 'declare(blocked);'}
  - id: white-starts
    requirement: first-turn
    what: White moves first in a new game.
    edits:
      - {find: 'resetState(Piece.BLACK);', with: 'resetState(Piece.WHITE);'}
  - id: white-king-loaded-as-man
    requirement: loading
    what: A white king in a board file is loaded as a man.
    edits:
      - {find: 'new Piece(Piece.WHITE, true)', with: 'new Piece(Piece.WHITE, false)'}
  - id: long-rows-accepted
    requirement: refusing
    what: A row of more than eight letters is accepted.
    edits:
      - {find: 'lines[i].length() != 8', with: 'lines[i].length() < 8'}
  - id: save-always-black
    requirement: saving
    what: save always names Black as the side to move.
    edits:
      - {find: 'toMove == Piece.BLACK ?', with: 'true ?'}
  - id: malformed-line-loops
    requirement: move-files
    what: play reads a line that is no move again and again, and never returns.
    edits:
      - {find: 'skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));', with: 'index--;'}
  - id: targets-stub
    requirement: targets
    what: targets throws UnsupportedOperationException.
    edits:
      - {find: 'Set<Square> found = new HashSet<>();', with: 'Set<Square> found = new HashSet<>(); if (true) throw new UnsupportedOperationException("targets");'}
  - id: undo-forgets-chain
    requirement: undo
    what: Undo does not restore a chain, so another piece may move in the middle of one.
    edits:
      - {find: 'chainRow = before.chainRow;', with: 'chainRow = -1;'}
  - id: machine-plays-move
    requirement: machine
    what: chooseMove also plays the move that it returns.
    edits:
      - {find: 'return best;', with: 'if (best != null) { try { game.move(best); } catch (IllegalMoveException e) { return null; } } return best;'}
