faults:
  - id: black-cannons-one-rank-back
    requirement: opening
    what: 'Black''s cannons start on rank 9 instead of rank 8.'
    edits:
      - {find: 'placeRow(fresh, 7,', with: 'placeRow(fresh, 8,'}
  - id: black-starts
    requirement: first-turn
    what: 'A new game gives the first move to Black.'
    edits:
      - {find: 'startFrom(fresh, true);', with: 'startFrom(fresh, false);'}
  - id: new-game-reuses-grid
    requirement: restart
    what: 'newGame writes the opening rows into the old grid, so pieces on ranks 2, 5, 6 and 9 stay.'
    edits:
      - {find: 'Piece[][] fresh = new Piece[10][9];', with: 'Piece[][] fresh = board;'}
  - id: comment-only-at-line-start
    requirement: loading
    what: 'A comment that follows other text is kept, so a valid board with one is refused.'
    edits:
      - {find: 'if (hash >= 0) {', with: 'if (hash == 0) {'}
  - id: cannons-not-counted
    requirement: refusing
    what: 'A board with three cannons of one side is accepted.'
    edits:
      - {find: '"aehcn"', with: '"aehc"'}
  - id: short-row-line-from-body
    requirement: refusing
    what: 'A short row''s line is counted from the top of the board, not of the file.'
    edits:
      - {find: 'int number = file.lineNumbers.get(i);', with: 'int number = i + 1;'}
  - id: saves-side-to-move
    requirement: saving
    what: 'save writes the side to play as LAST_MOVER.'
    edits:
      - {find: 'redNext ? "BLACK" : "RED"', with: 'redNext ? "RED" : "BLACK"'}
  - id: general-steps-diagonally
    requirement: general
    what: 'The general also steps diagonally, like a chess king.'
    edits:
      - {find: 'int distance = Math.abs(r2 - r1) + Math.abs(c2 - c1);', with: 'int distance = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));'}
  - id: black-flies-through-pieces
    requirement: general
    what: 'The scan between the generals assumes that the mover is lower, so Black''s general flies through pieces.'
    edits:
      - {find: 'fileIsOpen(board, c1, Math.min(r1, r2), Math.max(r1, r2))', with: 'fileIsOpen(board, c1, r1, r2)'}
  - id: advisor-palace-tests-origin-file
    requirement: advisor
    what: 'The palace''s files are tested on the starting point, so an advisor can step out to file c or g.'
    edits:
      - {find: 'boolean palaceFile = c2 >= 3 && c2 <= 5;', with: 'boolean palaceFile = c1 >= 3 && c1 <= 5;'}
  - id: black-elephant-misses-bank
    requirement: elephant
    what: 'Black''s elephant cannot reach rank 6, on its own bank.'
    edits:
      - {find: 'if (!red && r2 < 5) {', with: 'if (!red && r2 <= 5) {'}
  - id: horse-sideways-leg-diagonal
    requirement: horse
    what: 'On a mostly sideways move the leg is looked for on the destination rank.'
    edits:
      - {find: 'leg = board[r1][c1 + dc / 2];', with: 'leg = board[r2][c1 + dc / 2];'}
  - id: chariot-passes-leftwards
    requirement: chariot
    what: 'The chariot passes pieces when it moves towards file a.'
    edits:
      - {find: 'for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++) {', with: 'for (int x = c1 + 1; x < c2; x++) {'}
  - id: cannon-many-screens
    requirement: cannon
    what: 'The cannon captures over two or more screens.'
    edits:
      - {find: 'return screens == 1;', with: 'return screens >= 1;'}
  - id: crossed-soldier-retreats-diagonally
    requirement: soldier
    what: 'The sideways step does not test the rank, so a soldier across the river may change rank freely with it.'
    edits:
      - {find: 'return crossed && forward == 0 && sideways == 1;', with: 'return crossed && sideways == 1;'}
  - id: own-target-wrong-error
    requirement: turns
    what: 'A move onto the mover''s own piece gives INVALID_MOVE_PATTERN.'
    edits:
      - {find: 'return MoveError.INVALID_TO_POSITION;', with: 'return MoveError.INVALID_MOVE_PATTERN;'}
  - id: black-x-not-mirrored
    requirement: move-files
    what: 'Black''s X is counted from file i, as Red''s is.'
    edits:
      - {find: 'square(10 - y, x - 1)', with: 'square(10 - y, 9 - x)'}
  - id: moves-after-win
    requirement: ending
    what: 'Moves are still accepted after a general has been captured.'
    edits:
      - {find: "        if (winner != null) return MoveError.GAME_OVER;\n", with: ''}
  - id: targets-miss-rank-ten
    requirement: targets
    what: 'targets never lists a point of rank 10.'
    edits:
      - {find: 'row2 < 10', with: 'row2 < 9'}
  - id: check-ignores-facing-general
    requirement: in-check
    what: 'inCheck does not count the other general as an attacker.'
    edits:
      - {find: 'if (attacker == null || attacker.isRed() == defender) {', with: 'if (attacker == null || attacker instanceof General || attacker.isRed() == defender) {'}
  - id: undo-keeps-winner
    requirement: undo
    what: 'Undoing the winning move leaves the game over.'
    edits:
      - {find: "        if (last.taken instanceof General) {\n            winner = null;\n        }\n", with: ''}
  - id: machine-always-black
    requirement: machine
    what: 'chooseMove always picks a move for Black.'
    edits:
      - {find: '.choose(redTurn)', with: '.choose(false)'}
