faults:
  - id: black-dog-cat-swapped
    requirement: opening
    what: Black's dog and cat start on each other's squares.
    edits:
      - {find: 'set(7, 1, new Animal(''D''));', with: 'set(7, 1, new Animal(''C''));'}
      - {find: 'set(7, 5, new Animal(''C''));', with: 'set(7, 5, new Animal(''D''));'}
  - id: restart-keeps-winner
    requirement: restart
    what: A new game after a win is still over.
    edits:
      - {find: 'startFrom(openingBoard(), Player.RED, null);', with: 'startFrom(openingBoard(), Player.RED, winner);'}
  - id: load-always-red
    requirement: loading
    what: A loaded board always has Red to move.
    edits:
      - {find: 'sideName.equals("black") ? Player.BLACK : Player.RED', with: 'Player.RED'}
  - id: long-rows-accepted
    requirement: refusing
    what: A board with a row that is too long is accepted.
    edits:
      - {find: 'rowText.length() != Board.COLS', with: 'rowText.length() < Board.COLS'}
  - id: diagonal-steps
    requirement: steps
    what: Animals may also step diagonally.
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return rowDistance <= 1 && colDistance <= 1;'}
  - id: black-cannot-retreat
    requirement: steps
    what: Black's animals cannot step back towards rank 9.
    edits:
      - {find: 'boolean step = isStep(r1, c1, r2, c2);', with: 'boolean step = isStep(r1, c1, r2, c2); if (mover.getOwner() == Player.BLACK && r2 > r1) step = false;'}
  - id: equals-cannot-take
    requirement: strength
    what: An animal cannot take an enemy of the same strength.
    edits:
      - {find: 'return attack >= defence;', with: 'return attack > defence;'}
  - id: elephant-takes-rat
    requirement: strength
    what: The elephant may take the rat.
    edits:
      - {find: 'if (attack == Animal.ELEPHANT && defence == Animal.RAT) {', with: 'if (false) {'}
  - id: river-rat-takes-ashore
    requirement: river
    what: A rat in the river may take a rat or an elephant on land.
    edits:
      - {find: 'if (fromRiver && !toRiver) {', with: 'if (false) {'}
  - id: dog-swims
    requirement: river
    what: The dog may enter the river too.
    edits:
      - {find: 'return rank == RAT;', with: 'return rank == RAT || rank == DOG;'}
  - id: leaps-over-rats
    requirement: leaps
    what: A rat in the way never stops a leap.
    edits:
      - {find: 'if (board.get(r, c1) != null) {', with: 'if (false) {'}
      - {find: 'if (board.get(r1, c) != null) {', with: 'if (false) {'}
  - id: tiger-cannot-leap
    requirement: leaps
    what: Only the lion leaps.
    edits:
      - {find: 'rank == LION || rank == TIGER', with: 'rank == LION'}
  - id: own-trap-weakens
    requirement: traps
    what: An animal in its own side's trap may be taken by any enemy.
    edits:
      - {find: 'boolean trapped = Board.isTrap(r2, c2, attacker.getOwner());', with: 'boolean trapped = Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);'}
  - id: trap-d8-missing
    requirement: traps
    what: Black's trap on d8 does not weaken Red's animals.
    edits:
      - {find: '|| (row == 7 && col == 3)', with: ''}
  - id: own-den-open
    requirement: dens
    what: Animals may enter their own den.
    edits:
      - {find: 'if (Board.isDen(r2, c2, mover.getOwner())) {', with: 'if (false) {'}
  - id: moves-either-side
    requirement: turns
    what: The side to move may move the other side's animals.
    edits:
      - {find: 'piece == null || piece.getOwner() != turn', with: 'piece == null'}
  - id: no-move-plays-on
    requirement: ending
    what: A side that has animals but no move does not lose.
    edits:
      - {find: 'boolean stuck = allMoves(board, toMove).isEmpty();', with: 'boolean stuck = false;'}
  - id: moves-after-win
    requirement: ending
    what: Moves are still accepted after the game is won.
    edits:
      - {find: 'if (winner != null) throw new IllegalMoveException(MoveError.GAME_OVER);', with: ''}
  - id: steps-from-zero
    requirement: move-files
    what: Skipped steps are numbered from 0.
    edits:
      - {find: 'int stepNumber = 0;', with: 'int stepNumber = -1;'}
  - id: targets-omit-leaps
    requirement: targets
    what: targets lists only neighbouring squares and so leaves out leaps.
    edits:
      - {find: 'if (Rules.isValidMove(board, row, col, r, c)) {', with: 'if (Math.abs(r - row) + Math.abs(c - col) == 1 && Rules.isValidMove(board, row, col, r, c)) {'}
  - id: undo-loses-captured
    requirement: undo
    what: Undoing a capture does not bring the taken animal back.
    edits:
      - {find: 'board.set(last.toRow, last.toCol, last.captured);', with: 'board.set(last.toRow, last.toCol, null);'}
  - id: search-one-half-move
    requirement: search
    what: The machine looks only at its own move, so it misses threats and wins in two.
    edits:
      - {find: 'int DEPTH = 3;', with: 'int DEPTH = 1;'}
