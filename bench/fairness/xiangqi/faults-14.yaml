faults:
  - id: black-cannons-one-rank-back
    requirement: opening
    what: 'The opening position has the black cannons on rank 9 instead of rank 8.'
    edits:
      - {find: "placeRow(fresh, 7, ", with: "placeRow(fresh, 8, "}
  - id: black-starts
    requirement: first-turn
    what: 'A new game starts with Black to move.'
    edits:
      - {find: "startFrom(fresh, true);", with: "startFrom(fresh, false);"}
  - id: new-game-leaves-empty-ranks-uncleared
    requirement: restart
    what: 'A new game keeps any pieces that the game before left on ranks 2, 5, 6 and 9.'
    edits:
      - {find: "Piece[][] fresh = new Piece[10][9];", with: "Piece[][] fresh = board;"}
  - id: load-keeps-old-winner
    requirement: loading
    what: 'A board loaded after a win still reports the old winner and refuses every move.'
    edits:
      - {find: "startFrom(loaded.pieces, loaded.redToPlay);", with: "board = loaded.pieces;\n        redTurn = loaded.redToPlay;\n        history.clear();"}
  - id: cannons-not-counted
    requirement: refusing
    what: 'A board on which one side has three cannons is accepted.'
    edits:
      - {find: "\"aehcn\"", with: "\"aehc\""}
  - id: save-takes-last-mover-from-history
    requirement: saving
    what: 'A board saved straight after loading always names Black as the last mover, even when Black is to play.'
    edits:
      - {find: "return BoardFile.write(board, redTurn);", with: "boolean redMovedLast = !history.isEmpty() && history.peek().moved.isRed();\n        return BoardFile.write(board, !redMovedLast);"}
  - id: general-flies-at-any-piece
    requirement: general
    what: 'The general can capture any enemy piece from afar along an open file, not only the other general.'
    edits:
      - {find: "board[r2][c2] instanceof General && c1 == c2", with: "board[r2][c2] != null && c1 == c2"}
  - id: black-advisor-palace-four-ranks
    requirement: advisor
    what: 'A black advisor can step out of the front of its palace onto rank 7.'
    edits:
      - {find: "int firstRow = red ? 0 : 7;\n        boolean palaceRow = r2 >= firstRow && r2 <= firstRow + 2;", with: "boolean palaceRow = red ? r2 < 3 : r2 >= 9 - 3;"}
  - id: elephant-eye-always-forwards
    requirement: elephant
    what: 'An elephant that moves backwards looks for its eye on the rank in front of it, so a piece on the real eye does not block it.'
    edits:
      - {find: "board[(r1 + r2) / 2][(c1 + c2) / 2]", with: "board[red ? r1 + 1 : r1 - 1][(c1 + c2) / 2]"}
  - id: horse-sideways-leg-on-wrong-rank
    requirement: horse
    what: 'When the horse moves two files sideways, it is blocked by the point diagonally next to it instead of by its leg.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-passes-towards-file-a
    requirement: chariot
    what: 'A chariot that moves along a rank towards file a passes over pieces.'
    edits:
      - {find: "for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++)", with: "for (int x = c1 + 1; x < c2; x++)"}
  - id: cannon-misses-last-point-between
    requirement: cannon
    what: 'The cannon does not notice a piece on the point just before its destination, either as a screen or as a block.'
    edits:
      - {find: "n < length; n++", with: "n < length - 1; n++"}
  - id: crossed-soldier-steps-diagonally
    requirement: soldier
    what: 'A soldier that has crossed the river can also step diagonally forwards.'
    edits:
      - {find: "return crossed && forward == 0 && sideways == 1;", with: "return crossed && forward >= 0 && forward <= 1 && sideways == 1;"}
  - id: pattern-tested-before-own-piece
    requirement: turns
    what: 'A move onto a piece of the same side gives INVALID_MOVE_PATTERN instead of INVALID_TO_POSITION when the piece also cannot move that way.'
    edits:
      - {find: "        if (target != null && target.isRed() == mover.isRed()) {\n            return MoveError.INVALID_TO_POSITION;\n        }\n", with: ""}
      - {find: "return fits ? null : MoveError.INVALID_MOVE_PATTERN;", with: "if (!fits) {\n            return MoveError.INVALID_MOVE_PATTERN;\n        }\n        if (target != null && target.isRed() == mover.isRed()) {\n            return MoveError.INVALID_TO_POSITION;\n        }\n        return null;"}
  - id: step-side-alternates-after-skip
    requirement: move-files
    what: 'After a skipped step, the next step is counted from the other side of the board although the same side is still to move.'
    edits:
      - {find: "private boolean redTurn = true;", with: "private boolean redTurn = true;\n    private boolean redStep;"}
      - {find: "List<SkippedMove> skipped = new ArrayList<>();", with: "List<SkippedMove> skipped = new ArrayList<>();\n        redStep = redTurn;"}
      - {find: "skipped.add(new SkippedMove(step, refused.error()));\n            }", with: "skipped.add(new SkippedMove(step, refused.error()));\n            }\n            redStep = !redStep;"}
      - {find: "return redTurn ? square(y - 1, 9 - x)", with: "return redStep ? square(y - 1, 9 - x)"}
  - id: play-goes-on-after-black-wins
    requirement: ending
    what: 'Moves are still accepted after Black has won.'
    edits:
      - {find: "if (winner != null) return MoveError.GAME_OVER;", with: "if (winner == Status.RED_WINS) return MoveError.GAME_OVER;"}
  - id: targets-miss-rank-ten
    requirement: targets
    what: 'The list of possible moves never includes a point on rank 10.'
    edits:
      - {find: "row2 < 10;", with: "row2 < 9;"}
  - id: check-warning-ignores-flying-general
    requirement: in-check
    what: 'There is no check warning when the two generals face each other on an open file.'
    edits:
      - {find: "attacker == null || attacker.isRed() == defender", with: "attacker == null || attacker instanceof General || attacker.isRed() == defender"}
  - id: undo-brings-captives-back-red
    requirement: undo
    what: 'Undoing the capture of a black piece puts it back as a red piece.'
    edits:
      - {find: "board[last.toRow][last.toCol] = last.taken;", with: "board[last.toRow][last.toCol] = last.taken == null ? null : Piece.fromLetter(last.taken.kind());"}
  - id: machine-always-moves-black
    requirement: machine
    what: 'The machine chooses a move for Black even when Red is to move.'
    edits:
      - {find: "new Machine(board).choose(redTurn)", with: "new Machine(board).choose(false)"}
  - id: machine-never-captures
    requirement: greedy
    what: 'The machine skips every occupied point, so it never takes a free piece or the general.'
    edits:
      - {find: "if (victim != null && victim.isRed() == red) {", with: "if (victim != null) {"}
  - id: last-half-move-misses-wins
    requirement: search
    what: 'The machine counts only recaptures on its own second move, so it does not find a win in two.'
    edits:
      - {find: "depth > 1 || recapture || next.taken instanceof General;", with: "depth > 1 || recapture;"}
