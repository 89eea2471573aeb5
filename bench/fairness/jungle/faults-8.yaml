faults:
  - id: black-wolf-leopard-swapped
    requirement: opening
    what: 'The black wolf and leopard are mirrored from Red instead of rotated, so they start on the wrong squares.'
    edits:
      - {find: 'set(6, 2, new Animal(''P''));', with: 'set(6, 2, new Animal(''W''));'}
      - {find: 'set(6, 4, new Animal(''W''));', with: 'set(6, 4, new Animal(''P''));'}
  - id: black-starts
    requirement: first-turn
    what: 'A new game gives the first move to Black.'
    edits:
      - {find: 'startFrom(openingBoard(), Player.RED, null);', with: 'startFrom(openingBoard(), Player.BLACK, null);'}
  - id: new-game-reuses-board
    requirement: restart
    what: 'newGame puts the animals on the old board without clearing it, so animals that had moved stay as extras.'
    edits:
      - {find: 'Board opening = new Board();', with: 'Board opening = board;'}
  - id: side-compared-by-identity
    requirement: loading
    what: 'The side name is compared with ==, so every loaded board has Red to move.'
    edits:
      - {find: 'Player loadedTurn = sideName.equals("black") ?', with: 'Player loadedTurn = sideName == "black" ?'}
  - id: unknown-letter-ignored
    requirement: refusing
    what: 'Only characters that are not letters are refused, so an unknown letter such as x loads as an empty square.'
    edits:
      - {find: '} else if (letter != ''.'') {', with: '} else if (letter != ''.'' && !Character.isLetter(letter)) {'}
  - id: save-side-in-capitals
    requirement: saving
    what: 'save appends the enum value, so the side to move is written as RED or BLACK.'
    edits:
      - {find: 'text.append(turn == Player.RED ? "red" : "black");', with: 'text.append(turn);'}
  - id: diagonal-steps
    requirement: steps
    what: 'The step test limits each distance separately, so animals may step diagonally.'
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return rowDistance <= 1 && colDistance <= 1;'}
  - id: dog-outranks-wolf
    requirement: strength
    what: 'The ranks of the dog and the wolf are swapped, so a dog takes a wolf and a wolf cannot take a dog.'
    edits:
      - {find: 'int DOG = 3;', with: 'int DOG = 4;'}
      - {find: 'int WOLF = 4;', with: 'int WOLF = 3;'}
  - id: elephant-takes-rat
    requirement: strength
    what: 'The exception for the elephant and the rat returns true like the one above it, so the elephant may take the rat.'
    edits:
      - {find: 'if (attack == Animal.RAT && defence == Animal.ELEPHANT) {', with: 'if ((attack == Animal.RAT && defence == Animal.ELEPHANT) || (attack == Animal.ELEPHANT && defence == Animal.RAT)) {'}
  - id: river-rat-takes-land-rat
    requirement: river
    what: 'Only the elephant is protected from a rat leaving the river, so that rat may take a rat on land.'
    edits:
      - {find: 'if (fromRiver && !toRiver) {', with: 'if (fromRiver && !toRiver && defender.getRank() == Animal.ELEPHANT) {'}
  - id: own-rat-does-not-block-sideways
    requirement: leaps
    what: 'A leap along a rank is stopped only by an enemy rat, so the lion and the tiger leap over their own.'
    edits:
      - {find: 'if (board.get(r1, c) != null) {', with: 'if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {'}
  - id: leopard-leaps-too
    requirement: leaps
    what: 'canLeap takes in all three big cats, so the leopard may leap the river.'
    edits:
      - {find: 'return rank == LION || rank == TIGER;', with: 'return rank >= LEOPARD && rank <= LION;'}
  - id: any-trap-weakens
    requirement: traps
    what: 'The owner of a trap is ignored, so an animal in a trap of its own side may be taken by any enemy.'
    edits:
      - {find: 'boolean trapped = Board.isTrap(r2, c2, attacker.getOwner());', with: 'boolean trapped = Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);'}
  - id: black-den-row-off-by-one
    requirement: dens
    what: 'isDen uses 9 as the row of the black den, so Black may enter its own den.'
    edits:
      - {find: '(side == Player.RED ? 0 : 8)', with: '(side == Player.RED ? 0 : 9)'}
  - id: range-test-uses-and
    requirement: turns
    what: 'A move is out of range only when both squares are off the board, so one square off the board crashes move.'
    edits:
      - {find: 'if (!Board.isInside(r1, c1) || !Board.isInside(r2, c2)) {', with: 'if (!Board.isInside(r1, c1) && !Board.isInside(r2, c2)) {'}
  - id: skipped-step-loses-turn
    requirement: move-files
    what: 'play hands the turn to the other side after a refused step.'
    edits:
      - {find: 'skipped.add(new SkippedMove(stepNumber, e.error()));', with: 'skipped.add(new SkippedMove(stepNumber, e.error())); turn = turn.other();'}
  - id: stuck-test-on-mover
    requirement: ending
    what: 'After a move the test for having no move looks at the side that has just moved, so a blocked side to move does not lose.'
    edits:
      - {find: 'winner = Rules.findWinner(board, turn);', with: 'winner = Rules.findWinner(board, piece.getOwner());'}
  - id: targets-ignore-turn
    requirement: targets
    what: 'targets does not test whose animal it is, so it lists moves for the side that is not to move.'
    edits:
      - {find: 'if (selected == null || selected.getOwner() != turn) {', with: 'if (selected == null) {'}
  - id: undo-keeps-winner
    requirement: undo
    what: 'undo does not clear the winner, so the game stays over when the winning move is taken back.'
    edits:
      - {find: 'winner = null;', with: '// the position is back'}
  - id: machine-plays-its-move
    requirement: machine
    what: 'chooseMove also makes the chosen move on the board instead of only returning it.'
    edits:
      - {find: 'return new Move(toSquare(chosen.fromRow, chosen.fromCol),', with: 'board.set(chosen.toRow, chosen.toCol, chosen.moved); board.set(chosen.fromRow, chosen.fromCol, null); return new Move(toSquare(chosen.fromRow, chosen.fromCol),'}
  - id: capture-scored-as-loss
    requirement: greedy
    what: 'A capture is scored with the wrong sign, so the machine avoids taking a free animal.'
    edits:
      - {find: '0 : (10 + m.captured.getRank())', with: '0 : -(10 + m.captured.getRank())'}
  - id: search-two-plies
    requirement: search
    what: 'The search stops after the reply, so the machine does not find a win in two of its own moves.'
    edits:
      - {find: 'private static final int DEPTH = 3;', with: 'private static final int DEPTH = 2;'}
