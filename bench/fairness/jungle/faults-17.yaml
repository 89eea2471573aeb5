faults:
- id: black-cat-dog-swapped
  requirement: opening
  what: Black's cat and dog are put on the same files as Red's, so they start on each other's squares.
  edits:
  - find: set(7, 1, new Animal('D'));
    with: set(7, 1, new Animal('C'));
  - find: set(7, 5, new Animal('C'));
    with: set(7, 5, new Animal('D'));
- id: new-game-keeps-winner
  requirement: restart
  what: newGame passes on the old winner, so a game restarted after a win is still over.
  edits:
  - find: startFrom(openingBoard(), Player.RED, null);
    with: startFrom(openingBoard(), Player.RED, winner);
- id: load-keeps-old-turn
  requirement: loading
  what: load passes the field turn instead of the side that it read, so the side to move stays as it was before.
  edits:
  - find: startFrom(loaded, loadedTurn,
    with: startFrom(loaded, turn,
- id: any-letter-is-an-animal
  requirement: refusing
  what: Any letter counts as an animal, so a board with an x is accepted instead of giving UNKNOWN_PIECE.
  edits:
  - find: return "rcdwptleRCDWPTLE".indexOf(letter) >= 0;
    with: return Character.isLetter(letter);
- id: save-side-always-red
  requirement: saving
  what: save still has a fixed last line, so it writes red even when Black is to move.
  edits:
  - find: 'text.append(turn == Player.RED ? "red" : "black");'
    with: text.append("red");
- id: diagonal-step-allowed
  requirement: steps
  what: A step is measured by the larger of the two distances, so an animal may step diagonally.
  edits:
  - find: return rowDistance + colDistance == 1;
    with: return Math.max(rowDistance, colDistance) == 1;
- id: wolf-as-weak-as-dog
  requirement: strength
  what: The wolf's case was copied from the dog's, so a dog can take a wolf.
  edits:
  - find: 'case ''w'': return WOLF;'
    with: 'case ''w'': return DOG;'
- id: elephant-takes-rat
  requirement: strength
  what: The elephant's exception has its two animals the wrong way round, so it never applies and the elephant takes the rat.
  edits:
  - find: if (attack == Animal.ELEPHANT && defence == Animal.RAT) {
    with: if (defence == Animal.ELEPHANT && attack == Animal.RAT) {
- id: land-rat-takes-swimmer
  requirement: river
  what: Only captures out of the river are refused, so a rat on land can take a rat in the river.
  edits:
  - find: "        if (!fromRiver && toRiver) {\n            return false;\n        }\n"
    with: ''
- id: no-capture-inside-river
  requirement: river
  what: Every capture by a swimming rat is refused, so a rat in the river cannot take a rat in the river.
  edits:
  - find: if (fromRiver && !toRiver) {
    with: if (fromRiver) {
- id: own-rat-does-not-block-sideways
  requirement: leaps
  what: A leap along a rank is stopped only by an enemy, so a lion or tiger leaps sideways over its own rat.
  edits:
  - find: if (board.get(r1, c) != null) {
    with: if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {
- id: leap-over-land
  requirement: leaps
  what: A leap along a file does not check that the squares between are river, so a lion or tiger leaps four squares over land.
  edits:
  - find: "                if (!Board.isRiver(r, c1)) {\n                    return false;\n                }\n"
    with: ''
- id: own-trap-weakens
  requirement: traps
  what: A trap of either side weakens the defender, so an animal in its own trap can be taken by any enemy.
  edits:
  - find: Board.isTrap(r2, c2, attacker.getOwner());
    with: Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);
- id: black-front-trap-misplaced
  requirement: traps
  what: Black's front trap is put one row too low, so a red animal is weakened on d7 and not on d8.
  edits:
  - find: (row == 7 && col == 3)
    with: (row == 6 && col == 3)
- id: black-enters-own-den
  requirement: dens
  what: Black's den is given by its rank number instead of its row index, so Black may enter its own den.
  edits:
  - find: '(side == Player.RED ? 0 : 8)'
    with: '(side == Player.RED ? 0 : 9)'
- id: own-target-checked-first
  requirement: turns
  what: The second square is checked before the first, so a move from an empty or enemy square onto an own animal gives INVALID_TO_POSITION instead of INVALID_FROM_POSITION.
  edits:
  - find: "        if (piece == null || piece.getOwner() != turn) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }\n        if (victim != null && victim.getOwner() == turn) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }"
    with: "        if (victim != null && victim.getOwner() == turn) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }\n        if (piece == null || piece.getOwner() != turn) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }"
- id: malformed-line-not-counted
  requirement: move-files
  what: The step counter goes up only for a well-formed line, so the steps after a malformed line are numbered one too low.
  edits:
  - find: '            stepNumber++;

      '
    with: ''
  - find: new SkippedMove(stepNumber, MoveError.MALFORMED_STEP)
    with: new SkippedMove(stepNumber + 1, MoveError.MALFORMED_STEP)
  - find: move(Move.parse(stepText));
    with: "stepNumber++;\n                move(Move.parse(stepText));"
- id: blocked-side-wins
  requirement: ending
  what: The test for a side with no move returns that side, so the blocked side wins instead of losing.
  edits:
  - find: return toMove.other();
    with: return toMove;
- id: targets-for-either-side
  requirement: targets
  what: targets does not check whose animal it is, so it lists moves for the side that is not to move.
  edits:
  - find: selected == null || selected.getOwner() != turn
    with: selected == null
- id: undo-keeps-winner
  requirement: undo
  what: undo does not clear the winner, so the game stays over after the winning move is taken back.
  edits:
  - find: "turn = last.moved.getOwner();\n        winner = null;"
    with: turn = last.moved.getOwner();
- id: late-win-as-good-as-early
  requirement: greedy
  what: A win scores the same at every depth, so the machine may pass over a win in one move for a win in two.
  edits:
  - find: result = WIN * depth;
    with: result = WIN;
- id: search-one-level-short
  requirement: search
  what: The search stops one level early, so the machine sees the reply but does not find a win in two of its own moves.
  edits:
  - find: '} else if (depth > 1) {'
    with: '} else if (depth > 2) {'
