faults:
  - id: black-cannons-rank-nine
    requirement: opening
    what: 'Black''s cannons start on rank 9.'
    edits:
      - {find: 'placeRow(fresh, 7,', with: 'placeRow(fresh, 8,'}
  - id: red-cannon-on-g3
    requirement: opening
    what: 'Red''s right cannon starts on g3 instead of h3.'
    edits:
      - {find: '".n.....n."', with: '".n....n.."'}
  - id: status-null-at-start
    requirement: first-turn
    what: 'In a new game, status gives null until the first move is made.'
    edits:
      - {find: 'private Status winner;', with: 'private Status winner; private boolean started;'}
      - {find: 'startFrom(fresh, true);', with: 'startFrom(fresh, true); started = false;'}
      - {find: 'startFrom(loaded.pieces, loaded.redToPlay);', with: 'startFrom(loaded.pieces, loaded.redToPlay); started = true;'}
      - {find: 'redTurn = !redTurn;', with: 'redTurn = !redTurn; started = true;'}
      - {find: 'return redTurn ? Status.RED_TURN', with: 'return !started ? null : redTurn ? Status.RED_TURN'}
  - id: no-river-wrong-error
    requirement: refusing
    what: 'The height is tested first, so a board whose river line is left out is refused as INVALID_DIMENSION.'
    edits:
      - {find: 'if (!file.body.contains(RIVER)) {', with: 'if (file.body.size() != 11) { throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0); } if (!file.body.contains(RIVER)) {'}
  - id: cannons-not-counted
    requirement: refusing
    what: 'A board with more than two cannons on a side is accepted.'
    edits:
      - {find: '"aehcn"', with: '"aehc"'}
  - id: tall-board-accepted
    requirement: refusing
    what: 'A board with extra rows at the bottom is accepted and those rows are dropped.'
    edits:
      - {find: 'file.body.size() != 11', with: 'file.body.size() < 11'}
  - id: save-no-header-end
    requirement: saving
    what: 'save leaves out the line @@.'
    edits:
      - {find: 'out.append("\n@@\n\n");', with: 'out.append("\n\n");'}
  - id: advisor-palace-tests-start
    requirement: advisor
    what: 'The palace test looks at the point that the advisor leaves, so it can step out.'
    edits:
      - {find: 'r2 >= firstRow && r2 <= firstRow + 2', with: 'r1 >= firstRow && r1 <= firstRow + 2'}
      - {find: 'c2 >= 3 && c2 <= 5', with: 'c1 >= 3 && c1 <= 5'}
  - id: horse-wide-no-leg
    requirement: horse
    what: 'Nothing blocks the horse on a move of two files.'
    edits:
      - {find: 'leg = board[r1][c1 + dc / 2];', with: 'leg = null;'}
  - id: chariot-passes-downwards
    requirement: chariot
    what: 'The chariot passes pieces when it moves towards rank 1.'
    edits:
      - {find: 'int y = Math.min(r1, r2) + 1; y < Math.max(r1, r2);', with: 'int y = r1 + 1; y < r2;'}
  - id: cannon-counts-target
    requirement: cannon
    what: 'The cannon counts its target as a screen, so it captures with no screen and cannot capture over one.'
    edits:
      - {find: 'n < length;', with: 'n <= length;'}
  - id: cannon-off-line
    requirement: cannon
    what: 'The cannon may move to any empty point that is not on its rank or file.'
    edits:
      - {find: 'if (r1 != r2 && c1 != c2) {', with: 'if (r1 != r2 && c1 != c2) { if (board[r2][c2] == null) return true;'}
  - id: soldier-either-direction
    requirement: soldier
    what: 'The soldier may step backwards anywhere on the board.'
    edits:
      - {find: 'red ? r2 - r1 : r1 - r2', with: 'Math.abs(r2 - r1)'}
  - id: play-stops-at-refusal
    requirement: move-files
    what: 'play reports the first refused step and ignores the rest of the file.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, refused.error()));', with: 'skipped.add(new SkippedMove(step, refused.error())); break;'}
  - id: step-sides-alternate
    requirement: move-files
    what: 'Odd steps are read from Red''s side and even steps from Black''s, whoever is to move.'
    edits:
      - {find: 'private Move readStep(String text)', with: 'private boolean redStep; private Move readStep(String text)'}
      - {find: 'move(readStep(steps.body.get(step - 1)));', with: 'redStep = step % 2 == 1; move(readStep(steps.body.get(step - 1)));'}
      - {find: 'return redTurn ? square(y - 1', with: 'return redStep ? square(y - 1'}
  - id: comments-count-as-steps
    requirement: move-files
    what: 'Comment lines between steps are counted in the numbers of skipped steps.'
    edits:
      - {find: 'new SkippedMove(step,', with: 'new SkippedMove(steps.lineNumbers.get(step - 1) - steps.lineNumbers.get(0) + 1,'}
  - id: red-general-loss-unnoticed
    requirement: ending
    what: 'The game goes on after Red''s general is captured.'
    edits:
      - {find: 'if (captured instanceof General) {', with: 'if (captured != null && captured.letter() == ''G'') {'}
  - id: winner-ignores-moves
    requirement: ending
    what: 'After a win, move returns without throwing instead of refusing the move.'
    edits:
      - {find: 'MoveError error = findError(move.from(), move.to());', with: 'if (winner != null) return; MoveError error = findError(move.from(), move.to());'}
  - id: check-looks-at-other-general
    requirement: in-check
    what: 'inCheck looks at the general of the side that has just moved.'
    edits:
      - {find: 'king.isRed() == redTurn', with: 'king.isRed() != redTurn'}
  - id: undo-keeps-turn
    requirement: undo
    what: 'undo puts the pieces back but not the turn.'
    edits:
      - {find: 'redTurn = last.moved.isRed();', with: ''}
  - id: machine-makes-its-move
    requirement: machine
    what: 'chooseMove also plays the move that it returns.'
    edits:
      - {find: 'return winner != null ? null : new Machine(board).choose(redTurn);', with: 'Move chosen = winner != null ? null : new Machine(board).choose(redTurn); try { if (chosen != null) move(chosen); } catch (IllegalMoveException e) { return null; } return chosen;'}
  - id: search-replies-with-own-side
    requirement: search
    what: 'The search lists the mover''s own moves as the replies, so it sees no threat.'
    edits:
      - {find: 'allMoves(!previous.moved.isRed())', with: 'allMoves(previous.moved.isRed())'}
