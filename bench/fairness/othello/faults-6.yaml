faults:
  - id: opening-e5-missing
    requirement: opening
    what: 'The white disc on d4 is set twice, and e5 starts empty.'
    edits:
      - {find: 'cells[4][4] = WHITE;', with: 'cells[3][3] = WHITE;'}
  - id: load-files-reversed
    requirement: loading
    what: 'A loaded board is mirrored from left to right.'
    edits:
      - {find: 'board.cells[7 - at][pos]', with: 'board.cells[7 - at][7 - pos]'}
  - id: unknown-letter-white
    requirement: refusing
    what: 'An unknown letter is read as a white disc.'
    edits:
      - {find: 'throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);', with: 'return Board.WHITE;'}
  - id: only-first-width-checked
    requirement: refusing
    what: 'Only the first row''s width is checked, so a later row that is too long is accepted and one that is too short crashes.'
    edits:
      - {find: 'lines[at].length() != 8', with: 'lines[0].length() != 8'}
  - id: save-names-last-mover
    requirement: saving
    what: 'save names the side that is not to move.'
    edits:
      - {find: '"black\n" : "white\n"', with: '"white\n" : "black\n"'}
  - id: one-disc-lines-only
    requirement: placing
    what: 'The run is followed with if instead of while, so only a line of one disc makes a move legal.'
    edits:
      - {find: 'while (Board.inside(r, c) &&', with: 'if (Board.inside(r, c) &&'}
  - id: seen-count-not-reset
    requirement: placing
    what: 'The count of enemy discs is not reset between directions, so after an open run a neighbour of the mover''s own colour makes the move legal.'
    edits:
      - {find: 'int seen = 0;', with: ''}
      - {find: 'public MoveError check(int side, int row, int col) {', with: 'private int seen; public MoveError check(int side, int row, int col) { seen = 0;'}
  - id: no-line-along-high-edge
    requirement: placing
    what: 'When a move is judged, a line that runs along rank 8 or file h is not seen.'
    edits:
      - {find: 'while (Board.inside(r, c) &&', with: 'while (r >= 0 && r < 7 && c >= 0 && c < 7 &&'}
  - id: leftward-not-turned
    requirement: turning
    what: 'A closed line that runs towards file a along a rank does not turn over.'
    edits:
      - {find: '{0, 1}, {0, -1},', with: '{0, 1}, {0, 1},'}
  - id: closing-disc-turned-too
    requirement: turning
    what: 'The mover''s own disc at the far end of a line turns over with the line.'
    edits:
      - {find: 'n <= length', with: 'n <= length + 1'}
      - {find: '[col + n * d[1]] = mover;', with: '[col + n * d[1]] *= -1;'}
  - id: turn-list-not-cleared
    requirement: turning
    what: 'The list of discs to turn is not cleared between directions, so an open run turns over when a later direction closes a line.'
    edits:
      - {find: "private final Board board;\n\n    public Flipper", with: 'private final Board board; private final java.util.List<int[]> passed = new java.util.ArrayList<>(); public Flipper'}
      - {find: 'run++;', with: 'run++; passed.add(new int[] {nextRow, nextCol});'}
      - {find: 'turnOver(mover, row, col, d, length);', with: 'for (int[] p : passed) board.cells[p[0]][p[1]] = mover;'}
  - id: pass-judged-before-move
    requirement: passing
    what: 'Whether the next side must pass is judged on the board as it was before the move.'
    edits:
      - {find: '!rules.hasMove(turn);', with: '!new MoveValidator(history.isEmpty() ? board : history.peek().board).hasMove(turn);'}
  - id: pass-scan-misses-rank-8
    requirement: passing
    what: 'A side whose only moves are on rank 8 is made to pass.'
    edits:
      - {find: 'public boolean hasMove(int color) {', with: 'public boolean canPlay(int color) { for (int i = 0; i < 7; i++) { for (int j = 0; j < 8; j++) { if (check(color, i, j) == null) return true; } } return false; } public boolean hasMove(int color) {'}
      - {find: '!rules.hasMove(turn);', with: '!rules.canPlay(turn);'}
  - id: taken-square-ignored
    requirement: turns
    what: 'A move onto a square that holds a disc returns without throwing.'
    edits:
      - {find: 'if (error != null) {', with: 'if (error == MoveError.INVALID_TO_POSITION) return; if (error != null) {'}
  - id: range-test-needs-both
    requirement: turns
    what: 'A square counts as off the board only when its file and its rank both are; with only one, move crashes.'
    edits:
      - {find: "if (row < 0 || row > 7) {\n            return MoveError.POSITION_OUT_OF_RANGE;\n        }\n        if (col < 0 || col > 7) {", with: 'if ((row < 0 || row > 7) && (col < 0 || col > 7)) {'}
  - id: malformed-step-not-counted
    requirement: move-files
    what: 'A line that is no move does not advance the step number, so later skipped steps get too low a number.'
    edits:
      - {find: 'step++;', with: ''}
      - {find: 'new SkippedMove(step, MoveError.MALFORMED_STEP)', with: 'new SkippedMove(step + 1, MoveError.MALFORMED_STEP)'}
      - {find: 'move(Move.place(Square.parse(line)));', with: 'step++; move(Move.place(Square.parse(line)));'}
  - id: play-null-when-none-skipped
    requirement: move-files
    what: 'play returns null instead of an empty list when every step was played.'
    edits:
      - {find: 'return skipped;', with: 'return skipped.isEmpty() ? null : skipped;'}
  - id: tie-goes-to-black
    requirement: ending
    what: 'Black wins when both sides have as many discs.'
    edits:
      - {find: 'if (black > white)', with: 'if (black >= white)'}
  - id: count-misses-rank-1
    requirement: ending
    what: 'Discs on rank 1 are not counted for the result.'
    edits:
      - {find: 'int i = 0; i < 8', with: 'int i = 1; i < 8'}
  - id: targets-lists-taken-square
    requirement: targets
    what: 'targets also lists a square that holds a disc, if a line is closed from it.'
    edits:
      - {find: 'private boolean closesStraight', with: 'public boolean closesStraight'}
      - {find: 'private boolean closesDiagonal', with: 'public boolean closesDiagonal'}
      - {find: 'if (judge(from) == null) {', with: 'MoveValidator lines = new MoveValidator(board); int r = from.rank() - 1; int c = from.file() - ''a''; if (!gameOver && Board.inside(r, c) && (lines.closesStraight(turn, r, c) || lines.closesDiagonal(turn, r, c))) {'}
  - id: undo-counts-refused-moves
    requirement: undo
    what: 'The position is remembered before the move is judged, so an undo after a refused move takes nothing back.'
    edits:
      - {find: 'history.push(new Snapshot(board.copy(), turn));', with: ''}
      - {find: 'MoveError error = judge(move.to());', with: 'history.push(new Snapshot(board.copy(), turn)); MoveError error = judge(move.to());'}
  - id: machine-first-empty-square
    requirement: machine
    what: 'chooseMove returns the first empty square, whether or not it closes a line.'
    edits:
      - {find: 'judge(candidate) == null', with: 'pieceAt(candidate) == ''.'''}
