faults:
  - id: opening-colours-swapped
    requirement: opening
    what: 'The game opens with white discs on d5 and e4 and black ones on d4 and e5.'
    edits:
      - {find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;", with: "cells[3][3] = BLACK;\n        cells[4][4] = BLACK;\n        cells[4][3] = WHITE;\n        cells[3][4] = WHITE;"}
  - id: white-opens
    requirement: first-turn
    what: 'A new game gives the first move to White, as in chess.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "resetState(Board.WHITE);"}
  - id: new-game-stays-over
    requirement: restart
    what: 'newGame does not clear the game-over flag, so after a finished game the new one refuses every move.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "turn = Board.BLACK;\n        history.clear();"}
  - id: load-upside-down
    requirement: loading
    what: 'load takes the file''s first line as rank 1, so the board is upside down.'
    edits:
      - {find: "board.cells[7 - at][pos]", with: "board.cells[at][pos]"}
  - id: side-compared-by-identity
    requirement: loading
    what: 'The side to move is compared with ==, so a board that names white is loaded with Black to move.'
    edits:
      - {find: "side = last.equals(\"white\") ?", with: "side = last == \"white\" ?"}
  - id: long-row-accepted
    requirement: refusing
    what: 'A row longer than eight squares is accepted, and its extra letters are ignored.'
    edits:
      - {find: "lines[at].length() != 8", with: "lines[at].length() < 8"}
  - id: refused-board-overwrites-game
    requirement: refusing
    what: 'load reads straight into the live board, so a refused file leaves behind the rows read before the error.'
    edits:
      - {find: "parsed.read(boardFile);", with: "parsed.board = board;\n        parsed.read(boardFile);"}
  - id: save-swaps-rank-and-file
    requirement: saving
    what: 'save swaps ranks and files, so it writes the board mirrored in the long diagonal.'
    edits:
      - {find: "position.cells[rank][file]", with: "position.cells[file][rank]"}
  - id: one-diagonal-tested-twice
    requirement: placing
    what: 'One diagonal is tested twice and another never, so a disc whose only line runs towards a higher file and a lower rank is refused.'
    edits:
      - {find: "|| closes(side, row, col, -1, 1)", with: "|| closes(side, row, col, 1, -1)"}
  - id: edge-closes-line
    requirement: placing
    what: 'A run of the other colour''s discs that reaches the edge counts as closed, so the disc is accepted.'
    edits:
      - {find: "if (!Board.inside(r, c)) {\n            return false;", with: "if (!Board.inside(r, c)) {\n            return true;"}
  - id: six-disc-line-not-turned
    requirement: turning
    what: 'A closed line of six discs, from one edge to the other, is not turned over.'
    edits:
      - {find: "distance < 8", with: "distance < 7"}
  - id: turning-runs-past-own-disc
    requirement: turning
    what: 'An own disc right next to the new one does not stop the scan, so discs beyond it can be turned over.'
    edits:
      - {find: "if (disc == mover) return run;", with: "if (disc == mover && run > 0) return run;"}
  - id: black-never-passes
    requirement: passing
    what: 'A pass always gives the turn to Black, so Black stays to move when it cannot place a disc.'
    edits:
      - {find: "turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;", with: "turn = Board.BLACK;"}
  - id: column-eight-in-range
    requirement: turns
    what: 'File i passes the range test, so a move there crashes instead of giving POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "col < 0 || col > 7", with: "col < 0 || col > 8"}
  - id: play-stops-at-refused-step
    requirement: move-files
    what: 'play stops at the first refused step instead of skipping it and going on.'
    edits:
      - {find: "skipped.add(new SkippedMove(step, e.error()));", with: "skipped.add(new SkippedMove(step, e.error()));\n                break;"}
  - id: malformed-line-not-counted
    requirement: move-files
    what: 'A malformed line does not advance the step number, so later skipped steps are numbered too low.'
    edits:
      - {find: "            step++;\n", with: ""}
      - {find: "skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));\n                continue;\n            }", with: "skipped.add(new SkippedMove(step + 1, MoveError.MALFORMED_STEP));\n                continue;\n            }\n            step++;"}
  - id: white-count-is-the-rest
    requirement: ending
    what: 'White''s discs are counted as 64 minus Black''s, so empty squares count for White when the game ends early.'
    edits:
      - {find: "int white = board.count(Board.WHITE);", with: "int white = 64 - black;"}
  - id: tie-goes-to-black
    requirement: ending
    what: 'Black wins when both sides end with as many discs.'
    edits:
      - {find: "if (black > white) {", with: "if (black >= white) {"}
  - id: targets-set-never-emptied
    requirement: targets
    what: 'targets adds to one set that is never emptied, so it also returns the squares of earlier calls.'
    edits:
      - {find: "        Set<Square> found = new HashSet<>();\n", with: ""}
      - {find: "private boolean gameOver;", with: "private boolean gameOver;\n    private final Set<Square> found = new HashSet<>();"}
  - id: undo-flips-turn-after-pass
    requirement: undo
    what: 'undo just flips the turn, so the wrong side is to move after taking back a move that forced a pass.'
    edits:
      - {find: "turn = before.turn;", with: "turn = -turn;"}
  - id: refused-move-enters-history
    requirement: undo
    what: 'The snapshot is taken before the move is judged, so after a refused move undo returns true and takes nothing back.'
    edits:
      - {find: "        history.push(new Snapshot(board.copy(), turn));\n", with: ""}
      - {find: "MoveError error = judge(move.to());", with: "history.push(new Snapshot(board.copy(), turn));\n        MoveError error = judge(move.to());"}
  - id: machine-skips-file-h
    requirement: machine
    what: 'chooseMove never tries file h, so it returns null when the only legal squares are there.'
    edits:
      - {find: "name <= 'h'", with: "name < 'h'"}
