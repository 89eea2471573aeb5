faults:
  - id: black-cannons-one-rank-back
    requirement: opening
    what: 'Black''s cannons start on rank 9 instead of rank 8.'
    edits:
      - {find: "placeRow(fresh, 7, \".N.....N.\");", with: "placeRow(fresh, 8, \".N.....N.\");"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'A new game leaves the turn as it was, so Black starts if Black was to move before.'
    edits:
      - {find: "startFrom(fresh, true);", with: "startFrom(fresh, redTurn);"}
  - id: last-mover-compared-by-identity
    requirement: loading
    what: 'The last mover is compared with ==, so every loaded board has Black to move.'
    edits:
      - {find: "redToPlay = \"BLACK\".equals(lastMover);", with: "redToPlay = lastMover == \"BLACK\";"}
  - id: black-amounts-unchecked
    requirement: refusing
    what: 'Only Red''s pieces are counted, so a board with too many black pieces or no black general is accepted.'
    edits:
      - {find: "        checkAmounts(true);\n        checkAmounts(false);", with: "        checkAmounts(true);"}
  - id: short-row-line-from-body
    requirement: refusing
    what: 'The line given for a short row is counted from the start of the body, not of the file.'
    edits:
      - {find: "int number = file.lineNumbers.get(i);", with: "int number = i + 1;"}
  - id: saved-river-one-line-late
    requirement: saving
    what: 'The saved file has the river between ranks 5 and 4.'
    edits:
      - {find: "if (line == 5) {", with: "if (line == 4) {"}
  - id: general-steps-diagonally
    requirement: general
    what: 'The general may also step diagonally inside its palace.'
    edits:
      - {find: "int distance = Math.abs(r2 - r1) + Math.abs(c2 - c1);", with: "int distance = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));"}
  - id: black-general-flies-through
    requirement: general
    what: 'The loop between the generals only runs upwards, so Black''s general flies through pieces in the way.'
    edits:
      - {find: "return fileIsOpen(board, c1, Math.min(r1, r2), Math.max(r1, r2));", with: "return fileIsOpen(board, c1, r1, r2);"}
  - id: advisor-palace-too-tall
    requirement: advisor
    what: 'Red''s advisor may step out of the palace onto rank 4.'
    edits:
      - {find: "r2 <= firstRow + 2;", with: "r2 <= firstRow + 3;"}
  - id: black-elephant-off-the-bank
    requirement: elephant
    what: 'Black''s elephant cannot reach rank 6, on its own bank of the river.'
    edits:
      - {find: "if (!red && r2 < 5) {", with: "if (!red && r2 <= 5) {"}
  - id: horse-sideways-leg-diagonal
    requirement: horse
    what: 'On a mainly sideways move the horse looks for its leg on the diagonal point instead of the point beside it.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-passes-leftwards
    requirement: chariot
    what: 'A chariot moving towards file a passes over pieces.'
    edits:
      - {find: "for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++) {", with: "for (int x = c1 + 1; x < c2; x++) {"}
  - id: cannon-over-many-screens
    requirement: cannon
    what: 'The cannon captures over two or more screens as well as over one.'
    edits:
      - {find: "return screens == 1;", with: "return screens >= 1;"}
  - id: soldier-back-after-river
    requirement: soldier
    what: 'A soldier that has crossed the river may step in any direction, backwards too.'
    edits:
      - {find: "return crossed && forward == 0 && sideways == 1;", with: "return crossed && Math.abs(forward) + sideways == 1;"}
  - id: own-piece-wrong-error
    requirement: turns
    what: 'A move onto one of the mover''s own pieces is refused with INVALID_MOVE_PATTERN instead of INVALID_TO_POSITION.'
    edits:
      - {find: "return MoveError.INVALID_TO_POSITION;", with: "return MoveError.INVALID_MOVE_PATTERN;"}
  - id: black-steps-not-mirrored
    requirement: move-files
    what: 'In a move file Black''s X is counted from file i, as Red''s is.'
    edits:
      - {find: "square(10 - y, x - 1);", with: "square(10 - y, 9 - x);"}
  - id: skipped-step-loses-turn
    requirement: move-files
    what: 'A skipped step hands the turn to the other side.'
    edits:
      - {find: "skipped.add(new SkippedMove(step, refused.error()));", with: "skipped.add(new SkippedMove(step, refused.error()));\n                redTurn = !redTurn;"}
  - id: moves-after-win
    requirement: ending
    what: 'Moves are still accepted after a general has been captured.'
    edits:
      - {find: "        if (winner != null) return MoveError.GAME_OVER;\n", with: ""}
  - id: targets-miss-rank-ten
    requirement: targets
    what: 'The possible moves never include a point on rank 10.'
    edits:
      - {find: "for (int row2 = 0; row2 < 10; row2++) {", with: "for (int row2 = 0; row2 < 9; row2++) {"}
  - id: check-ignores-facing-generals
    requirement: in-check
    what: 'The check warning does not count the other general as an attacker on an open file.'
    edits:
      - {find: "if (attacker == null || attacker.isRed() == defender) {", with: "if (attacker == null || attacker instanceof General || attacker.isRed() == defender) {"}
  - id: undo-keeps-winner
    requirement: undo
    what: 'Taking back the winning move leaves the game won.'
    edits:
      - {find: "        if (last.taken instanceof General) {\n            winner = null;\n        }\n", with: ""}
  - id: machine-sees-only-own-move
    requirement: search
    what: 'The machine looks only at its own next move, so it misses threats and wins in two.'
    edits:
      - {find: "private static final int DEPTH = 3;", with: "private static final int DEPTH = 1;"}
