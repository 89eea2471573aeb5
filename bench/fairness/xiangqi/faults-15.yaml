faults:
  - id: black-right-horse-elephant-swapped
    requirement: opening
    what: 'In the opening position Black has a horse on g10 and an elephant on h10, the wrong way round.'
    edits:
      - {find: '"CHEAGAEHC"', with: '"CHEAGAHEC"'}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame() called while Black is to move resets the pieces but leaves Black to move.'
    edits:
      - {find: "startFrom(fresh, true);", with: "startFrom(fresh, redTurn);"}
  - id: load-keeps-old-winner
    requirement: loading
    what: 'A board loaded after a finished game still shows the old winner and refuses every move.'
    edits:
      - {find: "startFrom(loaded.pieces, loaded.redToPlay);", with: "board = loaded.pieces;\n        redTurn = loaded.redToPlay;\n        history.clear();"}
  - id: short-row-line-assumes-three-header-lines
    requirement: refusing
    what: 'The line given for a short row is wrong when the file has extra header lines or comment lines above it.'
    edits:
      - {find: "int number = file.lineNumbers.get(i);", with: "int number = i + 4;"}
  - id: cannons-not-counted
    requirement: refusing
    what: 'A board on which a side has three or more cannons is accepted.'
    edits:
      - {find: '"aehcn".toCharArray()', with: '"aehc".toCharArray()'}
  - id: save-last-mover-from-history
    requirement: saving
    what: 'Straight after loading a board with Black to play, save() writes LAST_MOVER=BLACK, because it looks at the empty move history.'
    edits:
      - {find: "return BoardFile.write(board, redTurn);", with: "return BoardFile.write(board, history.isEmpty() || !history.peek().moved.isRed());"}
  - id: flying-general-misses-last-point
    requirement: general
    what: 'A piece directly in front of the black general does not stop the flying general.'
    edits:
      - {find: "k < high; k++", with: "k < high - 1; k++"}
  - id: advisor-palace-tests-start-file
    requirement: advisor
    what: 'The advisor can step sideways out of its palace onto file c or g, because the file it starts on is tested.'
    edits:
      - {find: "boolean palaceFile = c2 >= 3 && c2 <= 5;", with: "boolean palaceFile = c1 >= 3 && c1 <= 5;"}
  - id: black-elephant-cannot-reach-bank
    requirement: elephant
    what: 'A black elephant is refused the move to rank 6, on its own bank of the river.'
    edits:
      - {find: "if (!red && r2 < 5) {", with: "if (!red && r2 <= 5) {"}
  - id: horse-sideways-leg-on-target-rank
    requirement: horse
    what: 'On a move of two files and one rank the horse is blocked by the diagonal neighbour and not by its leg.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-jumps-towards-file-a
    requirement: chariot
    what: 'The chariot passes over pieces when it moves along a rank towards file a.'
    edits:
      - {find: "for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++) {", with: "for (int x = c1 + 1; x < c2; x++) {"}
  - id: cannon-stops-counting-at-first-screen
    requirement: cannon
    what: 'The cannon captures over two or more screens, because the count stops at the first.'
    edits:
      - {find: "screens++;", with: "screens++;\n                break;"}
  - id: crossed-soldier-steps-diagonally
    requirement: soldier
    what: 'A soldier across the river may also step diagonally forwards.'
    edits:
      - {find: "return crossed && forward == 0 && sideways == 1;", with: "return crossed && (forward == 0 || forward == 1) && sideways == 1;"}
  - id: enemy-piece-gives-pattern-error
    requirement: turns
    what: 'Moving a piece of the other side is refused with INVALID_MOVE_PATTERN instead of INVALID_FROM_POSITION.'
    edits:
      - {find: "if (mover == null || mover.isRed() != redTurn) {", with: "if (mover == null) {"}
      - {find: "boolean fits = mover.canMoveTo(", with: "boolean fits = mover.isRed() == redTurn && mover.canMoveTo("}
  - id: skipped-step-numbered-by-file-line
    requirement: move-files
    what: 'Comment lines among the steps are counted in the numbers of the skipped steps.'
    edits:
      - {find: "new SkippedMove(step, refused.error())", with: "new SkippedMove(steps.lineNumbers.get(step - 1) - steps.lineNumbers.get(0) + 1, refused.error())"}
  - id: step-x-limit-eight
    requirement: move-files
    what: 'A step with an X of 9 is skipped as off the board.'
    edits:
      - {find: "if (x < 1 || x > 9) {", with: "if (x < 1 || x >= 9) {"}
  - id: moves-go-on-after-black-wins
    requirement: ending
    what: 'After Black has won, moves are still accepted; only a win by Red stops the game.'
    edits:
      - {find: "if (winner != null) return MoveError.GAME_OVER;", with: "if (winner == Status.RED_WINS) return MoveError.GAME_OVER;"}
  - id: targets-omits-rank-ten
    requirement: targets
    what: 'targets() never lists a point on rank 10.'
    edits:
      - {find: "row2 < 10;", with: "row2 < 9;"}
  - id: check-ignores-facing-general
    requirement: in-check
    what: 'inCheck() is false when the only attacker is the other general on an open file.'
    edits:
      - {find: "if (attacker == null || attacker.isRed() == defender) {", with: "if (attacker == null || attacker instanceof General || attacker.isRed() == defender) {"}
  - id: undo-tests-moved-piece-for-win
    requirement: undo
    what: 'Undoing a winning move puts the general back but leaves the game won, unless a general made the capture.'
    edits:
      - {find: "if (last.taken instanceof General) {", with: "if (last.moved instanceof General) {"}
  - id: machine-always-plays-red
    requirement: machine
    what: 'chooseMove() always picks a move for Red, even when Black is to move.'
    edits:
      - {find: "new Machine(board).choose(redTurn)", with: "new Machine(board).choose(true)"}
  - id: machine-searches-two-half-moves
    requirement: search
    what: 'The machine looks only at its move and the reply, so it misses a win in two of its own moves.'
    edits:
      - {find: "private static final int DEPTH = 3;", with: "private static final int DEPTH = 2;"}
