faults:
  - id: black-right-cannon-misplaced
    requirement: opening
    what: 'A dot is misplaced in the row of Black''s cannons, so one cannon starts on g8 instead of h8.'
    edits:
      - {find: '".N.....N."', with: '".N....N.."'}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame passes on the current turn, so a game restarted on Black''s turn begins with Black to move.'
    edits:
      - {find: "startFrom(fresh, true);", with: "startFrom(fresh, redTurn);"}
  - id: load-keeps-winner
    requirement: loading
    what: 'load sets the board, the turn and the history but not the winner, so a board loaded after a win is still a finished game.'
    edits:
      - {find: "startFrom(loaded.pieces, loaded.redToPlay);", with: "board = loaded.pieces;\n        redTurn = loaded.redToPlay;\n        history.clear();"}
  - id: last-mover-read-from-raw-text
    requirement: loading
    what: 'The turn is found by searching the whole file for BLACK, so that word in a comment or another key gives Red the move when Red moved last.'
    edits:
      - {find: 'redToPlay = "BLACK".equals(lastMover);', with: 'redToPlay = text.contains("BLACK");'}
  - id: amount-flag-overwritten
    requirement: refusing
    what: 'The loop over the paired pieces overwrites its flag each time round, so of those pieces only a third cannon is refused.'
    edits:
      - {find: "for (char paired : \"aehcn\".toCharArray()) {\n            if (count(paired, side) > 2) {\n                wrong = true;\n            }\n        }\n        if (wrong) {", with: "boolean tooMany = false;\n        for (char paired : \"aehcn\".toCharArray()) {\n            tooMany = count(paired, side) > 2;\n        }\n        if (wrong || tooMany) {"}
  - id: short-row-line-assumes-plain-header
    requirement: refusing
    what: 'A bad row''s line is taken as its index plus four, so the number is wrong when the file has a comment line or an extra key above it.'
    edits:
      - {find: "int number = file.lineNumbers.get(i);", with: "int number = i + 4;"}
  - id: save-turn-from-move-count
    requirement: saving
    what: 'save works out the turn from the number of moves played, so LAST_MOVER is wrong after loading a board with Black to play.'
    edits:
      - {find: "return BoardFile.write(board, redTurn);", with: "return BoardFile.write(board, history.size() % 2 == 0);"}
  - id: black-general-flies-through-pieces
    requirement: general
    what: 'The two rows are not put in order before the file is scanned, so Black''s general captures Red''s from afar through any piece.'
    edits:
      - {find: "fileIsOpen(board, c1, Math.min(r1, r2), Math.max(r1, r2))", with: "fileIsOpen(board, c1, r1, r2)"}
  - id: advisor-distance-summed
    requirement: advisor
    what: 'The diagonal step is tested by adding the two distances, so the advisor may also go two points straight inside its palace.'
    edits:
      - {find: "if (up != 1 || across != 1) {", with: "if (up + across != 2) {"}
  - id: black-elephant-kept-off-bank
    requirement: elephant
    what: 'Black''s river test uses the rank number for a row index, so Black''s elephant cannot go to rank 6 on its own side.'
    edits:
      - {find: "if (!red && r2 < 5) {", with: "if (!red && r2 < 6) {"}
  - id: horse-sideways-leg-on-target-row
    requirement: horse
    what: 'For a sideways move the leg is looked for on the target''s row, so the diagonal neighbour blocks the horse and the real leg does not.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-rank-scan-stops-short
    requirement: chariot
    what: 'The scan along a rank stops one point early, so the chariot passes a piece that stands next to the right-hand end of its move.'
    edits:
      - {find: "x < Math.max(c1, c2); x++", with: "x < Math.max(c1, c2) - 1; x++"}
  - id: cannon-jumps-to-empty-point
    requirement: cannon
    what: 'A move onto an empty point is accepted with up to one screen, so the cannon may jump a piece without capturing.'
    edits:
      - {find: "return screens == 0;", with: "return screens <= 1;"}
  - id: crossed-soldier-steps-diagonally
    requirement: soldier
    what: 'The sideways step only rules out going backwards, so a soldier across the river may change file while moving forwards.'
    edits:
      - {find: "return crossed && forward == 0 && sideways == 1;", with: "return crossed && forward >= 0 && sideways == 1;"}
  - id: pattern-tested-before-own-piece
    requirement: turns
    what: 'The own-piece error is given only when the piece could move that way, so other moves onto an own piece get INVALID_MOVE_PATTERN instead of INVALID_TO_POSITION.'
    edits:
      - {find: "        if (target != null && target.isRed() == mover.isRed()) {\n            return MoveError.INVALID_TO_POSITION;\n        }\n", with: ""}
      - {find: "return fits ? null : MoveError.INVALID_MOVE_PATTERN;", with: "if (!fits) {\n            return MoveError.INVALID_MOVE_PATTERN;\n        }\n        return target != null && target.isRed() == mover.isRed() ? MoveError.INVALID_TO_POSITION : null;"}
  - id: step-with-rank-ten-malformed
    requirement: move-files
    what: 'A step must match four single digits, so a step that uses Y 10 is skipped as malformed.'
    edits:
      - {find: "if (words.length != 4) {", with: 'if (!text.matches("\\d\\s+\\d\\s+\\d\\s+\\d")) {'}
  - id: play-goes-on-after-black-wins
    requirement: ending
    what: 'The game-over test looks only for a win by Red, so moves are still accepted after Black has won.'
    edits:
      - {find: "if (winner != null) return MoveError.GAME_OVER;", with: "if (winner == Status.RED_WINS) return MoveError.GAME_OVER;"}
  - id: targets-miss-last-rank
    requirement: targets
    what: 'targets loops over nine rows as it does over nine files, so it never lists a point on rank 10.'
    edits:
      - {find: "row2 < 10;", with: "row2 < 9;"}
  - id: check-ignores-facing-generals
    requirement: in-check
    what: 'The enemy general is left out of the attackers, so inCheck is false when the generals face each other on an open file.'
    edits:
      - {find: "if (attacker == null || attacker.isRed() == defender) {", with: "if (attacker == null || attacker instanceof General || attacker.isRed() == defender) {"}
  - id: undo-tests-moved-piece-for-win
    requirement: undo
    what: 'undo looks at the moved piece instead of the captured one, so the win stays unless a general made the winning move.'
    edits:
      - {find: "if (last.taken instanceof General) {", with: "if (last.moved instanceof General) {"}
  - id: machine-plays-its-move
    requirement: machine
    what: 'chooseMove plays the move that it has picked before returning it, so the position and the turn change.'
    edits:
      - {find: "return winner != null ? null : new Machine(board).choose(redTurn);", with: "Move picked = winner != null ? null : new Machine(board).choose(redTurn);\n        try {\n            if (picked != null) move(picked);\n        } catch (IllegalMoveException e) {\n            return null;\n        }\n        return picked;"}
  - id: search-one-move-short
    requirement: search
    what: 'The search starts with one move already taken off its depth, so the machine does not see a win in two of its own moves.'
    edits:
      - {find: "score(option, DEPTH, bestScore, INFINITY)", with: "score(option, DEPTH - 1, bestScore, INFINITY)"}
