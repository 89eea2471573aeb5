faults:
  - id: red-dog-one-file-off
    requirement: opening
    what: Red's dog starts on e2 instead of f2.
    edits:
      - {find: 'set(1, 5, new Animal(''d''));', with: 'set(1, 4, new Animal(''d''));'}
  - id: load-first-line-lowest
    requirement: loading
    what: load reads the first line as rank 1.
    edits:
      - {find: 'loaded.set(8 - i, j, new Animal(letter));', with: 'loaded.set(i, j, new Animal(letter));'}
  - id: load-stays-over
    requirement: loading
    what: A board loaded after a win is still over.
    edits:
      - {find: 'Rules.findWinner(loaded, loadedTurn));', with: 'winner != null ? winner : Rules.findWinner(loaded, loadedTurn));'}
  - id: refused-board-half-loaded
    requirement: refusing
    what: A board refused for one of its rows leaves the game with an empty or half-read position.
    edits:
      - {find: 'Board loaded = new Board();', with: 'Board loaded = new Board(); board = loaded;'}
  - id: save-omits-file-g
    requirement: saving
    what: save leaves out file g.
    edits:
      - {find: 'file <= ''g''', with: 'file < ''g'''}
  - id: save-side-in-capitals
    requirement: saving
    what: save writes the side to move in capitals.
    edits:
      - {find: 'text.append(turn == Player.RED ? "red" : "black");', with: 'text.append(turn);'}
  - id: step-sum-without-abs
    requirement: steps
    what: A move is a step whenever its signed distances add up to 1 or -1, such as two ranks up and one file left.
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return Math.abs((r2 - r1) + (c2 - c1)) == 1;'}
  - id: slides-along-rank
    requirement: steps
    what: An animal may go any distance along a rank.
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return (rowDistance == 1 && colDistance == 0) || (rowDistance == 0 && colDistance >= 1);'}
  - id: strength-reversed
    requirement: strength
    what: An animal may take a stronger enemy and cannot take a weaker one, apart from the rat and the elephant.
    edits:
      - {find: 'return attack >= defence;', with: 'return attack <= defence;'}
  - id: anything-takes-elephant
    requirement: strength
    what: Any animal may take the elephant.
    edits:
      - {find: 'attack == Animal.RAT && defence == Animal.ELEPHANT', with: 'defence == Animal.ELEPHANT'}
  - id: cat-as-strong-as-dog
    requirement: strength
    what: The cat has the dog's strength, and so may take it.
    edits:
      - {find: 'int CAT = 2;', with: 'int CAT = 3;'}
  - id: rat-cannot-leave-river
    requirement: river
    what: A rat in the river cannot step back onto land, even onto an empty square.
    edits:
      - {find: 'boolean step = isStep(r1, c1, r2, c2);', with: 'if (Board.isRiver(r1, c1) && !Board.isRiver(r2, c2)) return false; boolean step = isStep(r1, c1, r2, c2);'}
  - id: river-rat-takes-elephant
    requirement: river
    what: The rat's exception is tested first, so a rat in the river may take an elephant on land.
    edits:
      - {find: 'boolean fromRiver = Board.isRiver(r1, c1);', with: 'if (attacker.getRank() == Animal.RAT && defender.getRank() == Animal.ELEPHANT) return true; boolean fromRiver = Board.isRiver(r1, c1);'}
  - id: black-den-on-d8
    requirement: dens
    what: Black is kept off d8 instead of its den on d9.
    edits:
      - {find: 'side == Player.RED ? 0 : 8', with: 'side == Player.RED ? 0 : 7'}
  - id: empty-start-crash
    requirement: turns
    what: A move from an empty square throws NullPointerException.
    edits:
      - {find: 'piece == null || piece.getOwner() != turn', with: 'piece.getOwner() != turn || piece == null'}
  - id: capture-keeps-turn
    requirement: turns
    what: The turn does not pass after a capture.
    edits:
      - {find: 'turn = turn.other();', with: 'if (victim == null) turn = turn.other();'}
  - id: skips-all-malformed
    requirement: move-files
    what: Every skipped step is reported as MALFORMED_STEP.
    edits:
      - {find: 'e.error()', with: 'MoveError.MALFORMED_STEP'}
  - id: skipped-steps-not-counted
    requirement: move-files
    what: Skipped steps are not counted, so those after the first get too low a number.
    edits:
      - {find: 'stepNumber++;', with: ''}
      - {find: 'skipped.add(new SkippedMove(stepNumber, MoveError.MALFORMED_STEP));', with: 'skipped.add(new SkippedMove(stepNumber + 1, MoveError.MALFORMED_STEP));'}
      - {find: 'move(Move.parse(stepText));', with: 'move(Move.parse(stepText)); stepNumber++;'}
      - {find: 'new SkippedMove(stepNumber, e.error())', with: 'new SkippedMove(stepNumber + 1, e.error())'}
  - id: den-owner-wins
    requirement: ending
    what: The side whose den is entered is named the winner.
    edits:
      - {find: "== Player.RED) {\n            return Player.RED;", with: '== Player.RED) { return Player.BLACK;'}
      - {find: "== Player.BLACK) {\n            return Player.BLACK;", with: '== Player.BLACK) { return Player.RED;'}
  - id: undo-leaves-turn
    requirement: undo
    what: undo puts the animals back but does not give the turn back.
    edits:
      - {find: 'turn = last.moved.getOwner();', with: ''}
  - id: machine-captures-cost
    requirement: greedy
    what: The machine counts a capture as a loss, so it avoids free pieces.
    edits:
      - {find: '(10 + m.captured.getRank()) * (10 + depth)', with: '-(10 + m.captured.getRank()) * (10 + depth)'}
  - id: search-stops-at-reply
    requirement: search
    what: The machine searches only two half-moves and misses a win in two.
    edits:
      - {find: 'depth > 1', with: 'depth > 2'}
