faults:
  - id: restart-leaves-pieces
    requirement: restart
    what: 'newGame does not clear the ranks that start empty, so pieces of the game before stay there.'
    edits:
      - {find: 'Piece[][] fresh = new Piece[10][9];', with: 'Piece[][] fresh = board;'}
  - id: load-mirrors-files
    requirement: loading
    what: 'A loaded board is mirrored from left to right.'
    edits:
      - {find: 'pieces[row][col] = found;', with: 'pieces[row][8 - col] = found;'}
  - id: wide-row-accepted
    requirement: refusing
    what: 'A row that is too long is accepted and its extra characters are dropped.'
    edits:
      - {find: 'width > 9', with: 'false'}
  - id: save-all-lower-case
    requirement: saving
    what: 'save writes Black''s pieces in lower case too.'
    edits:
      - {find: 'cell.letter()', with: 'cell.kind()'}
  - id: general-leaves-by-file-g
    requirement: general
    what: 'The general may step out of the palace onto file g.'
    edits:
      - {find: 'c2 < 3 || c2 > 5', with: 'c2 < 3 || c2 > 6'}
  - id: advisor-palace-shallow
    requirement: advisor
    what: 'The advisor cannot reach the highest rank of its palace: rank 3 for Red, rank 10 for Black.'
    edits:
      - {find: 'r2 <= firstRow + 2', with: 'r2 < firstRow + 2'}
  - id: elephant-one-point
    requirement: elephant
    what: 'The elephant may also move one point diagonally, where its eye test lets it.'
    edits:
      - {find: 'Math.abs(r2 - r1) != 2 || Math.abs(c2 - c1) != 2', with: 'Math.abs(r2 - r1) > 2 || Math.abs(c2 - c1) != Math.abs(r2 - r1)'}
  - id: horse-leg-diagonal
    requirement: horse
    what: 'For a move of two ranks, the horse looks for its leg on the diagonal point.'
    edits:
      - {find: 'board[r1 + dr / 2][c1]', with: 'board[r1 + dr / 2][c2]'}
  - id: horse-no-wide-retreat
    requirement: horse
    what: 'The horse cannot move two files sideways and one rank down.'
    edits:
      - {find: 'Math.abs(dr) == 1 && Math.abs(dc) == 2', with: 'dr == 1 && Math.abs(dc) == 2'}
  - id: chariot-diagonal
    requirement: chariot
    what: 'The chariot may also move diagonally.'
    edits:
      - {find: 'return r1 == r2 || c1 == c2;', with: 'return r1 == r2 || c1 == c2 || Math.abs(r2 - r1) == Math.abs(c2 - c1);'}
  - id: cannon-misses-adjacent
    requirement: cannon
    what: 'The cannon overlooks a piece on the point next to it, as a screen and as an obstacle.'
    edits:
      - {find: 'int n = 1;', with: 'int n = 2;'}
  - id: soldier-right-only
    requirement: soldier
    what: 'Across the river the soldier moves sideways only towards file i.'
    edits:
      - {find: 'int sideways = Math.abs(c2 - c1);', with: 'int sideways = c2 - c1;'}
  - id: empty-point-crashes
    requirement: turns
    what: 'A move from an empty point throws NullPointerException.'
    edits:
      - {find: 'Piece mover = at(from);', with: 'Piece mover = at(from); boolean moverIsRed = mover.isRed();'}
  - id: capture-keeps-turn
    requirement: turns
    what: 'The side that captures a piece moves again.'
    edits:
      - {find: 'redTurn = !redTurn;', with: 'if (captured == null) redTurn = !redTurn;'}
  - id: facing-generals-refused
    requirement: ending
    what: 'A move that leaves the mover''s general attacked or facing the other is refused, although there is no rule about check.'
    edits:
      - {find: 'board[fromRow][fromCol] = null;', with: 'board[fromRow][fromCol] = null; if (!(captured instanceof General) && inCheck()) { board[fromRow][fromCol] = moving; board[toRow][toCol] = captured; history.pop(); throw new IllegalMoveException(MoveError.LEAVES_CHECK); }'}
  - id: play-retries-forever
    requirement: move-files
    what: 'play tries a refused step again and again, and never returns.'
    edits:
      - {find: 'move(readStep(steps.body.get(step - 1)));', with: 'Move wanted = readStep(steps.body.get(step - 1)); while (findError(wanted.from(), wanted.to()) != null) { wanted = readStep(steps.body.get(step - 1)); } move(wanted);'}
  - id: targets-skips-rank-ten
    requirement: targets
    what: 'targets never lists a point on rank 10.'
    edits:
      - {find: 'row2 < 10;', with: 'row2 < 9;'}
  - id: check-red-only
    requirement: in-check
    what: 'inCheck always looks at Red''s general.'
    edits:
      - {find: 'king.isRed() == redTurn', with: 'king.isRed()'}
  - id: undo-only-once
    requirement: undo
    what: 'Only one move can be taken back.'
    edits:
      - {find: 'MoveRecord last = history.pop();', with: 'MoveRecord last = history.pop(); history.clear();'}
  - id: machine-avoids-captures
    requirement: greedy
    what: 'The machine counts a capture as a loss, so it leaves free pieces alone.'
    edits:
      - {find: 'm.taken.value();', with: '-m.taken.value();'}
  - id: soldier-diagonal-step
    requirement: soldier
    what: 'The soldier may also step diagonally forwards.'
    edits:
      - {find: 'forward == 1 && sideways == 0', with: 'forward == 1 && Math.abs(c2 - c1) <= 1'}
  - id: cannon-no-screen-needed
    requirement: cannon
    what: 'The cannon also captures with no screen, like a chariot.'
    edits:
      - {find: 'if (board[r2][c2] == null) {', with: 'if (board[r2][c2] == null || screens == 0) {'}
