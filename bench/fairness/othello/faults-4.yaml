faults:
  - id: opening-side-by-side
    requirement: opening
    what: 'The opening has both black discs on rank 5 and both white ones on rank 4.'
    edits:
      - {find: 'cells[3][4] = BLACK;', with: 'cells[3][4] = WHITE;'}
      - {find: 'cells[4][4] = WHITE;', with: 'cells[4][4] = BLACK;'}
  - id: restart-keeps-side
    requirement: restart
    what: 'A second newGame keeps the turn of the game before.'
    edits:
      - {find: 'resetState(Board.BLACK);', with: 'resetState(turn);'}
  - id: load-keeps-game-over
    requirement: loading
    what: 'A board loaded after a finished game still counts as finished.'
    edits:
      - {find: 'resetState(parsed.side);', with: 'turn = parsed.side; history.clear();'}
  - id: short-row-crash
    requirement: refusing
    what: 'A row of fewer than eight letters throws StringIndexOutOfBoundsException.'
    edits:
      - {find: 'lines[at].length() != 8', with: 'lines[at].length() > 8'}
  - id: save-transposed
    requirement: saving
    what: 'save swaps rows and columns.'
    edits:
      - {find: 'position.cells[rank][file]', with: 'position.cells[file][rank]'}
  - id: enemy-neighbour-suffices
    requirement: placing
    what: 'A disc may be placed next to any disc of the other colour, whether or not the line is closed.'
    edits:
      - {find: 'if (seen == 0) {', with: 'if (seen > 0) { return true; } if (seen == 0) {'}
  - id: gap-inside-line
    requirement: placing
    what: 'When a move is judged, a line may have empty squares between its first disc and the closing one.'
    edits:
      - {find: 'board.cells[r][c] == -side', with: '(seen == 0 ? board.cells[r][c] == -side : board.cells[r][c] != side)'}
  - id: open-run-turned
    requirement: turning
    what: 'A run that ends at an empty square also turns over.'
    edits:
      - {find: 'if (disc == Board.EMPTY) return 0;', with: 'if (disc == Board.EMPTY) return run;'}
  - id: opposite-line-not-turned
    requirement: turning
    what: 'When a disc closes lines in two opposite directions, only one of the two turns over.'
    edits:
      - {find: 'for (int[] d : DIRECTIONS) {', with: 'for (int way = 0; way < 8; way += 2) { int[] d = lineLength(mover, row, col, DIRECTIONS[way]) > 0 ? DIRECTIONS[way] : DIRECTIONS[way + 1];'}
  - id: pass-tests-wrong-side
    requirement: passing
    what: 'The test for a pass looks at the side that has just moved instead of the next side.'
    edits:
      - {find: '!rules.hasMove(turn);', with: '!rules.hasMove(-turn);'}
  - id: pass-scan-no-diagonals
    requirement: passing
    what: 'A side whose only moves close diagonals is made to pass.'
    edits:
      - {find: 'public boolean hasMove(int color) {', with: 'public boolean canPlay(int color) { for (int q = 0; q < 64; q++) { if (board.cells[q / 8][q % 8] == Board.EMPTY && closesStraight(color, q / 8, q % 8)) return true; } return false; } public boolean hasMove(int color) {'}
      - {find: '!rules.hasMove(turn);', with: '!rules.canPlay(turn);'}
  - id: off-board-wrong-error
    requirement: turns
    what: 'A square off the board is refused with INVALID_TO_POSITION.'
    edits:
      - {find: 'if (row < 0 || row > 7) {', with: 'if (!Board.inside(row, col)) { return MoveError.INVALID_TO_POSITION; } if (row < 0 || row > 7) {'}
  - id: own-disc-counts-as-empty
    requirement: turns
    what: 'A square that holds one of the mover''s own discs is judged as if it were empty.'
    edits:
      - {find: 'board.cells[row][col] != Board.EMPTY', with: 'board.cells[row][col] == -side'}
  - id: rank-zero-index-error
    requirement: turns
    what: 'A move on rank 0 throws ArrayIndexOutOfBoundsException.'
    edits:
      - {find: 'row < 0 || row > 7', with: 'row > 7'}
  - id: skipped-step-loses-turn
    requirement: move-files
    what: 'After a refused step in a move file, the other side is to move.'
    edits:
      - {find: '} catch (IllegalMoveException e) {', with: '} catch (IllegalMoveException e) { turn = -turn;'}
  - id: skipped-list-kept
    requirement: move-files
    what: 'The list of skipped steps is a field that is never cleared, so a second play also returns those of the first.'
    edits:
      - {find: 'List<SkippedMove> skipped = new ArrayList<>();', with: ''}
      - {find: 'private boolean gameOver;', with: 'private boolean gameOver; private final List<SkippedMove> skipped = new ArrayList<>();'}
  - id: last-mover-wins
    requirement: ending
    what: 'The side that placed the last disc wins, whatever the count.'
    edits:
      - {find: 'return result();', with: 'return turn == Board.BLACK ? Status.WHITE_WINS : Status.BLACK_WINS;'}
  - id: count-before-last-move
    requirement: ending
    what: 'The result uses the counts from before the last move.'
    edits:
      - {find: 'int black = board.count(Board.BLACK);', with: 'Board counted = history.isEmpty() ? board : history.peek().board; int black = counted.count(Board.BLACK);'}
      - {find: 'int white = board.count(Board.WHITE);', with: 'int white = counted.count(Board.WHITE);'}
  - id: empty-squares-count-white
    requirement: ending
    what: 'Every square without a black disc is counted as White''s in the result.'
    edits:
      - {find: 'int white = board.count(Board.WHITE);', with: 'int white = 64 - black;'}
  - id: undo-keeps-game-over
    requirement: undo
    what: 'The game stays over after its last move is taken back.'
    edits:
      - {find: 'Snapshot before = history.pop();', with: 'Snapshot before = history.pop(); if (gameOver) { board = before.board; turn = before.turn; return true; }'}
  - id: undo-leaves-turned-discs
    requirement: undo
    what: 'undo removes the placed disc but does not turn the others back.'
    edits:
      - {find: 'board = before.board;', with: 'for (int q = 0; q < 64; q++) { if (before.board.cells[q / 8][q % 8] == Board.EMPTY) board.cells[q / 8][q % 8] = Board.EMPTY; }'}
  - id: machine-rank-off-by-one
    requirement: machine
    what: 'chooseMove gives the row index as the rank, so its square is one rank too low.'
    edits:
      - {find: 'return Move.place(candidate);', with: 'return Move.place(new Square(name, number - 1));'}
