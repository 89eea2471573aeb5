faults:
- id: both-tiles-asked-on-empty-board
  requirement: opening
  what: newGame asks for both tiles before it places either, so the source is shown an empty board twice and the second may cover the first.
  edits:
  - find: "board.addTile(source);\n        board.addTile(source);"
    with: "int[][] start = new int[Board.SIZE][Board.SIZE];\n        game2048.Tile first = source.next(start);\n        game2048.Tile second = source.next(start);\n        start[first.row()][first.column()] = first.value();\n        start[second.row()][second.column()] = second.value();\n        board = new Board(start);"
- id: restart-keeps-score
  requirement: restart
  what: newGame clears the board but not the score, so a second game starts with the points of the first.
  edits:
  - find: "score = 0;\n        history.clear();"
    with: history.clear();
- id: load-adds-to-score
  requirement: loading
  what: load adds the given score to the one in hand, so it is too high whenever the game before had points.
  edits:
  - find: score = startScore;
    with: score += startScore;
- id: gap-left-behind-merge
  requirement: sliding
  what: The line is not closed up again after merging, so 2 2 4 0 to the left gives 4 0 4 0.
  edits:
  - find: "gained += merge(line);\n            closeGaps(line);"
    with: gained += merge(line);
- id: down-skips-last-column
  requirement: sliding
  what: The loop for a slide down stops one line early, so the tiles of column 3 stay where they are.
  edits:
  - find: for (int index = 0; index < SIZE; index++) {
    with: 'for (int index = 0; index < (direction == Direction.DOWN ? SIZE - 1 : SIZE); index++) {'
- id: right-merges-from-the-left
  requirement: merging
  what: The slide to the right looks for pairs from the left end, so 0 2 2 2 gives 0 0 4 2.
  edits:
  - find: gained += merge(line);
    with: "if (direction == Direction.RIGHT) {\n                line = new int[] {line[3], line[2], line[1], line[0]};\n                gained += merge(line);\n                line = new int[] {line[3], line[2], line[1], line[0]};\n            } else {\n                gained += merge(line);\n            }"
- id: merged-tile-joins-one-ahead
  requirement: merging
  what: A merged tile is compared again with the tile ahead of it, so 4 2 2 0 to the left gives 8 0 0 0.
  edits:
  - find: points += line[i];
    with: "points += line[i];\n                if (i > 0 && line[i - 1] == line[i]) {\n                    line[i - 1] *= 2;\n                    line[i] = 0;\n                    points += line[i - 1];\n                }"
- id: boxed-values-compared-by-identity
  requirement: merging
  what: Tiles are compared as Integer objects with ==, so equal tiles of 128 or more never merge.
  edits:
  - find: if (line[i] != 0 && line[i] == line[i + 1]) {
    with: "Integer front = line[i];\n            Integer back = line[i + 1];\n            if (front != 0 && front == back) {"
- id: no-tile-after-winning-slide
  requirement: new-tiles
  what: The new tile is skipped when the slide makes 2048, so the won board lacks the tile from the source.
  edits:
  - find: "score += gained;\n        board.addTile(source);"
    with: "score += gained;\n        if (!board.hasGoal()) {\n            board.addTile(source);\n        }"
- id: any-gap-allows-slide
  requirement: new-tiles
  what: A slide is taken as possible whenever the board has an empty square, so one that changes nothing is accepted and brings a tile.
  edits:
  - find: if (!board.canSlide(direction)) {
    with: "boolean room = false;\n        for (int i = 0; i < Board.SIZE * Board.SIZE; i++) {\n            room |= board.get(i / Board.SIZE, i % Board.SIZE) == 0;\n        }\n        if (!room && !board.canSlide(direction)) {"
- id: second-pair-overwrites-points
  requirement: score
  what: The points of a line are assigned instead of added, so of two merges in one line only the last scores.
  edits:
  - find: points += line[i];
    with: points = line[i];
- id: true-only-if-merged
  requirement: answers
  what: slide returns whether points were gained, so a slide that moves tiles without a merge is made but returns false.
  edits:
  - find: "return true;\n    }\n\n    @Override\n    public int score()"
    with: "return gained > 0;\n    }\n\n    @Override\n    public int score()"
- id: stuck-beats-goal
  requirement: ending
  what: The loss takes priority over the win, so a stuck board with a 2048 is LOST.
  edits:
  - find: if (board.hasGoal()) {
    with: if (board.hasGoal() && !board.isStuck()) {
- id: bottom-row-pairs-missed
  requirement: ending
  what: One bounds test guards both neighbours, so a full board whose only equal pair lies side by side in the bottom row is LOST.
  edits:
  - find: if (column + 1 < SIZE && here
    with: if (row + 1 < SIZE && column + 1 < SIZE && here
- id: slides-on-after-win
  requirement: ending
  what: Only a lost game refuses slides, so play goes on after 2048 is made.
  edits:
  - find: "if (status() != Status.PLAYING) {\n            return false;"
    with: "if (status() == Status.LOST) {\n            return false;"
- id: won-save-refused
  requirement: own-save
  what: The check of a save allows only tiles below 2048, so a saved game that was won is refused.
  edits:
  - find: if (value < 2 || Integer
    with: if (value < 2 || value >= GOAL || Integer
- id: zero-score-save-refused
  requirement: own-save
  what: The score of a save must be above 0, so a game saved before its first merge is refused.
  edits:
  - find: 'if (score < 0 || '
    with: 'if (score <= 0 || '
- id: even-taken-for-power-of-two
  requirement: damaged-save
  what: Saved tiles are only checked to be even, so a file garbled to hold 6 or 12 loads as an unsound board.
  edits:
  - find: Integer.bitCount(value) != 1
    with: value % 2 != 0
- id: missing-file-answers-true
  requirement: damaged-save
  what: A deleted save is replaced by a blank one, so loadFrom returns true and leaves a board without a tile.
  edits:
  - find: "if (!Files.exists(file)) {\n            return null;"
    with: "if (!Files.exists(file)) {\n            return new Snapshot(new Board(), 0);"
  - find: return loadFrom(users.saveOf(user));
    with: return java.nio.file.Files.exists(users.saveOf(user)) && loadFrom(users.saveOf(user));
- id: name-found-by-prefix
  requirement: login
  what: Names are matched with startsWith, so ann cannot register after anna and can log in with her password.
  edits:
  - find: names.get(i).equals(name)
    with: names.get(i).startsWith(name)
- id: first-user-can-register-twice
  requirement: login
  what: The test for a taken name uses > 0, so the name of the first user is accepted a second time.
  edits:
  - find: if (find(name) >= 0) {
    with: if (find(name) > 0) {
- id: has-save-flag-in-memory
  requirement: user-save
  what: Who has saved is remembered only in a field, so after a restart loadGame returns false although the file is there.
  edits:
  - find: private UserStore users;
    with: "private UserStore users;\n    private final List<String> haveSaved = new ArrayList<>();"
  - find: saveTo(users.saveOf(user));
    with: "saveTo(users.saveOf(user));\n        haveSaved.add(user);"
  - find: return loadFrom(users.saveOf(user));
    with: return haveSaved.contains(user) && loadFrom(users.saveOf(user));
- id: snapshot-takes-new-score
  requirement: undo
  what: The snapshot is stored after the points are added, so undo brings back the tiles but keeps the points of the merge.
  edits:
  - find: history.add(new Snapshot(board.copy(), score));
    with: Board before = board.copy();
  - find: score += gained;
    with: "score += gained;\n        history.add(new Snapshot(before, score));"
- id: no-merge-defaults-to-left
  requirement: machine
  what: The best direction starts as LEFT with a gain of 0, so when nothing merges LEFT is returned even if it changes nothing.
  edits:
  - find: "Direction best = null;\n        int bestGain = -1;"
    with: "Direction best = Direction.LEFT;\n        int bestGain = 0;"
