faults:
  - id: black-starts
    requirement: first-turn
    what: Black is to move in a new game.
    edits:
      - {find: 'startFrom(openingBoard(), Player.RED, null);', with: 'startFrom(openingBoard(), Player.BLACK, null);'}
  - id: unknown-letter-is-empty
    requirement: refusing
    what: An unknown letter is read as an empty square.
    edits:
      - {find: 'throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, i + 1);', with: 'loaded.set(8 - i, j, null);'}
  - id: save-always-red
    requirement: saving
    what: save names Red as the side to move even on Black's turn.
    edits:
      - {find: 'text.append(turn == Player.RED ? "red" : "black");', with: 'text.append("red");'}
  - id: two-square-steps
    requirement: steps
    what: An animal may go two squares along a file or rank.
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return rowDistance + colDistance == 1 || (rowDistance + colDistance == 2 && rowDistance != 1);'}
  - id: rat-cannot-take-elephant
    requirement: strength
    what: The rat cannot take the elephant.
    edits:
      - {find: 'if (attack == Animal.RAT && defence == Animal.ELEPHANT) {', with: 'if (false) {'}
  - id: dog-wolf-ranks-swapped
    requirement: strength
    what: The dog is stronger than the wolf.
    edits:
      - {find: 'case ''d'': return DOG;', with: 'case ''d'': return WOLF;'}
      - {find: 'case ''w'': return WOLF;', with: 'case ''w'': return DOG;'}
  - id: land-rat-takes-swimmer
    requirement: river
    what: A rat on land may take a rat in the river.
    edits:
      - {find: 'if (!fromRiver && toRiver) {', with: 'if (false) {'}
  - id: anyone-swims
    requirement: river
    what: Every animal may step into the river.
    edits:
      - {find: 'if (Board.isRiver(r2, c2) && !mover.canSwim()) {', with: 'if (false) {'}
  - id: leaps-only-upwards
    requirement: leaps
    what: A leap along a file works only towards rank 9.
    edits:
      - {find: 'Math.abs(r1 - r2) == 4', with: 'r2 - r1 == 4'}
  - id: leap-cannot-take
    requirement: leaps
    what: A leap must land on an empty square.
    edits:
      - {find: 'if (!step && !leap) {', with: 'if (!step && !(leap && target == null)) {'}
  - id: traps-do-nothing
    requirement: traps
    what: A trap does not weaken the enemy that stands in it.
    edits:
      - {find: 'if (trapped) {', with: 'if (false) {'}
  - id: trapped-cannot-take
    requirement: traps
    what: An animal in the other side's trap cannot take anything.
    edits:
      - {find: 'int attack = attacker.getRank();', with: 'int attack = attacker.getRank(); if (Board.isTrap(r1, c1, defender.getOwner())) attack = 0;'}
  - id: black-enters-own-den
    requirement: dens
    what: Only Red is kept out of its own den.
    edits:
      - {find: 'if (Board.isDen(r2, c2, mover.getOwner())) {', with: 'if (mover.getOwner() == Player.RED && Board.isDen(r2, c2, Player.RED)) {'}
  - id: destination-range-unchecked
    requirement: turns
    what: A move to a square off the board crashes with an index exception.
    edits:
      - {find: '!Board.isInside(r1, c1) || !Board.isInside(r2, c2)', with: '!Board.isInside(r1, c1)'}
  - id: own-piece-wrong-error
    requirement: turns
    what: A move onto one's own animal is refused with INVALID_MOVE_PATTERN.
    edits:
      - {find: 'throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);', with: 'throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);'}
  - id: black-den-entry-no-win
    requirement: ending
    what: Black does not win by entering Red's den.
    edits:
      - {find: 'inRedDen != null && inRedDen.getOwner() == Player.BLACK', with: 'inRedDen != null && inRedDen.getOwner() == null'}
  - id: last-animal-wrong-winner
    requirement: ending
    what: The side that loses its last animal is named the winner.
    edits:
      - {find: 'return redLeft == 0 ? Player.BLACK : Player.RED;', with: 'return redLeft == 0 ? Player.RED : Player.BLACK;'}
  - id: play-stops-at-refusal
    requirement: move-files
    what: play stops at the first refused step and does not go on.
    edits:
      - {find: 'skipped.add(new SkippedMove(stepNumber, e.error()));', with: 'skipped.add(new SkippedMove(stepNumber, e.error())); break;'}
  - id: targets-for-waiting-side
    requirement: targets
    what: targets lists squares for animals of the side that is not to move.
    edits:
      - {find: 'selected == null || selected.getOwner() != turn', with: 'selected == null'}
  - id: undo-keeps-winner
    requirement: undo
    what: Undoing a winning move leaves the game over.
    edits:
      - {find: 'winner = null;', with: ''}
  - id: machine-plays-its-move
    requirement: machine
    what: chooseMove plays the move that it returns.
    edits:
      - {find: 'return new Move(toSquare(chosen.fromRow, chosen.fromCol),', with: 'board.set(chosen.toRow, chosen.toCol, chosen.moved); board.set(chosen.fromRow, chosen.fromCol, null); turn = turn.other(); return new Move(toSquare(chosen.fromRow, chosen.fromCol),'}
  - id: machine-ignores-captures
    requirement: greedy
    what: The machine gives captures no value, so it leaves free pieces alone.
    edits:
      - {find: '(10 + m.captured.getRank()) * (10 + depth)', with: '0'}
