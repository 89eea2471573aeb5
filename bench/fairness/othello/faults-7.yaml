faults:
  - id: opening-d4-black
    requirement: opening
    what: 'The disc on d4 starts black, so Black opens with three discs and White with one.'
    edits:
      - {find: 'cells[3][3] = WHITE;', with: 'cells[3][3] = BLACK;'}
  - id: status-null-before-first-move
    requirement: first-turn
    what: 'The status is brought up to date only by a move or a load, so it is null in a new game.'
    edits:
      - {find: 'private boolean gameOver;', with: 'private boolean gameOver; private boolean statusSet;'}
      - {find: 'public Status status() {', with: 'public Status status() { if (!statusSet) return null;'}
      - {find: 'private void settleTurn() {', with: 'private void settleTurn() { statusSet = true;'}
  - id: restart-leaves-high-edges
    requirement: restart
    what: 'A second newGame does not clear rank 8 or file h.'
    edits:
      - {find: 'board.clear();', with: 'for (int r = 0; r < 7; r++) { for (int c = 0; c < 7; c++) board.cells[r][c] = Board.EMPTY; }'}
  - id: load-skips-rank-1
    requirement: loading
    what: 'load checks the eighth line but does not copy it, so rank 1 is empty.'
    edits:
      - {find: 'board = parsed.board;', with: 'board = new Board(); for (int r = 7; r > 0; r--) board.cells[r] = parsed.board.cells[r];'}
  - id: wrong-width-called-unknown-piece
    requirement: refusing
    what: 'A row of the wrong width is refused with UNKNOWN_PIECE.'
    edits:
      - {find: 'BoardError.INVALID_DIMENSION, at + 1', with: 'BoardError.UNKNOWN_PIECE, at + 1'}
  - id: refused-board-sets-side
    requirement: refusing
    what: 'The side to move is set before the rows are checked, so a refused board can change the turn.'
    edits:
      - {find: 'BoardFile parsed = new BoardFile();', with: 'if (boardFile.trim().endsWith("white")) turn = Board.WHITE; else if (boardFile.trim().endsWith("black")) turn = Board.BLACK; BoardFile parsed = new BoardFile();'}
  - id: save-appends-to-earlier-text
    requirement: saving
    what: 'The text is built in a field that is never emptied, so a second save also returns the first board.'
    edits:
      - {find: 'private int turn = Board.BLACK;', with: 'private int turn = Board.BLACK; private String saved = "";'}
      - {find: 'return BoardFile.write(board, turn);', with: 'saved += BoardFile.write(board, turn); return saved;'}
  - id: judged-line-wraps-round
    requirement: placing
    what: 'When a move is judged, a line that leaves the board at one side goes on at the other, as in a flat array of 64 squares.'
    edits:
      - {find: 'int r = row + dr;', with: 'int stride = dr * 8 + dc; int at = row * 8 + col + stride; int passed = 0; while (at >= 0 && at < 64 && board.cells[at / 8][at % 8] == -side) { passed++; at += stride; } if (passed > 0 && at >= 0 && at < 64 && board.cells[at / 8][at % 8] == side) return true; int r = row + dr;'}
  - id: line-towards-low-edge-needs-room
    requirement: placing
    what: 'The test for room to the edge is off by one, so a disc on file c closes no line towards file a, and one on rank 3 none towards rank 1.'
    edits:
      - {find: 'int c = col + dc;', with: 'int c = col + dc; if ((dr < 0 && row <= 2) || (dc < 0 && col <= 2)) return false;'}
  - id: diagonal-result-overwritten
    requirement: placing
    what: 'The result of each diagonal overwrites that of the one before, so of the diagonals only the one running down and to the left makes a move legal.'
    edits:
      - {find: 'if (closesDiagonal(side, row, col)) {', with: 'boolean closed = false; for (int i = 1; i >= -1; i -= 2) { for (int j = 1; j >= -1; j -= 2) closed = closes(side, row, col, i, j); } if (closed) {'}
  - id: open-run-stops-turning
    requirement: turning
    what: 'A run that ends at an empty square ends the whole search, so closed lines in later directions do not turn over.'
    edits:
      - {find: 'int length = lineLength(mover, row, col, d);', with: 'int k = 1; while (Board.inside(row + k * d[0], col + k * d[1]) && board.cells[row + k * d[0]][col + k * d[1]] == -mover) k++; if (k > 1 && Board.inside(row + k * d[0], col + k * d[1]) && board.cells[row + k * d[0]][col + k * d[1]] == Board.EMPTY) return; int length = lineLength(mover, row, col, d);'}
  - id: longest-line-only
    requirement: turning
    what: 'Of several closed lines, only the longest turns over.'
    edits:
      - {find: 'board.cells[row][col] = mover;', with: 'board.cells[row][col] = mover; int most = 0; int[] best = DIRECTIONS[0];'}
      - {find: "if (length > 0) {\n                turnOver(mover, row, col, d, length);\n            }\n        }", with: 'if (length > most) { most = length; best = d; } } turnOver(mover, row, col, best, most);'}
  - id: own-neighbour-skipped-in-turning
    requirement: turning
    what: 'An own disc next to the new one does not stop the search, so enemy discs behind it turn over if another own disc follows them.'
    edits:
      - {find: 'if (disc == mover) return run;', with: 'if (disc == mover && distance > 1) return run;'}
  - id: play-alternates-over-pass
    requirement: passing
    what: 'A side that cannot place a disc passes after a call of move but not within a move file, where the sides always alternate.'
    edits:
      - {find: 'move(Move.place(Square.parse(line)));', with: 'int next = -turn; move(Move.place(Square.parse(line))); if (!gameOver) turn = next;'}
  - id: status-shows-passing-side
    requirement: passing
    what: 'After a pass the same side may move again, but status names the side that had to pass.'
    edits:
      - {find: 'private void pass() {', with: 'private boolean passed; private void pass() { passed = true;'}
      - {find: 'turn = -turn;', with: 'turn = -turn; passed = false;'}
      - {find: 'history.clear();', with: 'history.clear(); passed = false;'}
      - {find: 'turn = before.turn;', with: 'turn = before.turn; passed = false;'}
      - {find: 'return turn == Board.BLACK ? Status.BLACK_TURN', with: 'return (passed ? -turn : turn) == Board.BLACK ? Status.BLACK_TURN'}
  - id: line-tested-before-occupied
    requirement: turns
    what: 'The line is tested first, so a square that holds a disc and closes no line is refused with INVALID_MOVE_PATTERN.'
    edits:
      - {find: 'if (board.cells[row][col] != Board.EMPTY) {', with: 'if (board.cells[row][col] != Board.EMPTY && (closesStraight(side, row, col) || closesDiagonal(side, row, col))) {'}
  - id: off-board-step-called-malformed
    requirement: move-files
    what: 'A step on a square off the board is reported as MALFORMED_STEP instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: '"[a-z][0-9]{1,2}"', with: '"[a-h][1-8]"'}
  - id: end-scan-misses-file-h
    requirement: ending
    what: 'The test for the end does not look at file h, so the game ends when the only moves left are there.'
    edits:
      - {find: 'private boolean isFinished(MoveValidator rules) {', with: 'private boolean canPlace(MoveValidator rules, int side) { for (int r = 0; r < 8; r++) { for (int c = 0; c < 7; c++) { if (rules.check(side, r, c) == null) return true; } } return false; } private boolean isFinished(MoveValidator rules) {'}
      - {find: 'rules.hasMove(Board.BLACK)', with: 'canPlace(rules, Board.BLACK)'}
      - {find: 'rules.hasMove(Board.WHITE)', with: 'canPlace(rules, Board.WHITE)'}
  - id: white-lead-called-draw
    requirement: ending
    what: 'The second comparison repeats the first, so a game that White has won is drawn.'
    edits:
      - {find: 'if (white > black)', with: 'if (white < black)'}
  - id: targets-swaps-rank-and-file
    requirement: targets
    what: 'targets judges the square with its rank and file swapped.'
    edits:
      - {find: 'judge(from) == null', with: '!gameOver && new MoveValidator(board).check(turn, from.file() - ''a'', from.rank() - 1) == null'}
  - id: undo-peeks
    requirement: undo
    what: 'undo does not remove the position that it restores, so a second undo takes nothing more back and still returns true.'
    edits:
      - {find: 'history.pop()', with: 'history.peek()'}
  - id: machine-resumes-scan
    requirement: machine
    what: 'The rank at which chooseMove starts is kept from its last call, so it returns null when the only legal squares are on lower ranks.'
    edits:
      - {find: 'for (int number = 1; number <= 8; number++) {', with: 'for (; number <= 8; number++) {'}
      - {find: 'private boolean gameOver;', with: 'private boolean gameOver; private int number = 1;'}
