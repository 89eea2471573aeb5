faults:
  - id: no-diagonals
    requirement: placing
    what: A disc that closes only a diagonal line is refused.
    edits:
      - {find: 'if (closesDiagonal(side, row, col))', with: 'if (false)'}
  - id: empty-square-closes
    requirement: placing
    what: A run that ends at an empty square counts as closed when a move is judged.
    edits:
      - {find: 'return board.cells[r][c] == side;', with: 'return board.cells[r][c] != -side;'}
  - id: no-line-leftwards
    requirement: placing
    what: A disc that closes only a line running towards file a is refused.
    edits:
      - {find: 'closes(side, row, col, 0, -1)', with: 'false'}
  - id: short-lines-only
    requirement: placing
    what: A line of more than three discs does not make a move legal.
    edits:
      - {find: 'board.cells[r][c] == -side', with: 'board.cells[r][c] == -side && seen < 3'}
  - id: first-line-only
    requirement: turning
    what: Only the first closed line that is found turns over.
    edits:
      - {find: 'turnOver(mover, row, col, d, length);', with: 'turnOver(mover, row, col, d, length); break;'}
  - id: first-disc-only
    requirement: turning
    what: Only the nearest disc of each closed line turns over.
    edits:
      - {find: 'n <= length', with: 'n <= 1'}
  - id: turns-to-edge
    requirement: turning
    what: A run that ends at the edge also turns over.
    edits:
      - {find: 'if (!Board.inside(nextRow, nextCol)) return 0;', with: 'if (!Board.inside(nextRow, nextCol)) return run;'}
  - id: no-pass
    requirement: passing
    what: A side that cannot place a disc keeps the turn.
    edits:
      - {find: 'if (stuck)', with: 'if (false)'}
  - id: pass-gives-black
    requirement: passing
    what: A pass always gives the turn to Black, so Black never passes.
    edits:
      - {find: 'turn == Board.BLACK ? Board.WHITE : Board.BLACK;', with: 'Board.BLACK;'}
  - id: refusal-passes-turn
    requirement: turns
    what: A refused move gives the turn to the other side.
    edits:
      - {find: 'if (error != null) {', with: 'if (error != null) { turn = -turn;'}
  - id: rank-nine-crash
    requirement: turns
    what: A move on rank 9 throws ArrayIndexOutOfBoundsException.
    edits:
      - {find: 'row > 7', with: 'row > 8'}
  - id: full-board-only
    requirement: ending
    what: The game ends only when the board is full.
    edits:
      - {find: 'return !blackCan && !whiteCan;', with: 'return board.count(Board.EMPTY) == 0;'}
  - id: draw-is-white-win
    requirement: ending
    what: White wins when both sides have as many discs.
    edits:
      - {find: 'return Status.DRAW;', with: 'return Status.WHITE_WINS;'}
  - id: count-misses-h
    requirement: ending
    what: Discs on file h are not counted for the result.
    edits:
      - {find: 'j < 8', with: 'j < 7'}
  - id: opening-colours-swapped
    requirement: opening
    what: The four opening discs have their colours swapped.
    edits:
      - {find: 'cells[4][3] = BLACK;', with: 'cells[4][3] = WHITE;'}
      - {find: 'cells[3][4] = BLACK;', with: 'cells[3][4] = WHITE;'}
      - {find: 'cells[3][3] = WHITE;', with: 'cells[3][3] = BLACK;'}
      - {find: 'cells[4][4] = WHITE;', with: 'cells[4][4] = BLACK;'}
  - id: restart-keeps-discs
    requirement: restart
    what: A second newGame leaves the discs of the game before on the board.
    edits:
      - {find: 'board.clear();', with: ';'}
  - id: load-ignores-side
    requirement: loading
    what: A loaded board is always read as having Black to move.
    edits:
      - {find: 'last.equals("white") ? Board.WHITE : Board.BLACK', with: 'Board.BLACK'}
  - id: unknown-letter-empty
    requirement: refusing
    what: An unknown letter is read as an empty square.
    edits:
      - {find: 'throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);', with: 'return Board.EMPTY;'}
  - id: save-upside-down
    requirement: saving
    what: save writes rank 1 first.
    edits:
      - {find: 'int rank = 7; rank >= 0; rank--', with: 'int rank = 0; rank < 8; rank++'}
  - id: steps-from-zero
    requirement: move-files
    what: Skipped steps are numbered from 0.
    edits:
      - {find: 'int step = 0;', with: 'int step = -1;'}
  - id: undo-shallow-copy
    requirement: undo
    what: The saved board shares its rows with the live one, so undo restores no disc.
    edits:
      - {find: 'cells[k].clone()', with: 'cells[k]'}
  - id: machine-misses-rank-8
    requirement: machine
    what: chooseMove returns null when the only legal squares are on rank 8.
    edits:
      - {find: 'number <= 8', with: 'number < 8'}
