faults:
  - id: man-cannot-step-to-a
    requirement: man
    what: A man cannot step onto file a.
    edits:
      - {find: 'return isManStep(walker,', with: 'return toCol > 0 && isManStep(walker,'}
  - id: king-steps-onto-enemy
    requirement: king
    what: A king may step onto a piece of the other side, which disappears.
    edits:
      - {find: 'if (!kingLandsFree)', with: 'if (false)'}
  - id: white-king-forwards-only
    requirement: king
    what: A white king cannot step backwards.
    edits:
      - {find: 'return isKingStep(walker,', with: 'return (walker.color == Piece.BLACK || toRow < fromRow) && isKingStep(walker,'}
  - id: jump-over-nothing
    requirement: jumps
    what: A piece may jump over an empty square when that move is asked for.
    edits:
      - {find: 'boolean jump = isJump(fromRow, fromCol, toRow, toCol);', with: 'boolean jump = isJump(fromRow, fromCol, toRow, toCol) || (target == null && Math.abs(toCol - fromCol) == 2 && Math.abs(toRow - fromRow) == 2 && (piece.king || (toRow > fromRow) == (side == Piece.BLACK)) && board.cells[(fromRow + toRow) / 2][(fromCol + toCol) / 2] == null);'}
  - id: man-cannot-take-king
    requirement: jumps
    what: A man cannot jump over a king.
    edits:
      - {find: 'if (middle == null)', with: 'if (middle == null || (middle.king && !jumper.king))'}
  - id: only-black-must-capture
    requirement: compulsory
    what: Only Black is made to capture.
    edits:
      - {find: 'if (canJump(r, c))', with: 'if (color == Piece.BLACK && canJump(r, c))'}
  - id: first-capture-only
    requirement: compulsory
    what: When several pieces can capture, only the first one found from a1 may do so.
    edits:
      - {find: 'if (jump) {', with: 'if (jump) { for (int k = 0; k < fromRow * 8 + fromCol; k++) { Piece earlier = board.cells[k / 8][k % 8]; if (earlier != null && earlier.color == side && canJump(k / 8, k % 8)) return MoveError.INVALID_MOVE_PATTERN; }'}
  - id: no-crown-after-jump
    requirement: crowning
    what: A man that reaches the far rank by a jump is not crowned.
    edits:
      - {find: 'onFarRank(moving, r2)', with: '!captured && onFarRank(moving, r2)'}
  - id: crowned-king-is-black
    requirement: crowning
    what: Every man that is crowned becomes a black king.
    edits:
      - {find: 'moving.king = true;', with: 'board.cells[r2][c2] = new Piece(Piece.BLACK, true);'}
  - id: step-starts-chain
    requirement: chains
    what: After a plain step the side moves again if that piece could now jump.
    edits:
      - {find: 'boolean again =', with: 'boolean again = !captured ||'}
  - id: own-target-wrong-error
    requirement: turns
    what: A move onto one of the mover's own pieces is refused with INVALID_MOVE_PATTERN.
    edits:
      - {find: 'target != null && target.color == side', with: 'false'}
  - id: empty-from-crash
    requirement: turns
    what: A move from an empty square throws NullPointerException.
    edits:
      - {find: 'if (piece == null)', with: 'if (false)'}
  - id: one-piece-loses
    requirement: ending
    what: A side loses as soon as it is down to one piece.
    edits:
      - {find: 'board.count(turn) == 0', with: 'board.count(turn) <= 1'}
  - id: black-always-wins
    requirement: ending
    what: Black is recorded as the winner of every game.
    edits:
      - {find: 'winner = side;', with: 'winner = Piece.BLACK;'}
  - id: light-squares
    requirement: opening
    what: The men start on the light squares.
    edits:
      - {find: '(row + col) % 2 == 0', with: '(row + col) % 2 == 1'}
  - id: restart-keeps-turn
    requirement: restart
    what: A second newGame keeps the side to move of the game before.
    edits:
      - {find: 'public void newGame() {', with: 'public void newGame() { int kept = turn; startPosition(); if (used) turn = kept; used = true; } private boolean used; private void startPosition() {'}
  - id: refused-board-clears
    requirement: refusing
    what: A refused board leaves the game with an empty or half-read position.
    edits:
      - {find: 'parsed.read(boardFile);', with: 'board = parsed.board; parsed.read(boardFile);'}
  - id: save-loses-kings
    requirement: saving
    what: save writes kings as men.
    edits:
      - {find: 'shown.letter()', with: 'Character.toLowerCase(shown.letter())'}
  - id: play-stops-at-refusal
    requirement: move-files
    what: play stops at the first step that move refuses.
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: 'skipped.add(new SkippedMove(step, e.error())); break;'}
  - id: undo-only-once
    requirement: undo
    what: Only the latest move can be taken back.
    edits:
      - {find: 'history.push(now);', with: 'history.clear(); history.push(now);'}
  - id: machine-null-when-behind
    requirement: machine
    what: chooseMove returns null when every move leaves it with fewer pieces than the other side.
    edits:
      - {find: 'int bestScore = Integer.MIN_VALUE;', with: 'int bestScore = -1;'}
  - id: search-helpful-opponent
    requirement: search
    what: The search assumes that the other side plays the move that suits the machine best.
    edits:
      - {find: 'boolean mine = game.turn == me;', with: 'boolean mine = true;'}
