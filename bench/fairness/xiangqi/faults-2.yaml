faults:
  - id: red-soldier-missing
    requirement: opening
    what: 'Red''s soldier on i4 is missing from the opening position.'
    edits:
      - {find: '"s.s.s.s.s"', with: '"s.s.s.s"'}
  - id: black-starts
    requirement: first-turn
    what: 'A new game starts with Black to move.'
    edits:
      - {find: 'startFrom(fresh, true);', with: 'startFrom(fresh, false);'}
  - id: load-keeps-winner
    requirement: loading
    what: 'A board loaded after a win still counts as a finished game.'
    edits:
      - {find: 'startFrom(loaded.pieces, loaded.redToPlay);', with: 'board = loaded.pieces; redTurn = loaded.redToPlay; history.clear();'}
  - id: short-row-line-in-body
    requirement: refusing
    what: 'A short row''s line is counted from the start of the body, not of the file.'
    edits:
      - {find: 'int number = file.lineNumbers.get(i);', with: 'int number = i + 1;'}
  - id: save-names-next-side
    requirement: saving
    what: 'save writes the side to move as LAST_MOVER.'
    edits:
      - {find: 'redNext ? "BLACK" : "RED"', with: 'redNext ? "RED" : "BLACK"'}
  - id: flying-past-enemies
    requirement: general
    what: 'Only the mover''s own pieces stop the flying general.'
    edits:
      - {find: 'board[k][file] != null', with: 'board[k][file] != null && board[k][file].isRed() == red'}
  - id: black-general-palace-deep
    requirement: general
    what: 'Black''s general may step out of the palace onto rank 7.'
    edits:
      - {find: 'r2 >= 7', with: 'r2 >= 6'}
  - id: advisor-straight-step
    requirement: advisor
    what: 'The advisor may also step along a line.'
    edits:
      - {find: 'up != 1 || across != 1', with: 'up > 1 || across > 1'}
  - id: elephant-no-eye
    requirement: elephant
    what: 'Nothing blocks the elephant.'
    edits:
      - {find: 'return eye == null;', with: 'return true;'}
  - id: red-elephant-short-of-bank
    requirement: elephant
    what: 'Red''s elephant cannot reach rank 5, its own river bank.'
    edits:
      - {find: 'red && r2 > 4', with: 'red && r2 >= 4'}
  - id: horse-left-leg-wrong
    requirement: horse
    what: 'For a move two files to the left, the horse looks for its leg on the right, and crashes on file i.'
    edits:
      - {find: 'board[r1][c1 + dc / 2]', with: 'board[r1][c1 + 1]'}
  - id: chariot-skips-last-point
    requirement: chariot
    what: 'Along a file, the chariot overlooks a piece just below the upper end of its move.'
    edits:
      - {find: 'y < Math.max(r1, r2);', with: 'y < Math.max(r1, r2) - 1;'}
  - id: cannon-ignores-own-pieces
    requirement: cannon
    what: 'The cannon counts only enemy pieces as screens or obstacles.'
    edits:
      - {find: 'between != null', with: 'between != null && between.isRed() != red'}
  - id: black-soldier-sideways-late
    requirement: soldier
    what: 'Black''s soldier cannot move sideways on rank 5, just across the river.'
    edits:
      - {find: 'r1 <= 4', with: 'r1 < 4'}
  - id: either-side-moves
    requirement: turns
    what: 'A piece of either side may be moved at any time.'
    edits:
      - {find: 'mover == null || mover.isRed() != redTurn', with: 'mover == null'}
  - id: own-piece-wrong-error
    requirement: turns
    what: 'A move onto one''s own piece is refused as INVALID_MOVE_PATTERN.'
    edits:
      - {find: 'return MoveError.INVALID_TO_POSITION;', with: 'return MoveError.INVALID_MOVE_PATTERN;'}
  - id: red-always-wins
    requirement: ending
    what: 'Red is named the winner whichever general is captured.'
    edits:
      - {find: 'moving.isRed() ? Status.RED_WINS : Status.BLACK_WINS', with: 'Status.RED_WINS'}
  - id: black-steps-not-mirrored
    requirement: move-files
    what: 'Black''s X is counted from Red''s right hand.'
    edits:
      - {find: 'square(10 - y, x - 1)', with: 'square(10 - y, 9 - x)'}
  - id: check-misses-flying-general
    requirement: in-check
    what: 'inCheck does not count the facing general as an attacker.'
    edits:
      - {find: 'attacker == null ||', with: 'attacker == null || attacker instanceof General ||'}
  - id: undo-keeps-winner
    requirement: undo
    what: 'The game stays over after the winning move is taken back.'
    edits:
      - {find: 'last.taken instanceof General', with: 'false'}
  - id: machine-always-red
    requirement: machine
    what: 'chooseMove picks a move for Red even when Black is to move.'
    edits:
      - {find: '.choose(redTurn)', with: '.choose(true)'}
  - id: targets-stub
    requirement: targets
    what: 'targets throws UnsupportedOperationException.'
    edits:
      - {find: 'return points;', with: 'throw new UnsupportedOperationException("targets");'}
