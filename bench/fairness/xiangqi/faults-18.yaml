faults:
- id: black-cannons-on-rank-nine
  requirement: opening
  what: Black's cannons are placed one row too far back, so they start on b9 and h9.
  edits:
  - find: placeRow(fresh, 7, ".N.....N.");
    with: placeRow(fresh, 8, ".N.....N.");
- id: new-game-keeps-turn
  requirement: restart
  what: newGame() does not reset the turn, so Black starts if Black was to move in the game before.
  edits:
  - find: startFrom(fresh, true);
    with: startFrom(fresh, redTurn);
- id: load-keeps-winner
  requirement: loading
  what: Only newGame() clears the winner, so a board loaded after a win is still reported as won and refuses every move.
  edits:
  - find: "        winner = null;\n        history.clear();"
    with: '        history.clear();'
  - find: startFrom(fresh, true);
    with: "winner = null;\n        startFrom(fresh, true);"
- id: cannons-not-counted
  requirement: refusing
  what: The cannon is missing from the list of counted pieces, so a board with three cannons of one side is accepted.
  edits:
  - find: '"aehcn".toCharArray()'
    with: '"aehc".toCharArray()'
- id: short-row-line-counts-body
  requirement: refusing
  what: A short row is reported with its number within the body instead of its line in the file.
  edits:
  - find: int number = file.lineNumbers.get(i);
    with: int number = i + 1;
- id: save-names-side-to-move
  requirement: saving
  what: save() writes the side to move as LAST_MOVER instead of the side that has just moved.
  edits:
  - find: 'redNext ? "BLACK" : "RED"'
    with: 'redNext ? "RED" : "BLACK"'
- id: flying-general-passes-own-pieces
  requirement: general
  what: Only enemy pieces stop the flying general, so it captures through pieces of its own side.
  edits:
  - find: if (board[k][file] != null) {
    with: if (board[k][file] != null && board[k][file].isRed() != red) {
- id: advisor-palace-tests-start-file
  requirement: advisor
  what: The palace's files are tested on the starting point, so an advisor can step out sideways to file c or g.
  edits:
  - find: boolean palaceFile = c2 >= 3 && c2 <= 5;
    with: boolean palaceFile = c1 >= 3 && c1 <= 5;
- id: black-elephant-stops-short-of-bank
  requirement: elephant
  what: Black's river limit is off by one, so its elephants cannot reach c6 or g6 on their own bank.
  edits:
  - find: if (!red && r2 < 5) {
    with: if (!red && r2 <= 5) {
- id: horse-sideways-leg-on-target-rank
  requirement: horse
  what: For a wide move the leg is looked up on the target's rank, so the diagonal neighbour blocks the horse and the real leg does not.
  edits:
  - find: leg = board[r1][c1 + dc / 2];
    with: leg = board[r2][c1 + dc / 2];
- id: chariot-unblocked-leftwards
  requirement: chariot
  what: The loop along a rank only counts upwards, so a chariot moving towards file a passes pieces.
  edits:
  - find: for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++) {
    with: for (int x = c1 + 1; x < c2; x++) {
- id: cannon-takes-over-many-screens
  requirement: cannon
  what: The cannon needs at least one screen instead of exactly one, so it captures over two or more pieces.
  edits:
  - find: return screens == 1;
    with: return screens >= 1;
- id: cannon-jumps-onto-empty-point
  requirement: cannon
  what: The cannon may jump one screen without capturing, and land on an empty point.
  edits:
  - find: return screens == 0;
    with: return screens <= 1;
- id: black-soldier-crosses-early
  requirement: soldier
  what: Red's river number is reused for Black, so a black soldier on rank 6 moves sideways before it has crossed.
  edits:
  - find: 'red ? r1 >= 5 : r1 <= 4'
    with: 'red ? r1 >= 5 : r1 <= 5'
- id: own-piece-gives-pattern-error
  requirement: turns
  what: A move onto the mover's own piece is refused with INVALID_MOVE_PATTERN instead of INVALID_TO_POSITION.
  edits:
  - find: return MoveError.INVALID_TO_POSITION;
    with: return MoveError.INVALID_MOVE_PATTERN;
- id: black-steps-x-not-mirrored
  requirement: move-files
  what: Black's X is counted from file i like Red's, so Black's steps are played on the mirrored file.
  edits:
  - find: square(10 - y, x - 1)
    with: square(10 - y, 9 - x)
- id: play-goes-on-after-win
  requirement: ending
  what: Moves are not refused once a general has been captured, so pieces still move after the win.
  edits:
  - find: '        if (winner != null) return MoveError.GAME_OVER;

      '
    with: ''
- id: targets-miss-rank-ten
  requirement: targets
  what: targets() loops over nine rows instead of ten, so it never lists a point on rank 10.
  edits:
  - find: row2 < 10
    with: row2 < 9
- id: check-ignores-flying-general
  requirement: in-check
  what: inCheck() skips the enemy general as an attacker, so generals facing on an open file give no warning.
  edits:
  - find: if (attacker == null || attacker.isRed() == defender) {
    with: if (attacker == null || attacker instanceof General || attacker.isRed() == defender) {
- id: undo-keeps-winner
  requirement: undo
  what: undo() puts a captured general back but does not clear the winner, so the game stays over.
  edits:
  - find: "        if (last.taken instanceof General) {\n            winner = null;\n        }\n"
    with: ''
- id: machine-always-plays-red
  requirement: machine
  what: chooseMove() always searches for Red, so on Black's turn it returns a move of a red piece.
  edits:
  - find: new Machine(board).choose(redTurn)
    with: new Machine(board).choose(true)
- id: search-stops-after-reply
  requirement: search
  what: The search looks only at its move and the reply, so it misses wins in two of its own moves.
  edits:
  - find: DEPTH = 3;
    with: DEPTH = 2;
