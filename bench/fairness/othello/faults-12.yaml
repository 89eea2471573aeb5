faults:
  - id: opening-colours-swapped
    requirement: opening
    what: 'The four opening discs have the wrong colours.'
    edits:
      - {find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;", with: "cells[4][3] = WHITE;\n        cells[3][4] = WHITE;\n        cells[3][3] = BLACK;\n        cells[4][4] = BLACK;"}
  - id: white-starts
    requirement: first-turn
    what: 'White moves first in a new game.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "resetState(Board.WHITE);"}
  - id: new-game-keeps-discs
    requirement: restart
    what: 'A new game sets the four centre discs but leaves all the other discs on the board.'
    edits:
      - {find: "        board.clear();\n", with: ""}
  - id: load-upside-down
    requirement: loading
    what: 'The first line of a board file is read as rank 1.'
    edits:
      - {find: "board.cells[7 - at][pos]", with: "board.cells[at][pos]"}
  - id: load-keeps-turn
    requirement: loading
    what: 'Loading ignores the side named in the file and keeps the current turn.'
    edits:
      - {find: "resetState(parsed.side);", with: "resetState(turn);"}
  - id: long-row-accepted
    requirement: refusing
    what: 'A row of more than eight squares is accepted.'
    edits:
      - {find: "if (lines[at].length() != 8) {", with: "if (lines[at].length() < 8) {"}
  - id: refused-board-overwrites
    requirement: refusing
    what: 'The file is read straight into the game''s board, so a refused file leaves some of its rows behind.'
    edits:
      - {find: "        parsed.read(boardFile);\n        board = parsed.board;", with: "        parsed.board = board;\n        parsed.read(boardFile);"}
  - id: save-transposed
    requirement: saving
    what: 'The saved board has ranks and files mixed up.'
    edits:
      - {find: "position.cells[rank][file]", with: "position.cells[file][rank]"}
  - id: edge-closes-line
    requirement: placing
    what: 'A run of the other colour that reaches the edge counts as closed when a move is judged.'
    edits:
      - {find: "if (!Board.inside(r, c)) {\n            return false;", with: "if (!Board.inside(r, c)) {\n            return true;"}
  - id: diagonal-copied-twice
    requirement: placing
    what: 'One diagonal is tested twice, so a disc that only closes a line down and to the right is refused.'
    edits:
      - {find: "|| closes(side, row, col, -1, 1)", with: "|| closes(side, row, col, 1, -1)"}
  - id: only-first-line-turns
    requirement: turning
    what: 'Only the first closed line that is found turns over.'
    edits:
      - {find: "turnOver(mover, row, col, d, length);", with: "turnOver(mover, row, col, d, length);\n                break;"}
  - id: turns-across-gaps
    requirement: turning
    what: 'Turning does not stop at an empty square, so discs turn and gaps fill up to the next own disc.'
    edits:
      - {find: "            if (disc == Board.EMPTY) return 0;\n", with: ""}
  - id: six-disc-line-stays
    requirement: turning
    what: 'A closed line of six discs does not turn over.'
    edits:
      - {find: "distance < 8;", with: "distance < 7;"}
  - id: only-white-passes
    requirement: passing
    what: 'A pass always gives the move to Black, so the game sticks when Black cannot place a disc.'
    edits:
      - {find: "turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;", with: "turn = Board.BLACK;"}
  - id: file-i-crashes
    requirement: turns
    what: 'A disc on file i crashes instead of giving POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "if (col < 0 || col > 7) {", with: "if (col < 0 || col > 8) {"}
  - id: malformed-not-reported
    requirement: move-files
    what: 'A line that is no move is skipped without being reported.'
    edits:
      - {find: "                skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));\n", with: ""}
  - id: play-restarts-game
    requirement: move-files
    what: 'A move file is played from the opening position, not from the current one.'
    edits:
      - {find: "List<SkippedMove> skipped = new ArrayList<>();", with: "newGame();\n        List<SkippedMove> skipped = new ArrayList<>();"}
  - id: tie-goes-to-white
    requirement: ending
    what: 'White wins when both sides have as many discs.'
    edits:
      - {find: "if (white > black) {", with: "if (white >= black) {"}
  - id: ends-only-when-full
    requirement: ending
    what: 'The game ends only when the board is full.'
    edits:
      - {find: "return !blackCan && !whiteCan;", with: "return board.count(Board.EMPTY) == 0;"}
  - id: targets-always-for-black
    requirement: targets
    what: 'The possible moves are always worked out for Black.'
    edits:
      - {find: "if (judge(from) == null) {", with: "if (new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - 'a') == null) {"}
  - id: undo-just-flips-turn
    requirement: undo
    what: 'Undo always switches sides, which is wrong after a pass.'
    edits:
      - {find: "turn = before.turn;", with: "turn = -turn;"}
  - id: machine-skips-file-h
    requirement: machine
    what: 'The machine never looks at file h, and gives null when the only legal moves are there.'
    edits:
      - {find: "name <= 'h'; name++", with: "name < 'h'; name++"}
