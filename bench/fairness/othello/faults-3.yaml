faults:
  - id: no-line-downwards
    requirement: placing
    what: A disc that closes only a line running towards rank 1 is refused.
    edits:
      - {find: 'closes(side, row, col, -1, 0)', with: 'false'}
  - id: white-no-up-left
    requirement: placing
    what: White cannot place a disc that closes only a diagonal running up and to the left.
    edits:
      - {find: 'closes(side, row, col, 1, -1)', with: '(side == Board.BLACK && closes(side, row, col, 1, -1))'}
  - id: line-after-gap
    requirement: placing
    what: When a move is judged, a line may start after empty squares instead of next to the disc.
    edits:
      - {find: 'int seen = 0;', with: 'int seen = 0; while (Board.inside(r, c) && board.cells[r][c] == Board.EMPTY) { r = r + dr; c = c + dc; }'}
  - id: edge-no-diagonals
    requirement: placing
    what: Diagonals are not tested on the edge, so a disc on an edge square must close a rank or a file.
    edits:
      - {find: 'private boolean closesDiagonal(int side, int row, int col) {', with: 'private boolean closesDiagonal(int side, int row, int col) { if (row == 0 || row == 7 || col == 0 || col == 7) return false;'}
  - id: turns-past-own-disc
    requirement: turning
    what: Discs beyond the one that closes the line also turn over, up to the mover's farthest disc in the unbroken row.
    edits:
      - {find: 'if (disc == mover) return run;', with: 'if (disc == mover) { int more = run == 0 ? 0 : 1; int reach = run; for (int far = distance + 1; more == 1 && Board.inside(row + far * d[0], col + far * d[1]); far++) { int beyond = board.cells[row + far * d[0]][col + far * d[1]]; if (beyond == Board.EMPTY) break; if (beyond == mover) reach = far - 1; } return reach; }'}
  - id: downward-not-turned
    requirement: turning
    what: A closed line that runs towards rank 1 along a file does not turn over.
    edits:
      - {find: '{1, 0}, {-1, 0},', with: '{1, 0},'}
  - id: turned-discs-cascade
    requirement: turning
    what: A disc that has turned over goes on to turn the lines that it closes itself.
    edits:
      - {find: 'int length = lineLength(mover, row, col, d);', with: 'int length = lineLength(mover, row, col, d); for (int q = 1; q <= length; q++) { place(mover, row + q * d[0], col + q * d[1]); }'}
  - id: pass-scan-misses-a
    requirement: passing
    what: A side whose only moves are on file a is made to pass.
    edits:
      - {find: 'boolean stuck =', with: 'boolean elsewhere = false; for (int q = 0; q < 64; q++) { if (q % 8 > 0 && rules.check(turn, q / 8, q % 8) == null) elsewhere = true; } boolean stuck = (!elsewhere && rules.hasMove(-turn)) ||'}
  - id: second-pass-ends
    requirement: passing
    what: Passes are counted and the count is not reset by a move, so the second pass of a game ends it.
    edits:
      - {find: 'private void pass() {', with: 'private int passes; private void pass() { if (++passes == 2) { gameOver = true; }'}
      - {find: 'history.clear();', with: 'history.clear(); passes = 0;'}
  - id: taken-wrong-error
    requirement: turns
    what: A square that holds a disc is refused with INVALID_FROM_POSITION.
    edits:
      - {find: 'return MoveError.INVALID_TO_POSITION;', with: 'return MoveError.INVALID_FROM_POSITION;'}
  - id: rank-one-out-of-range
    requirement: turns
    what: Rank 1 counts as off the board.
    edits:
      - {find: 'row < 0', with: 'row <= 0'}
  - id: win-needs-33
    requirement: ending
    what: Black wins only with more than 32 discs, so a smaller lead gives a draw.
    edits:
      - {find: 'if (black > white)', with: 'if (black > 32)'}
  - id: wipe-out-not-ended
    requirement: ending
    what: A game in which a side has lost all its discs does not end.
    edits:
      - {find: 'if (isFinished(rules))', with: 'if (isFinished(rules) && board.count(Board.BLACK) > 0 && board.count(Board.WHITE) > 0)'}
  - id: result-never-shown
    requirement: ending
    what: status goes on naming a side to move after the game has ended.
    edits:
      - {find: 'return result();', with: ';'}
  - id: opening-one-rank-high
    requirement: opening
    what: The opening discs stand one rank too high.
    edits:
      - {find: 'board.setUp();', with: 'board.setUp(); board.cells[5] = board.cells[4]; board.cells[4] = board.cells[3]; board.cells[3] = new int[8];'}
  - id: restart-keeps-game-over
    requirement: restart
    what: A newGame after a finished game is still over.
    edits:
      - {find: 'public void newGame() {', with: 'public void newGame() { boolean kept = gameOver; startPosition(); gameOver = kept; } private void startPosition() {'}
  - id: bad-side-accepted
    requirement: refusing
    what: A board with a missing or unknown side is accepted as Black's turn.
    edits:
      - {find: 'if (!named)', with: 'if (false)'}
  - id: refused-board-clears
    requirement: refusing
    what: A refused board leaves the game with an empty or half-read position.
    edits:
      - {find: 'parsed.read(boardFile);', with: 'board = parsed.board; parsed.read(boardFile);'}
  - id: play-restarts
    requirement: move-files
    what: play starts from the opening position instead of the current one.
    edits:
      - {find: 'int index = 0;', with: 'int index = 0; newGame();'}
  - id: targets-all-moves
    requirement: targets
    what: For a legal square, targets lists every legal square of the board.
    edits:
      - {find: 'found.add(from);', with: 'for (int q = 0; q < 64; q++) { Square any = new Square((char) (''a'' + q % 8), q / 8 + 1); if (judge(any) == null) found.add(any); }'}
  - id: undo-empty-crash
    requirement: undo
    what: undo throws EmptyStackException when there is nothing to take back.
    edits:
      - {find: 'if (history.isEmpty())', with: 'if (false)'}
  - id: machine-plays-move
    requirement: machine
    what: chooseMove also plays the move that it returns.
    edits:
      - {find: 'return Move.place(candidate);', with: 'try { move(Move.place(candidate)); } catch (IllegalMoveException refused) { continue; } return Move.place(candidate);'}
