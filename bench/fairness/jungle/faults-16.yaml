faults:
  - id: black-cat-and-dog-swapped
    requirement: opening
    what: 'Black''s cat starts on b8 and its dog on f8, as a mirror image of Red''s.'
    edits:
      - {find: "set(7, 1, new Animal('D'));\n        set(7, 5, new Animal('C'));", with: "set(7, 1, new Animal('C'));\n        set(7, 5, new Animal('D'));"}
  - id: black-starts
    requirement: first-turn
    what: 'Black is to move in a new game.'
    edits:
      - {find: "startFrom(openingBoard(), Player.RED, null);", with: "startFrom(openingBoard(), Player.BLACK, null);"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame does not reset the turn, so Black starts if it was to move in the game before.'
    edits:
      - {find: "startFrom(openingBoard(), Player.RED, null);", with: "startFrom(openingBoard(), turn, null);"}
  - id: side-compared-with-double-equals
    requirement: loading
    what: 'The side''s name is compared with ==, so every loaded board has Red to move.'
    edits:
      - {find: "Player loadedTurn = sideName.equals(\"black\")", with: "Player loadedTurn = sideName == \"black\""}
  - id: refused-board-changes-turn
    requirement: refusing
    what: 'load sets the turn as soon as it has read the side, so a board refused for its size or letters can still change whose turn it is.'
    edits:
      - {find: "if (lines.size() != Board.ROWS) {", with: "turn = sideName.equals(\"black\") ? Player.BLACK : Player.RED;\n        if (lines.size() != Board.ROWS) {"}
  - id: save-shows-river
    requirement: saving
    what: 'save writes ~ for an empty river square instead of a dot.'
    edits:
      - {find: "text.append(pieceAt(new Square(file, rank)));", with: "char shown = pieceAt(new Square(file, rank));\n                text.append(shown == '.' && Board.isRiver(rank - 1, file - 'a') ? '~' : shown);"}
  - id: step-sums-signed-distances
    requirement: steps
    what: 'The absolute value is taken of the summed distances, so a move such as two forwards and one to the left counts as a step.'
    edits:
      - {find: "int rowDistance = Math.abs(r2 - r1);\n        int colDistance = Math.abs(c2 - c1);\n        return rowDistance + colDistance == 1;", with: "int rowDistance = r2 - r1;\n        int colDistance = c2 - c1;\n        return Math.abs(rowDistance + colDistance) == 1;"}
  - id: dog-stronger-than-wolf
    requirement: strength
    what: 'The dog is ranked above the wolf.'
    edits:
      - {find: "int DOG = 3;\n    public static final int WOLF = 4;", with: "int DOG = 4;\n    public static final int WOLF = 3;"}
  - id: swimming-rat-takes-elephant
    requirement: river
    what: 'The rat-takes-elephant rule is tested before the river rule, so a rat in the river can take an elephant on land.'
    edits:
      - {find: "boolean fromRiver = Board.isRiver(r1, c1);", with: "if (attacker.getRank() == Animal.RAT && defender.getRank() == Animal.ELEPHANT) {\n            return true;\n        }\n        boolean fromRiver = Board.isRiver(r1, c1);"}
  - id: own-rat-does-not-block-sideways-leap
    requirement: leaps
    what: 'Only an enemy rat stops a leap along a rank.'
    edits:
      - {find: "if (board.get(r1, c) != null) {", with: "if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {"}
  - id: leap-scan-misses-rank-six
    requirement: leaps
    what: 'The scan along a file stops one square early, so a rat on rank 6 does not stop the leap.'
    edits:
      - {find: "r < Math.max(r1, r2); r++", with: "r < Math.max(r1, r2) - 1; r++"}
  - id: trap-weakens-owner
    requirement: traps
    what: 'An animal in one of its own side''s traps may be taken by any enemy too.'
    edits:
      - {find: "boolean trapped = Board.isTrap(r2, c2, attacker.getOwner());", with: "boolean trapped = Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);"}
  - id: elephant-cannot-take-trapped-rat
    requirement: traps
    what: 'A trap only sets the defender''s strength to zero and the elephant-and-rat ban still applies, so an elephant cannot take a trapped rat.'
    edits:
      - {find: "        if (trapped) {\n            return true;\n        }\n", with: ""}
      - {find: "return attack >= defence;", with: "return attack >= (trapped ? 0 : defence);"}
  - id: black-enters-own-den
    requirement: dens
    what: 'The own-den check is written for Red only, so Black may enter its own den.'
    edits:
      - {find: "if (Board.isDen(r2, c2, mover.getOwner())) {", with: "if (mover.getOwner() == Player.RED && Board.isDen(r2, c2, Player.RED)) {"}
  - id: end-checked-before-turn-changes
    requirement: ending
    what: 'The winner is worked out before the turn changes, so a move that leaves the other side without a move does not end the game.'
    edits:
      - {find: "turn = turn.other();\n        winner = Rules.findWinner(board, turn);", with: "winner = Rules.findWinner(board, turn);\n        turn = turn.other();"}
  - id: own-target-checked-before-mover
    requirement: turns
    what: 'The second square is checked before the first, so a move from an empty or enemy square onto an own animal gives INVALID_TO_POSITION.'
    edits:
      - {find: "if (piece == null || piece.getOwner() != turn) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }\n        if (victim != null && victim.getOwner() == turn) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }", with: "if (victim != null && victim.getOwner() == turn) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }\n        if (piece == null || piece.getOwner() != turn) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }"}
  - id: skipped-list-kept-between-files
    requirement: move-files
    what: 'The list of skipped steps is a field that is never cleared, so a second play also returns the first one''s skipped steps.'
    edits:
      - {find: "        List<SkippedMove> skipped = new ArrayList<>();\n", with: ""}
      - {find: "private Player winner;", with: "private Player winner;\n    private List<SkippedMove> skipped = new ArrayList<>();"}
  - id: targets-for-waiting-side
    requirement: targets
    what: 'targets lists moves for an animal of the side that is not to move.'
    edits:
      - {find: "selected == null || selected.getOwner() != turn", with: "selected == null"}
  - id: undo-keeps-winner
    requirement: undo
    what: 'undo does not clear the winner, so the game stays over after the winning move is taken back.'
    edits:
      - {find: "turn = last.moved.getOwner();\n        winner = null;", with: "turn = last.moved.getOwner();"}
  - id: machine-gives-up-when-behind
    requirement: machine
    what: 'The best score starts at -1, so chooseMove returns null when every move loses an animal or the game.'
    edits:
      - {find: "int bestScore = -INFINITY;", with: "int bestScore = -1;"}
  - id: machine-does-not-prefer-quick-win
    requirement: greedy
    what: 'A win scores the same however late it comes, so the machine may pass over a win in one for a later win.'
    edits:
      - {find: "result = WIN * depth;", with: "result = WIN;"}
  - id: search-one-level-short
    requirement: search
    what: 'The search stops after the reply, so the machine does not find a win in two of its own moves.'
    edits:
      - {find: "} else if (depth > 1) {", with: "} else if (depth > 2) {"}
