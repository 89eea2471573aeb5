faults:
  - id: opening-colours-by-rank
    requirement: opening
    what: 'The two discs on file e have their colours swapped, so the game opens with Black on d5 and e5 and White on d4 and e4.'
    edits:
      - {find: 'cells[3][4] = BLACK;', with: 'cells[4][4] = BLACK;'}
      - {find: 'cells[4][4] = WHITE;', with: 'cells[3][4] = WHITE;'}
  - id: white-starts
    requirement: first-turn
    what: 'A new game gives the first move to White, as in chess.'
    edits:
      - {find: 'resetState(Board.BLACK);', with: 'resetState(Board.WHITE);'}
  - id: new-game-stays-over
    requirement: restart
    what: 'newGame resets the turn and the history but not the game-over flag, so a game started after a finished one is over at once.'
    edits:
      - {find: 'resetState(Board.BLACK);', with: 'turn = Board.BLACK; history.clear();'}
  - id: load-keeps-turn
    requirement: loading
    what: 'load ignores the side named in the file and keeps the side that was to move before.'
    edits:
      - {find: 'resetState(parsed.side);', with: 'resetState(turn);'}
  - id: load-reads-into-live-board
    requirement: refusing
    what: 'The file is read straight into the live board, so a board that is refused part way has already overwritten the position.'
    edits:
      - {find: 'parsed.read(boardFile);', with: 'parsed.board = board; parsed.read(boardFile);'}
  - id: save-lowest-rank-first
    requirement: saving
    what: 'save writes rank 1 first, so the saved board is upside down.'
    edits:
      - {find: 'for (int rank = 7; rank >= 0; rank--) {', with: 'for (int rank = 0; rank < 8; rank++) {'}
  - id: diagonal-checked-twice
    requirement: placing
    what: 'One diagonal is checked twice and another never, so a disc whose only line runs down and to the right is refused.'
    edits:
      - {find: '|| closes(side, row, col, -1, 1)', with: '|| closes(side, row, col, 1, -1)'}
  - id: empty-square-closes-line
    requirement: placing
    what: 'The far end of a line only has to be no enemy disc, so a run that ends on an empty square makes a placement legal.'
    edits:
      - {find: 'return board.cells[r][c] == side;', with: 'return board.cells[r][c] != -side;'}
  - id: closing-disc-on-low-edge-missed
    requirement: placing
    what: 'The edge test for the closing disc uses <= 0, so a line closed by a disc on rank 1 or file a does not make a placement legal.'
    edits:
      - {find: 'if (!Board.inside(r, c)) {', with: 'if (r <= 0 || r > 7 || c <= 0 || c > 7) {'}
  - id: six-disc-line-not-turned
    requirement: turning
    what: 'The scan for discs to turn stops one square short, so a closed line of six discs is not turned over.'
    edits:
      - {find: 'distance < 8;', with: 'distance < 7;'}
  - id: turning-scans-across-gaps
    requirement: turning
    what: 'The scan for discs to turn goes on past empty squares, so an unclosed run is turned over when a disc of the mover lies beyond a gap.'
    edits:
      - {find: 'if (disc == Board.EMPTY) return 0;', with: 'if (disc == Board.EMPTY) continue;'}
  - id: only-white-passes
    requirement: passing
    what: 'A pass always gives the turn to Black, so the game sticks when Black cannot place a disc.'
    edits:
      - {find: 'turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;', with: 'turn = Board.BLACK;'}
  - id: pass-tests-wrong-side
    requirement: passing
    what: 'The pass test looks at the side that has just moved, so a stuck side keeps the turn and a side that can place may lose it.'
    edits:
      - {find: 'boolean stuck = !rules.hasMove(turn);', with: 'boolean stuck = !rules.hasMove(-turn);'}
  - id: file-i-crashes
    requirement: turns
    what: 'The column range test is off by one, so a move on file i crashes instead of giving POSITION_OUT_OF_RANGE.'
    edits:
      - {find: 'if (col < 0 || col > 7) {', with: 'if (col < 0 || col > 8) {'}
  - id: occupied-square-wrong-error
    requirement: turns
    what: 'A move onto an occupied square is refused with INVALID_FROM_POSITION instead of INVALID_TO_POSITION.'
    edits:
      - {find: 'return MoveError.INVALID_TO_POSITION;', with: 'return MoveError.INVALID_FROM_POSITION;'}
  - id: malformed-line-not-reported
    requirement: move-files
    what: 'A line that is no move is skipped without being added to the returned list.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));', with: '// not a move'}
  - id: play-stops-at-refusal
    requirement: move-files
    what: 'play stops at the first refused step instead of going on with the rest of the file.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: 'skipped.add(new SkippedMove(step, e.error())); break;'}
  - id: tie-goes-to-black
    requirement: ending
    what: 'The disc counts are compared with >=, so Black wins a game that should be drawn.'
    edits:
      - {find: 'if (black > white) {', with: 'if (black >= white) {'}
  - id: ends-only-when-full-or-wiped-out
    requirement: ending
    what: 'The game ends only on a full board or when one colour is gone, so it goes on when both sides have discs and are stuck with empty squares left.'
    edits:
      - {find: 'return !blackCan && !whiteCan;', with: 'return board.count(Board.EMPTY) == 0 || board.count(Board.BLACK) == 0 || board.count(Board.WHITE) == 0;'}
  - id: targets-set-reused
    requirement: targets
    what: 'targets reuses one set that is never cleared, so legal squares from earlier calls stay in later answers.'
    edits:
      - {find: 'private boolean gameOver;', with: 'private boolean gameOver; private final Set<Square> hints = new HashSet<>();'}
      - {find: 'Set<Square> found = new HashSet<>();', with: 'Set<Square> found = hints;'}
  - id: undo-flips-turn
    requirement: undo
    what: 'undo switches sides instead of restoring the saved turn, so the wrong side is to move after taking back a move that forced a pass.'
    edits:
      - {find: 'turn = before.turn;', with: 'turn = -turn;'}
  - id: machine-skips-file-h
    requirement: machine
    what: 'chooseMove never looks at file h, so it returns null when the only legal moves are there.'
    edits:
      - {find: 'name <= ''h'';', with: 'name < ''h'';'}
