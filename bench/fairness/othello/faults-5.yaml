faults:
  - id: opening-one-file-right
    requirement: opening
    what: 'The opening discs stand on files e and f.'
    edits:
      - {find: 'cells[4][3] = BLACK;', with: 'cells[4][4] = BLACK;'}
      - {find: 'cells[3][4] = BLACK;', with: 'cells[3][5] = BLACK;'}
      - {find: 'cells[3][3] = WHITE;', with: 'cells[3][4] = WHITE;'}
      - {find: 'cells[4][4] = WHITE;', with: 'cells[4][5] = WHITE;'}
  - id: status-names-other-side
    requirement: first-turn
    what: 'From the start of the game, status names the side that is not to move.'
    edits:
      - {find: 'Status.BLACK_TURN : Status.WHITE_TURN', with: 'Status.WHITE_TURN : Status.BLACK_TURN'}
  - id: load-transposed
    requirement: loading
    what: 'load swaps rows and columns, so the board is mirrored in the diagonal a1-h8.'
    edits:
      - {find: 'board.cells[7 - at][pos]', with: 'board.cells[pos][7 - at]'}
  - id: extra-rows-accepted
    requirement: refusing
    what: 'A board of more than eight rows is accepted and the extra rows are dropped.'
    edits:
      - {find: 'height != 8', with: 'height < 8'}
  - id: bad-side-wrong-error
    requirement: refusing
    what: 'A board with a missing or unknown side is refused as INVALID_DIMENSION.'
    edits:
      - {find: 'BoardError.INVALID_HEADER', with: 'BoardError.INVALID_DIMENSION'}
  - id: save-no-side
    requirement: saving
    what: 'save leaves out the side to move.'
    edits:
      - {find: 'out.append(toMove == Board.BLACK ? "black\n" : "white\n");', with: ';'}
  - id: closer-on-low-edge-missed
    requirement: placing
    what: 'When a move is judged, a disc on rank 1 or file a does not close a line.'
    edits:
      - {find: 'if (!Board.inside(r, c)) {', with: 'if (r <= 0 || r > 7 || c <= 0 || c > 7) {'}
  - id: run-to-edge-crash
    requirement: placing
    what: 'Judging a run that reaches the edge throws ArrayIndexOutOfBoundsException.'
    edits:
      - {find: 'if (!Board.inside(r, c)) {', with: 'if (false) {'}
  - id: first-neighbour-decides
    requirement: placing
    what: 'Only the first direction with a neighbour of the other colour is tested, so a line closed in a later direction is missed.'
    edits:
      - {find: 'if (closesStraight(side, row, col)) {', with: 'for (int i = -1; i <= 1; i++) { for (int j = -1; j <= 1; j++) { if (Board.inside(row + i, col + j) && board.cells[row + i][col + j] == -side) { return closes(side, row, col, i, j) ? null : MoveError.INVALID_MOVE_PATTERN; } } } if (closesStraight(side, row, col)) {'}
  - id: no-up-right-diagonal
    requirement: placing
    what: 'A disc that closes only a diagonal running up and to the right is refused.'
    edits:
      - {find: 'closes(side, row, col, 1, 1)', with: 'closes(side, row, col, 0, 1)'}
  - id: last-disc-not-turned
    requirement: turning
    what: 'The farthest disc of each closed line does not turn over.'
    edits:
      - {find: 'n <= length', with: 'n < length'}
  - id: diagonals-not-turned
    requirement: turning
    what: 'Only lines along a rank or a file turn over.'
    edits:
      - {find: 'for (int[] d : DIRECTIONS) {', with: 'for (int way = 0; way < 4; way++) { int[] d = DIRECTIONS[way];'}
  - id: high-edge-lines-not-turned
    requirement: turning
    what: 'A line whose closing disc is on rank 8 or file h does not turn over.'
    edits:
      - {find: '!Board.inside(nextRow, nextCol)', with: 'nextRow < 0 || nextRow >= 7 || nextCol < 0 || nextCol >= 7'}
  - id: pass-needs-an-attempt
    requirement: passing
    what: 'A side that cannot place a disc passes only after it has tried a move and been refused.'
    edits:
      - {find: 'if (stuck) {', with: 'if (false) {'}
      - {find: 'if (error != null) {', with: 'if (error != null) { if (!gameOver && !new MoveValidator(board).hasMove(turn)) pass();'}
  - id: pass-scan-counts-taken
    requirement: passing
    what: 'The test for a pass also counts lines closed from squares that hold a disc, so a side with no move may keep the turn.'
    edits:
      - {find: 'public boolean hasMove(int color) {', with: 'public boolean canPlay(int color) { for (int q = 0; q < 64; q++) { if (closesStraight(color, q / 8, q % 8) || closesDiagonal(color, q / 8, q % 8)) return true; } return false; } public boolean hasMove(int color) {'}
      - {find: '!rules.hasMove(turn);', with: '!rules.canPlay(turn);'}
  - id: refused-disc-stays
    requirement: turns
    what: 'A disc that is refused for closing no line stays on the board.'
    edits:
      - {find: 'throw new IllegalMoveException(error);', with: 'if (error == MoveError.INVALID_MOVE_PATTERN) board.cells[move.to().rank() - 1][move.to().file() - ''a''] = turn; throw new IllegalMoveException(error);'}
  - id: play-ends-at-refusal
    requirement: move-files
    what: 'play reports the first refused step and ignores the rest of the file.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: 'skipped.add(new SkippedMove(step, e.error())); break;'}
  - id: malformed-line-crash
    requirement: move-files
    what: 'A line that is no move makes play throw an unchecked exception.'
    edits:
      - {find: '!line.matches("[a-z][0-9]{1,2}")', with: 'false'}
  - id: early-end-is-draw
    requirement: ending
    what: 'A game that ends with empty squares left is drawn, whatever the count.'
    edits:
      - {find: 'private Status result() {', with: 'private Status result() { if (board.count(Board.EMPTY) > 0) return Status.DRAW;'}
  - id: targets-always-black
    requirement: targets
    what: 'targets answers for Black even when White is to move.'
    edits:
      - {find: 'judge(from) == null', with: 'new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - ''a'') == null'}
  - id: targets-null-for-none
    requirement: targets
    what: 'targets returns null instead of an empty set.'
    edits:
      - {find: 'return found;', with: 'return found.isEmpty() ? null : found;'}
  - id: machine-always-white
    requirement: machine
    what: 'chooseMove picks a move for White even when Black is to move.'
    edits:
      - {find: 'judge(candidate) == null', with: 'new MoveValidator(board).check(Board.WHITE, number - 1, name - ''a'') == null'}
