faults:
  - id: black-wolf-leopard-unmirrored
    requirement: opening
    what: Black's wolf and leopard start on the same files as Red's, and so on each other's squares.
    edits:
      - {find: 'set(6, 2, new Animal(''P''));', with: 'set(6, 2, new Animal(''W''));'}
      - {find: 'set(6, 4, new Animal(''W''));', with: 'set(6, 4, new Animal(''P''));'}
  - id: status-white-for-red
    requirement: first-turn
    what: status gives WHITE_TURN when Red is to move.
    edits:
      - {find: 'Status.RED_TURN', with: 'Status.WHITE_TURN'}
  - id: restart-keeps-side
    requirement: restart
    what: A second newGame keeps the side to move of the game before.
    edits:
      - {find: 'startFrom(openingBoard(), Player.RED, null);', with: 'startFrom(openingBoard(), turn, null);'}
  - id: too-few-ranks-crash
    requirement: refusing
    what: A board with too few ranks crashes with an index exception.
    edits:
      - {find: 'lines.size() != Board.ROWS', with: 'lines.size() > Board.ROWS'}
  - id: bad-side-wrong-error
    requirement: refusing
    what: A board whose side is missing or unknown is refused with INVALID_DIMENSION.
    edits:
      - {find: 'BoardError.INVALID_HEADER', with: 'BoardError.INVALID_DIMENSION'}
  - id: no-step-onto-rank-1
    requirement: steps
    what: No animal can step onto rank 1.
    edits:
      - {find: 'boolean step = isStep(r1, c1, r2, c2);', with: 'boolean step = r2 > 0 && isStep(r1, c1, r2, c2);'}
  - id: nothing-takes-rat
    requirement: strength
    what: No animal may take the rat by strength, because the elephant's exception is applied to all.
    edits:
      - {find: 'attack == Animal.ELEPHANT && defence == Animal.RAT', with: 'defence == Animal.RAT'}
  - id: river-one-rank-short
    requirement: river
    what: Rank 6 counts as land for an animal that steps there, so any animal may enter the river on it.
    edits:
      - {find: 'Board.isRiver(r2, c2) && !mover.canSwim()', with: 'Board.isRiver(r2, c2) && r2 < 5 && !mover.canSwim()'}
  - id: no-leap-along-rank
    requirement: leaps
    what: A leap along a rank never works, because it is given the length of one along a file.
    edits:
      - {find: 'Math.abs(c1 - c2) == 3', with: 'Math.abs(c1 - c2) == 4'}
  - id: leap-over-land
    requirement: leaps
    what: The lion and the tiger may leap four squares along a file over empty land.
    edits:
      - {find: 'if (!Board.isRiver(r, c1)) {', with: 'if (false) {'}
  - id: leap-takes-stronger
    requirement: leaps
    what: A leap takes any enemy where it lands, however strong.
    edits:
      - {find: 'if (target == null) {', with: 'if (target == null || leap) {'}
  - id: traps-wrong-owner
    requirement: traps
    what: A trap weakens its owner's animals instead of the other side's.
    edits:
      - {find: 'Board.isTrap(r2, c2, attacker.getOwner())', with: 'Board.isTrap(r2, c2, defender.getOwner())'}
  - id: trapped-rat-safe-from-elephant
    requirement: traps
    what: The elephant cannot take a rat that stands in one of its side's traps.
    edits:
      - {find: 'if (trapped) {', with: 'if (trapped && !(attacker.getRank() == Animal.ELEPHANT && defender.getRank() == Animal.RAT)) {'}
  - id: red-trap-e1-misplaced
    requirement: traps
    what: Red's trap is on f1 instead of e1.
    edits:
      - {find: '(row == 0 && col == 4)', with: '(row == 0 && col == 5)'}
  - id: off-board-wrong-error
    requirement: turns
    what: A move with a square off the board is refused with INVALID_MOVE_PATTERN.
    edits:
      - {find: 'MoveError.POSITION_OUT_OF_RANGE', with: 'MoveError.INVALID_MOVE_PATTERN'}
  - id: play-resets-position
    requirement: move-files
    what: play starts from the opening position instead of the current one.
    edits:
      - {find: 'int stepNumber = 0;', with: 'int stepNumber = 0; newGame();'}
  - id: one-animal-loses
    requirement: ending
    what: A side loses as soon as it is down to one animal.
    edits:
      - {find: 'redLeft == 0 || blackLeft == 0', with: 'redLeft <= 1 || blackLeft <= 1'}
      - {find: 'return redLeft == 0 ?', with: 'return redLeft < blackLeft ?'}
  - id: only-den-ends-game
    requirement: ending
    what: 'Only entering a den ends the game: a side with no animal or no move does not lose.'
    edits:
      - {find: 'redLeft == 0 || blackLeft == 0', with: 'false'}
      - {find: 'if (stuck) {', with: 'if (false) {'}
  - id: targets-omit-captures
    requirement: targets
    what: targets lists only empty squares.
    edits:
      - {find: 'if (Rules.isValidMove(board, row, col, r, c)) {', with: 'if (board.get(r, c) == null && Rules.isValidMove(board, row, col, r, c)) {'}
  - id: targets-empty-square-crash
    requirement: targets
    what: targets throws NullPointerException for an empty square.
    edits:
      - {find: 'selected == null || selected.getOwner() != turn', with: 'selected.getOwner() != turn'}
  - id: undo-empty-history-crash
    requirement: undo
    what: undo throws EmptyStackException when there is nothing to take back.
    edits:
      - {find: 'if (history.isEmpty()) {', with: 'if (history == null) {'}
  - id: machine-always-black
    requirement: machine
    what: chooseMove always picks a move for Black.
    edits:
      - {find: 'findBest(turn)', with: 'findBest(Player.BLACK)'}
