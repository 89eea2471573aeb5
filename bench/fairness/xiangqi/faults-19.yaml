faults:
- id: black-cannon-one-file-off
  requirement: opening
  what: A miscounted dot puts Black's second cannon on g8 instead of h8.
  edits:
  - find: '".N.....N."'
    with: '".N....N.."'
- id: new-game-keeps-turn
  requirement: restart
  what: newGame() does not reset the turn, so Black starts if Black was to move before.
  edits:
  - find: startFrom(fresh, true);
    with: startFrom(fresh, redTurn);
- id: space-before-comment-kept
  requirement: loading
  what: Lines are trimmed before the comment is cut off, so a board row followed by a comment keeps its space and is refused as too wide.
  edits:
  - find: String line = lines[i];
    with: String line = lines[i].trim();
  - find: line = line.trim();
    with: ''
- id: short-row-line-counts-body
  requirement: refusing
  what: A short row is reported by its place in the body instead of its line in the file.
  edits:
  - find: int number = file.lineNumbers.get(i);
    with: int number = i + 1;
- id: cannons-not-counted
  requirement: refusing
  what: The cannon is missing from the pieces that are counted, so a board with three cannons of one side is accepted.
  edits:
  - find: '"aehcn"'
    with: '"aehc"'
- id: last-mover-from-history
  requirement: saving
  what: save() takes the last mover from the move history, so a board just loaded with Black to play is saved with Red to play.
  edits:
  - find: return BoardFile.write(board, redTurn);
    with: return BoardFile.write(board, history.isEmpty() || !history.peek().moved.isRed());
- id: black-general-flies-through
  requirement: general
  what: The scan between the generals only counts upwards, so Black's general flies through any pieces.
  edits:
  - find: fileIsOpen(board, c1, Math.min(r1, r2), Math.max(r1, r2))
    with: fileIsOpen(board, c1, r1, r2)
- id: advisor-palace-four-ranks
  requirement: advisor
  what: The palace's upper bound is one too high, so Red's advisor can step from rank 3 out to e4.
  edits:
  - find: r2 <= firstRow + 2
    with: r2 <= firstRow + 3
- id: black-elephant-shuns-bank
  requirement: elephant
  what: Black's river test is off by one, so its elephant cannot reach rank 6 on its own bank.
  edits:
  - find: if (!red && r2 < 5) {
    with: if (!red && r2 <= 5) {
- id: sideways-leg-on-target-rank
  requirement: horse
  what: For a move of two files the leg is looked for on the target's rank, so the real leg does not block and a diagonal neighbour does.
  edits:
  - find: leg = board[r1][c1 + dc / 2];
    with: leg = board[r2][c1 + dc / 2];
- id: chariot-passes-towards-a
  requirement: chariot
  what: The scan along a rank only counts upwards, so a chariot passes pieces when it moves towards file a.
  edits:
  - find: for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++) {
    with: for (int x = c1 + 1; x < c2; x++) {
- id: cannon-hops-to-empty-point
  requirement: cannon
  what: The cannon may jump one screen even when it captures nothing.
  edits:
  - find: return screens == 0;
    with: return screens <= 1;
- id: crossed-soldier-retreats
  requirement: soldier
  what: Across the river any single step is allowed, so the soldier may also move backwards.
  edits:
  - find: return crossed && forward == 0 && sideways == 1;
    with: return crossed && Math.abs(forward) + sideways == 1;
- id: first-point-not-range-checked
  requirement: turns
  what: Only the second point is tested against the board, so a move from off the board crashes instead of giving POSITION_OUT_OF_RANGE.
  edits:
  - find: if (!onBoard(from) || !onBoard(to)) {
    with: if (!onBoard(to)) {
- id: black-x-from-reds-right
  requirement: move-files
  what: Only Y is turned round for Black, so Black's steps are played on the mirrored files.
  edits:
  - find: square(10 - y, x - 1)
    with: square(10 - y, 9 - x)
- id: skipped-step-passes-turn
  requirement: move-files
  what: play() hands the turn over after a skipped step, although the same side should still be to move.
  edits:
  - find: skipped.add(new SkippedMove(step, refused.error()));
    with: "skipped.add(new SkippedMove(step, refused.error()));\n                redTurn = !redTurn;"
- id: play-goes-on-after-win
  requirement: ending
  what: Moves are not tested for the end of the game, so they are still accepted after a general is captured.
  edits:
  - find: if (winner != null) return MoveError.GAME_OVER;
    with: ''
- id: targets-miss-rank-ten
  requirement: targets
  what: targets() scans nine ranks, so it never lists a point on rank 10.
  edits:
  - find: row2 < 10
    with: row2 < 9
- id: facing-general-no-check
  requirement: in-check
  what: inCheck() leaves the other general out of the attackers, so facing generals give no warning.
  edits:
  - find: if (attacker == null || attacker.isRed() == defender) {
    with: if (attacker == null || attacker instanceof General || attacker.isRed() == defender) {
- id: undo-keeps-winner
  requirement: undo
  what: Taking back the winning move restores the general but leaves the game won.
  edits:
  - find: "        if (last.taken instanceof General) {\n            winner = null;\n        }\n"
    with: ''
- id: machine-takes-own-pieces
  requirement: machine
  what: The machine lists moves onto its own pieces as captures, so it chooses moves that move() refuses.
  edits:
  - find: "                    if (victim != null && victim.isRed() == red) {\n                        continue;\n                    }\n"
    with: "                    if (victim == own) {\n                        continue;\n                    }\n"
- id: search-stops-at-reply
  requirement: search
  what: The search looks only at its move and the reply, so it misses wins in two of its own moves.
  edits:
  - find: DEPTH = 3;
    with: DEPTH = 2;
