faults:
  - id: black-soldiers-start-red
    requirement: opening
    what: 'The soldiers on rank 7 start as Red''s.'
    edits:
      - {find: '"S.S.S.S.S"', with: '"s.s.s.s.s"'}
  - id: restart-keeps-winner
    requirement: restart
    what: 'A newGame after a win is still a finished game.'
    edits:
      - {find: 'startFrom(fresh, true);', with: 'board = fresh; redTurn = true; history.clear();'}
  - id: load-keeps-old-pieces
    requirement: loading
    what: 'load does not clear the board, so old pieces stay on the points that the file leaves empty.'
    edits:
      - {find: 'startFrom(loaded.pieces, loaded.redToPlay);', with: 'for (int r = 0; r < 10; r++) { for (int c = 0; c < 9; c++) { if (loaded.pieces[r][c] != null) board[r][c] = loaded.pieces[r][c]; } } startFrom(board, loaded.redToPlay);'}
  - id: unknown-key-refused
    requirement: loading
    what: 'A board file with a header key other than LAST_MOVER is refused.'
    edits:
      - {find: 'if (!file.hasBody ||', with: 'if (!file.hasBody || file.header.size() != 1 ||'}
  - id: missing-general-accepted
    requirement: refusing
    what: 'A board that lacks a general is accepted.'
    edits:
      - {find: 'count(''g'', side) != 1', with: 'count(''g'', side) > 1'}
  - id: save-river-low
    requirement: saving
    what: 'save writes the river between ranks 5 and 4.'
    edits:
      - {find: 'line == 5', with: 'line == 4'}
  - id: black-flies-through-pieces
    requirement: general
    what: 'The flying general''s path is only scanned upwards, so nothing stops Black''s.'
    edits:
      - {find: 'fileIsOpen(board, c1, Math.min(r1, r2), Math.max(r1, r2))', with: 'fileIsOpen(board, c1, r1, r2)'}
  - id: red-general-short-of-rank-three
    requirement: general
    what: 'Red''s general cannot reach rank 3.'
    edits:
      - {find: 'red ? r2 <= 2', with: 'red ? r2 < 2'}
  - id: advisor-long-diagonal
    requirement: advisor
    what: 'The advisor may also move two points diagonally, from corner to corner of its palace.'
    edits:
      - {find: 'up != 1 || across != 1', with: 'up != across'}
  - id: elephant-eye-enemy-only
    requirement: elephant
    what: 'A piece of the elephant''s own side on its eye does not block it.'
    edits:
      - {find: 'return eye == null;', with: 'return eye == null || eye.isRed() == red;'}
  - id: elephant-either-distance
    requirement: elephant
    what: 'The elephant may make any move that spans two ranks or two files.'
    edits:
      - {find: 'Math.abs(r2 - r1) != 2 || Math.abs(c2 - c1) != 2', with: 'Math.abs(r2 - r1) != 2 && Math.abs(c2 - c1) != 2'}
  - id: horse-three-straight
    requirement: horse
    what: 'The horse tests only that its two distances add up to three, so it may also move three points along a line.'
    edits:
      - {find: 'Math.abs(dr) == 2 && Math.abs(dc) == 1', with: 'Math.abs(dr) + Math.abs(dc) == 3 && Math.abs(dr) > Math.abs(dc)'}
      - {find: 'Math.abs(dr) == 1 && Math.abs(dc) == 2', with: 'Math.abs(dr) + Math.abs(dc) == 3'}
  - id: chariot-no-capture-rightwards
    requirement: chariot
    what: 'The scan along a rank includes the last point, so the chariot cannot capture towards file i.'
    edits:
      - {find: 'int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++', with: 'int x = Math.min(c1, c2) + 1; c2 > c1 ? x <= c2 : x < c1; x++'}
  - id: soldier-slides-sideways
    requirement: soldier
    what: 'Across the river the soldier may move any distance sideways.'
    edits:
      - {find: 'forward == 0 && sideways == 1', with: 'forward == 0 && sideways >= 1'}
  - id: black-soldier-uses-red-river
    requirement: soldier
    what: 'Black''s soldier uses Red''s river test, so it moves sideways before crossing and not after.'
    edits:
      - {find: 'red ? r1 >= 5 : r1 <= 4', with: 'r1 >= 5'}
  - id: captures-own-piece
    requirement: turns
    what: 'A piece may capture a piece of its own side.'
    edits:
      - {find: 'target != null && target.isRed() == mover.isRed()', with: 'target == mover'}
  - id: rank-zero-crash
    requirement: turns
    what: 'A move from or to rank 0 throws ArrayIndexOutOfBoundsException.'
    edits:
      - {find: 's.rank() >= 1', with: 's.rank() >= 0'}
  - id: enemy-piece-wrong-error
    requirement: turns
    what: 'A move of the other side''s piece is refused as INVALID_MOVE_PATTERN.'
    edits:
      - {find: 'return MoveError.INVALID_FROM_POSITION;', with: 'return mover == null ? MoveError.INVALID_FROM_POSITION : MoveError.INVALID_MOVE_PATTERN;'}
  - id: loser-named-winner
    requirement: ending
    what: 'The side whose general is captured is named the winner.'
    edits:
      - {find: 'winner = moving.isRed() ?', with: 'winner = captured.isRed() ?'}
  - id: targets-either-side
    requirement: targets
    what: 'targets also lists the moves of a piece whose side is not to move.'
    edits:
      - {find: 'Set<Square> points = new HashSet<>();', with: 'Set<Square> points = new HashSet<>(); boolean realTurn = redTurn; if (onBoard(from) && at(from) != null) redTurn = at(from).isRed();'}
      - {find: 'return points;', with: 'redTurn = realTurn; return points;'}
  - id: targets-own-pieces
    requirement: targets
    what: 'targets also lists points that hold the mover''s own pieces, where the piece''s pattern reaches them.'
    edits:
      - {find: 'findError(from, candidate) == null', with: 'findError(from, candidate) == null || (findError(from, candidate) == MoveError.INVALID_TO_POSITION && !candidate.equals(from) && at(from).canMoveTo(board, from.rank() - 1, from.file() - ''a'', row2, col2))'}
  - id: undo-reaches-old-game
    requirement: undo
    what: 'The list of moves is never cleared, so undo after newGame takes back a move of the game before.'
    edits:
      - {find: 'history.clear();', with: ''}
