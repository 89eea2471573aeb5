faults:
  - id: own-neighbour-suffices
    requirement: placing
    what: A disc may be placed next to one of the mover's own without closing a line.
    edits:
      - {find: 'if (seen == 0)', with: 'if (false)'}
  - id: no-down-left-diagonal
    requirement: placing
    what: A disc that closes only a diagonal running down and to the left is refused.
    edits:
      - {find: 'closes(side, row, col, -1, -1)', with: 'closes(side, row, col, 1, 1)'}
  - id: edge-closes
    requirement: placing
    what: A run that reaches the edge counts as closed when a move is judged.
    edits:
      - {find: 'if (!Board.inside(r, c)) {', with: 'if (!Board.inside(r, c)) { if (seen > 0) return true;'}
  - id: turns-across-gap
    requirement: turning
    what: The search for discs to turn runs across empty squares, and fills them too.
    edits:
      - {find: 'if (disc == Board.EMPTY) return 0;', with: ';'}
  - id: falling-diagonal-not-turned
    requirement: turning
    what: Lines on diagonals parallel to a8-h1 do not turn over.
    edits:
      - {find: '{1, -1}, {-1, 1},', with: '{1, 1}, {-1, -1},'}
  - id: six-discs-not-turned
    requirement: turning
    what: A closed line of six discs does not turn over.
    edits:
      - {find: 'distance < 8', with: 'distance < 7'}
  - id: discs-removed
    requirement: turning
    what: The discs of a closed line are removed instead of turned over.
    edits:
      - {find: '[col + n * d[1]] = mover;', with: '[col + n * d[1]] = Board.EMPTY;'}
  - id: pass-ends-game
    requirement: passing
    what: The game ends as soon as the next side cannot place a disc.
    edits:
      - {find: 'pass();', with: 'gameOver = true;'}
  - id: white-never-passes
    requirement: passing
    what: White keeps the turn when it cannot place a disc.
    edits:
      - {find: '!rules.hasMove(turn);', with: 'turn == Board.BLACK && !rules.hasMove(turn);'}
  - id: covers-other-disc
    requirement: turns
    what: A disc may be placed on one of the other side's if it closes a line.
    edits:
      - {find: 'board.cells[row][col] != Board.EMPTY', with: 'board.cells[row][col] == side'}
  - id: no-line-wrong-error
    requirement: turns
    what: A disc that closes no line is refused with INVALID_TO_POSITION.
    edits:
      - {find: 'return MoveError.INVALID_MOVE_PATTERN;', with: 'MoveError noLine = MoveError.INVALID_TO_POSITION; return noLine;'}
  - id: file-range-crash
    requirement: turns
    what: A move on a file beyond h throws ArrayIndexOutOfBoundsException.
    edits:
      - {find: 'col < 0 || col > 7', with: 'col < 0'}
  - id: fewer-discs-wins
    requirement: ending
    what: The side with fewer discs wins.
    edits:
      - {find: 'int black = board.count(Board.BLACK);', with: 'int black = board.count(Board.WHITE);'}
      - {find: 'int white = board.count(Board.WHITE);', with: 'int white = board.count(Board.BLACK);'}
  - id: end-loops
    requirement: ending
    what: When neither side can place a disc and squares are left, the turn is handed back and forth for ever.
    edits:
      - {find: 'return;', with: 'while (board.count(Board.EMPTY) > 0 && !rules.hasMove(turn)) { turn *= -1; } return;'}
  - id: white-starts
    requirement: first-turn
    what: White moves first in a new game.
    edits:
      - {find: 'resetState(Board.BLACK);', with: 'resetState(Board.WHITE);'}
  - id: load-upside-down
    requirement: loading
    what: The first line of a board file is loaded as rank 1.
    edits:
      - {find: 'board.cells[7 - at][pos]', with: 'board.cells[at][pos]'}
  - id: long-rows-accepted
    requirement: refusing
    what: A row of more than eight letters is accepted.
    edits:
      - {find: 'lines[at].length() != 8', with: 'lines[at].length() < 8'}
  - id: save-always-black
    requirement: saving
    what: save always names Black as the side to move.
    edits:
      - {find: 'toMove == Board.BLACK ?', with: 'true ?'}
  - id: malformed-not-reported
    requirement: move-files
    what: A line that is no move is skipped without being reported.
    edits:
      - {find: 'skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));', with: ';'}
  - id: targets-any-empty
    requirement: targets
    what: targets lists any empty square, whether or not a line would be closed.
    edits:
      - {find: 'judge(from) == null', with: 'pieceAt(from) == ''.'''}
  - id: undo-switches-turn
    requirement: undo
    what: Undo just switches the turn, which is wrong after a pass.
    edits:
      - {find: 'turn = before.turn;', with: 'turn *= -1;'}
  - id: machine-stub
    requirement: machine
    what: chooseMove throws UnsupportedOperationException.
    edits:
      - {find: 'public Move chooseMove() {', with: 'public Move chooseMove() { if (true) throw new UnsupportedOperationException("chooseMove");'}
