faults:
  - id: black-back-rank-swapped
    requirement: opening
    what: 'Black''s horses and elephants start on each other''s points.'
    edits:
      - {find: '"CHEAGAEHC"', with: '"CEHAGAHEC"'}
  - id: restart-keeps-turn
    requirement: restart
    what: 'A second newGame keeps the turn of the game before.'
    edits:
      - {find: 'startFrom(fresh, true);', with: 'startFrom(fresh, redTurn);'}
  - id: last-mover-plays
    requirement: loading
    what: 'The side named by LAST_MOVER is to play after a load.'
    edits:
      - {find: 'redToPlay = "BLACK".equals(lastMover);', with: 'redToPlay = "RED".equals(lastMover);'}
  - id: black-amounts-unchecked
    requirement: refusing
    what: 'Only Red''s pieces are counted when a board is checked.'
    edits:
      - {find: 'checkAmounts(false);', with: ''}
  - id: save-no-river
    requirement: saving
    what: 'save leaves out the river line.'
    edits:
      - {find: 'out.append(RIVER).append(''\n'');', with: ''}
  - id: general-diagonal
    requirement: general
    what: 'The general may also step diagonally.'
    edits:
      - {find: 'Math.abs(r2 - r1) + Math.abs(c2 - c1);', with: 'Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));'}
  - id: no-flying-general
    requirement: general
    what: 'The general cannot capture the other general from afar.'
    edits:
      - {find: 'board[r2][c2] instanceof General && c1 == c2', with: 'false'}
  - id: advisor-any-file
    requirement: advisor
    what: 'The advisor may leave the palace sideways.'
    edits:
      - {find: 'c2 >= 3 && c2 <= 5', with: 'true'}
  - id: black-elephant-crosses
    requirement: elephant
    what: 'Black''s elephant may cross the river.'
    edits:
      - {find: '!red && r2 < 5', with: '!red && r2 < 0'}
  - id: horse-no-leg
    requirement: horse
    what: 'Nothing blocks the horse.'
    edits:
      - {find: 'return leg == null;', with: 'return true;'}
  - id: chariot-passes-on-rank
    requirement: chariot
    what: 'The chariot passes pieces when it moves along a rank.'
    edits:
      - {find: 'board[r1][x] != null', with: 'false'}
  - id: cannon-many-screens
    requirement: cannon
    what: 'The cannon captures over two or more screens.'
    edits:
      - {find: 'return screens == 1;', with: 'return screens >= 1;'}
  - id: cannon-jumps-to-empty
    requirement: cannon
    what: 'The cannon may jump one piece onto an empty point.'
    edits:
      - {find: 'return screens == 0;', with: 'return screens <= 1;'}
  - id: red-soldier-sideways-early
    requirement: soldier
    what: 'Red''s soldier may move sideways on rank 5, before it has crossed.'
    edits:
      - {find: 'r1 >= 5', with: 'r1 >= 4'}
  - id: soldier-retreats-across-river
    requirement: soldier
    what: 'A soldier that has crossed the river may step backwards.'
    edits:
      - {find: 'return crossed && forward == 0 && sideways == 1;', with: 'return crossed && Math.abs(forward) + sideways == 1;'}
  - id: destination-range-unchecked
    requirement: turns
    what: 'A move to a point off the board crashes with an index error.'
    edits:
      - {find: '!onBoard(from) || !onBoard(to)', with: '!onBoard(from)'}
  - id: refusal-passes-turn
    requirement: turns
    what: 'A move refused for its pattern still passes the turn.'
    edits:
      - {find: 'throw new IllegalMoveException(error);', with: 'if (error == MoveError.INVALID_MOVE_PATTERN) redTurn = !redTurn; throw new IllegalMoveException(error);'}
  - id: moves-after-win
    requirement: ending
    what: 'Moves are still accepted after a general has been captured.'
    edits:
      - {find: 'if (winner != null) return MoveError.GAME_OVER;', with: ''}
  - id: steps-from-zero
    requirement: move-files
    what: 'Skipped steps are numbered from 0.'
    edits:
      - {find: 'new SkippedMove(step,', with: 'new SkippedMove(step - 1,'}
  - id: targets-no-captures
    requirement: targets
    what: 'targets lists empty points only.'
    edits:
      - {find: 'points.add(candidate);', with: 'if (at(candidate) == null) points.add(candidate);'}
  - id: undo-loses-capture
    requirement: undo
    what: 'undo does not put the captured piece back.'
    edits:
      - {find: 'board[last.toRow][last.toCol] = last.taken;', with: 'board[last.toRow][last.toCol] = null;'}
  - id: search-two-half-moves
    requirement: search
    what: 'The machine looks only two half-moves ahead and misses a win in two.'
    edits:
      - {find: 'DEPTH = 3;', with: 'DEPTH = 2;'}
