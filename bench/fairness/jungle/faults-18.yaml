faults:
- id: black-cat-and-dog-mirrored
  requirement: opening
  what: Black's cat and dog are copied onto the same files as Red's, so they start swapped.
  edits:
  - find: set(7, 1, new Animal('D'));
    with: set(7, 1, new Animal('C'));
  - find: set(7, 5, new Animal('C'));
    with: set(7, 5, new Animal('D'));
- id: new-game-keeps-winner
  requirement: restart
  what: newGame() does not clear the winner, so after a finished game the new one is already won.
  edits:
  - find: startFrom(openingBoard(), Player.RED, null);
    with: startFrom(openingBoard(), Player.RED, winner);
- id: load-keeps-old-animals
  requirement: loading
  what: load starts from the animals of the current position and never empties a square, so old animals stay where the file has a dot.
  edits:
  - find: Board loaded = new Board();
    with: "Board loaded = new Board();\n        for (int n = 0; n < Board.ROWS * Board.COLS; n++) {\n            loaded.set(n / Board.COLS, n % Board.COLS, board.get(n / Board.COLS, n % Board.COLS));\n        }"
- id: extra-rank-accepted
  requirement: refusing
  what: Only boards with too few ranks are refused, so one with ten ranks is accepted.
  edits:
  - find: if (lines.size() != Board.ROWS) {
    with: if (lines.size() < Board.ROWS) {
- id: save-drops-file-g
  requirement: saving
  what: The loop in save() stops before file g, so every saved row has six squares.
  edits:
  - find: file <= 'g'
    with: file < 'g'
- id: diagonal-steps
  requirement: steps
  what: A step may change both the rank and the file by one, so animals also move diagonally.
  edits:
  - find: return rowDistance + colDistance == 1;
    with: return rowDistance <= 1 && colDistance <= 1;
- id: wolf-outranks-leopard
  requirement: strength
  what: The ranks of wolf and leopard are swapped, so the wolf takes the leopard and not the other way round.
  edits:
  - find: WOLF = 4;
    with: WOLF = 5;
  - find: LEOPARD = 5;
    with: LEOPARD = 4;
- id: elephant-takes-rat
  requirement: strength
  what: The exception for the elephant is missing, so it takes the rat like any weaker animal.
  edits:
  - find: "        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {\n            return false;\n        }\n"
    with: ''
- id: land-rat-takes-swimming-rat
  requirement: river
  what: Only captures out of the river are forbidden, so a rat on land takes a rat in the river.
  edits:
  - find: "        if (!fromRiver && toRiver) {\n            return false;\n        }\n"
    with: ''
- id: no-capture-within-river
  requirement: river
  what: Every capture from the river is forbidden, so a swimming rat cannot take another swimming rat.
  edits:
  - find: if (fromRiver && !toRiver) {
    with: if (fromRiver) {
- id: own-rat-does-not-stop-leap
  requirement: leaps
  what: A leap along a file is stopped only by an enemy rat, so the lion and tiger leap over their own.
  edits:
  - find: if (board.get(r, c1) != null) {
    with: if (board.get(r, c1) != null && board.get(r, c1).getOwner() != board.get(r1, c1).getOwner()) {
- id: sideways-leap-over-land
  requirement: leaps
  what: A leap along a rank does not test for river, so the lion and tiger jump three squares sideways over land.
  edits:
  - find: "                if (!Board.isRiver(r1, c)) {\n                    return false;\n                }\n"
    with: ''
- id: own-trap-weakens
  requirement: traps
  what: Every trap weakens whoever stands in it, so an animal in its own side's trap is taken by any enemy.
  edits:
  - find: Board.isTrap(r2, c2, attacker.getOwner());
    with: Board.isTrap(r2, c2, Player.RED) || Board.isTrap(r2, c2, Player.BLACK);
- id: trap-weakens-for-good
  requirement: traps
  what: An animal that enters an enemy trap has its rank set to 0 and never gets it back, so it stays powerless there and after leaving.
  edits:
  - find: board.set(r2, c2, piece);
    with: "board.set(r2, c2, piece);\n        if (Board.isTrap(r2, c2, turn.other())) {\n            piece.setRank(0);\n        }"
- id: black-enters-own-den
  requirement: dens
  what: The ban on entering one's own den is written only for Red, so Black may step onto d9.
  edits:
  - find: if (Board.isDen(r2, c2, mover.getOwner())) {
    with: if (mover.getOwner() == Player.RED && Board.isDen(r2, c2, Player.RED)) {
- id: either-side-may-move
  requirement: turns
  what: move does not test whose animal stands on the first square, so the other side's animals can be moved out of turn.
  edits:
  - find: if (piece == null || piece.getOwner() != turn) {
    with: if (piece == null) {
- id: skipped-step-loses-turn
  requirement: move-files
  what: play hands the turn over after a refused step, so the wrong side makes the next one.
  edits:
  - find: skipped.add(new SkippedMove(stepNumber, e.error()));
    with: "skipped.add(new SkippedMove(stepNumber, e.error()));\n                turn = turn.other();"
- id: blocked-side-does-not-lose
  requirement: ending
  what: There is no test for a side without a move, so the game hangs on its turn instead of ending.
  edits:
  - find: "        boolean stuck = allMoves(board, toMove).isEmpty();\n        if (stuck) {\n            return toMove.other();\n        }\n"
    with: ''
- id: targets-omit-leaps
  requirement: targets
  what: targets() tries only the neighbouring squares, so it never lists a leap.
  edits:
  - find: if (Rules.isValidMove(board, row, col, r, c)) {
    with: if (Math.abs(r - row) <= 1 && Math.abs(c - col) <= 1 && Rules.isValidMove(board, row, col, r, c)) {
- id: undo-loses-captured-animal
  requirement: undo
  what: undo() empties the square that was moved to, so a captured animal does not come back.
  edits:
  - find: board.set(last.toRow, last.toCol, last.captured);
    with: board.set(last.toRow, last.toCol, null);
- id: machine-scores-only-wins
  requirement: greedy
  what: The search scores only wins and gives captures no value, so the machine leaves free animals standing.
  edits:
  - find: 'int gain = m.captured == null ? 0 : (10 + m.captured.getRank()) * (10 + depth);'
    with: int gain = 0;
- id: search-one-move-deep
  requirement: search
  what: The machine scores only its own move, so it neither stops a threat to win nor finds a win in two.
  edits:
  - find: DEPTH = 3;
    with: DEPTH = 1;
