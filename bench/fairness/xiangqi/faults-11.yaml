faults:
  - id: black-horse-elephant-swapped
    requirement: opening
    what: 'Black''s horses and elephants start on each other''s points.'
    edits:
      - {find: "\"CHEAGAEHC\"", with: "\"CEHAGAHEC\""}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame() keeps the side to move, so Black starts if it was to move in the game before.'
    edits:
      - {find: "startFrom(fresh, true);", with: "startFrom(fresh, redTurn);"}
  - id: trailing-comment-kept
    requirement: loading
    what: 'Only whole-line comments are removed, so a board with a comment after a row or a header value is refused.'
    edits:
      - {find: "if (hash >= 0) {", with: "if (hash == 0) {"}
  - id: last-mover-plays-again
    requirement: loading
    what: 'After a load the side named in LAST_MOVER is to play, and not the other side.'
    edits:
      - {find: "redToPlay = \"BLACK\".equals(lastMover);", with: "redToPlay = \"RED\".equals(lastMover);"}
  - id: cannons-not-counted
    requirement: refusing
    what: 'A board on which a side has three cannons is accepted.'
    edits:
      - {find: "\"aehcn\".toCharArray()", with: "\"aehc\".toCharArray()"}
  - id: short-row-line-in-body
    requirement: refusing
    what: 'A short row is reported by its number within the body and not by its line in the file.'
    edits:
      - {find: "int number = file.lineNumbers.get(i);", with: "int number = i + 1;"}
  - id: save-river-one-line-late
    requirement: saving
    what: 'save() writes the river below rank 5 and not between ranks 6 and 5.'
    edits:
      - {find: "if (line == 5) {", with: "if (line == 4) {"}
  - id: general-steps-diagonally
    requirement: general
    what: 'The general may also step diagonally inside its palace, like a chess king.'
    edits:
      - {find: "int distance = Math.abs(r2 - r1) + Math.abs(c2 - c1);", with: "int distance = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));"}
  - id: flying-general-unsorted-ends
    requirement: general
    what: 'Black''s general flies over pieces to capture Red''s, because the loop over the file only runs upwards.'
    edits:
      - {find: "fileIsOpen(board, c1, Math.min(r1, r2), Math.max(r1, r2))", with: "fileIsOpen(board, c1, r1, r2)"}
  - id: advisor-palace-four-ranks
    requirement: advisor
    what: 'Red''s advisor may leave the palace onto rank 4.'
    edits:
      - {find: "r2 <= firstRow + 2;", with: "r2 <= firstRow + 3;"}
  - id: black-elephant-short-of-bank
    requirement: elephant
    what: 'Black''s elephant cannot move to rank 6, its own bank of the river.'
    edits:
      - {find: "if (!red && r2 < 5) {", with: "if (!red && r2 <= 5) {"}
  - id: horse-sideways-leg-diagonal
    requirement: horse
    what: 'On a move of two files the horse is blocked by the diagonal neighbour and not by the piece on its leg.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-passes-leftwards
    requirement: chariot
    what: 'The chariot passes pieces when it moves along a rank towards file a.'
    edits:
      - {find: "for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++) {", with: "for (int x = c1 + 1; x < c2; x++) {"}
  - id: cannon-many-screens
    requirement: cannon
    what: 'The cannon captures over two or more screens.'
    edits:
      - {find: "return screens == 1;", with: "return screens >= 1;"}
  - id: soldier-sideways-any-distance
    requirement: soldier
    what: 'A soldier that has crossed the river may move any distance sideways.'
    edits:
      - {find: "return crossed && forward == 0 && sideways == 1;", with: "return crossed && forward == 0 && sideways >= 1;"}
  - id: rank-eleven-crashes
    requirement: turns
    what: 'A move to or from rank 11 crashes with an index error and is not refused with POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "s.rank() <= 10;", with: "s.rank() <= 11;"}
  - id: black-x-not-mirrored
    requirement: move-files
    what: 'Black''s X in a move file is counted from file i, like Red''s.'
    edits:
      - {find: "square(10 - y, x - 1)", with: "square(10 - y, 9 - x)"}
  - id: moves-after-win
    requirement: ending
    what: 'Moves are still accepted after a general has been captured.'
    edits:
      - {find: "if (winner != null) return MoveError.GAME_OVER;", with: ""}
  - id: targets-miss-rank-ten
    requirement: targets
    what: 'targets() never lists a point on rank 10.'
    edits:
      - {find: "row2 < 10;", with: "row2 < 9;"}
  - id: check-ignores-facing-general
    requirement: in-check
    what: 'inCheck() leaves the other general out of the attackers, so it is false when the generals face each other on an open file.'
    edits:
      - {find: "if (attacker == null || attacker.isRed() == defender) {", with: "if (attacker == null || attacker instanceof General || attacker.isRed() == defender) {"}
  - id: undo-keeps-winner
    requirement: undo
    what: 'Undoing the winning move puts the general back, but the game stays won.'
    edits:
      - {find: "if (last.taken instanceof General) {\n            winner = null;\n        }", with: ""}
  - id: machine-one-move-deep
    requirement: search
    what: 'The machine looks only at its own move, so it neither stops a threat to win nor finds a win in two.'
    edits:
      - {find: "int DEPTH = 3;", with: "int DEPTH = 1;"}
