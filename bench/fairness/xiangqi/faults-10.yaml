faults:
  - id: black-right-cannon-on-g
    requirement: opening
    what: 'Black''s second cannon starts on g8 instead of h8.'
    edits:
      - {find: "\".N.....N.\"", with: "\".N....N..\""}
  - id: new-game-keeps-winner
    requirement: restart
    what: 'After a won game, newGame sets up the pieces but still reports the old winner.'
    edits:
      - {find: "        winner = null;\n        history.clear();", with: "        history.clear();"}
      - {find: "startFrom(loaded.pieces, loaded.redToPlay);", with: "winner = null;\n        startFrom(loaded.pieces, loaded.redToPlay);"}
  - id: only-whole-line-comments
    requirement: loading
    what: 'A comment is recognised only at the start of a line, so a valid board with a comment after a row is refused.'
    edits:
      - {find: "if (hash >= 0) {", with: "if (hash == 0) {"}
  - id: cannons-not-counted
    requirement: refusing
    what: 'A board on which a side has three cannons is accepted.'
    edits:
      - {find: "\"aehcn\"", with: "\"aehc\""}
  - id: short-row-line-ignores-header
    requirement: refusing
    what: 'The line given for a short row is counted from the start of the body, not of the file.'
    edits:
      - {find: "int number = file.lineNumbers.get(i);", with: "int number = i + 1;"}
  - id: save-names-next-mover
    requirement: saving
    what: 'save writes the side that is to move as LAST_MOVER.'
    edits:
      - {find: "redNext ? \"BLACK\" : \"RED\"", with: "redNext ? \"RED\" : \"BLACK\""}
  - id: general-steps-diagonally
    requirement: general
    what: 'The general may also step diagonally inside its palace.'
    edits:
      - {find: "int distance = Math.abs(r2 - r1) + Math.abs(c2 - c1);", with: "int distance = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));"}
  - id: advisor-palace-four-ranks
    requirement: advisor
    what: 'Red''s advisor can step out of the front of its palace onto rank 4.'
    edits:
      - {find: "r2 <= firstRow + 2", with: "r2 <= firstRow + 3"}
  - id: black-elephant-short-of-bank
    requirement: elephant
    what: 'Black''s elephant cannot reach rank 6, on its own bank of the river.'
    edits:
      - {find: "!red && r2 < 5", with: "!red && r2 <= 5"}
  - id: horse-sideways-leg-on-target-rank
    requirement: horse
    what: 'For a mostly sideways move, the horse''s leg is looked for on the rank where it lands.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-path-only-upwards
    requirement: chariot
    what: 'The chariot passes over pieces when it moves down a file.'
    edits:
      - {find: "for (int y = Math.min(r1, r2) + 1; y < Math.max(r1, r2); y++)", with: "for (int y = r1 + 1; y < r2; y++)"}
  - id: cannon-captures-without-screen
    requirement: cannon
    what: 'The cannon can also capture with no screen.'
    edits:
      - {find: "return screens == 1;", with: "return screens <= 1;"}
  - id: cannon-hops-to-empty-point
    requirement: cannon
    what: 'The cannon can jump one piece and land on an empty point.'
    edits:
      - {find: "return screens == 0;", with: "return screens < 2;"}
  - id: black-soldier-uses-red-river-test
    requirement: soldier
    what: 'Black''s soldier uses Red''s river test, so it moves sideways before the river and not after it.'
    edits:
      - {find: "boolean crossed = red ? r1 >= 5 : r1 <= 4;", with: "boolean crossed = r1 >= 5;"}
  - id: only-destination-range-checked
    requirement: turns
    what: 'A move from a point off the board crashes instead of being refused.'
    edits:
      - {find: "if (!onBoard(from) || !onBoard(to)) {", with: "if (!onBoard(to)) {"}
  - id: black-x-not-mirrored
    requirement: move-files
    what: 'Black''s steps in a move file count X from Red''s right hand.'
    edits:
      - {find: "square(10 - y, x - 1)", with: "square(10 - y, 9 - x)"}
  - id: skipped-step-loses-turn
    requirement: move-files
    what: 'After a skipped step of a move file, the turn goes to the other side.'
    edits:
      - {find: "skipped.add(new SkippedMove(step, refused.error()));", with: "skipped.add(new SkippedMove(step, refused.error()));\n                redTurn = !redTurn;"}
  - id: moves-accepted-after-win
    requirement: ending
    what: 'Moves are still accepted after a general has been captured.'
    edits:
      - {find: "        if (winner != null) return MoveError.GAME_OVER;\n", with: ""}
  - id: targets-miss-rank-ten
    requirement: targets
    what: 'targets never lists a point on rank 10.'
    edits:
      - {find: "row2 < 10", with: "row2 < 9"}
  - id: check-scan-stops-at-first-enemy
    requirement: in-check
    what: 'inCheck asks only the first enemy piece that it finds.'
    edits:
      - {find: "if (attacker.canMoveTo(board, ar, ac, row, col)) {\n                    return true;\n                }", with: "return attacker.canMoveTo(board, ar, ac, row, col);"}
  - id: undo-drops-captured-piece
    requirement: undo
    what: 'undo does not put a captured piece back.'
    edits:
      - {find: "board[last.toRow][last.toCol] = last.taken;", with: "board[last.toRow][last.toCol] = null;"}
  - id: search-one-level-short
    requirement: search
    what: 'The machine looks only at its move and the reply, so it misses wins in two.'
    edits:
      - {find: "DEPTH = 3", with: "DEPTH = 2"}
