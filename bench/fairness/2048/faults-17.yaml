faults:
- id: opening-has-one-tile
  requirement: opening
  what: newGame asks the source only once, so the game starts with one tile.
  edits:
  - find: "board.addTile(source);\n        board.addTile(source);"
    with: board.addTile(source);
- id: new-game-keeps-score
  requirement: restart
  what: newGame does not reset the score, so a second game starts with the points of the first.
  edits:
  - find: '        score = 0;

      '
    with: ''
- id: load-adds-to-score
  requirement: loading
  what: load adds the given score to the old one, so the score is too high when the game before had points.
  edits:
  - find: score = startScore;
    with: score += startScore;
- id: no-closing-after-merge
  requirement: sliding
  what: The gaps are not closed again after merging, so a merge leaves a hole in its line.
  edits:
  - find: "closeGaps(line);\n            for (int place"
    with: for (int place
- id: change-test-skips-last-column
  requirement: sliding
  what: The test for a change leaves out the last column, so a slide up or down that moves tiles only there is refused.
  edits:
  - find: "for (int column = 0; column < SIZE; column++) {\n                if (trial.get"
    with: "for (int column = 0; column < SIZE - 1; column++) {\n                if (trial.get"
- id: merge-from-far-end
  requirement: merging
  what: The merge loop runs from the wrong end, so of three equal tiles the two at the back merge.
  edits:
  - find: for (int i = 0; i < SIZE - 1; i++) {
    with: for (int i = SIZE - 2; i >= 0; i--) {
  - find: points += line[i];
    with: "points += line[i];\n                i--;"
- id: one-merge-per-line
  requirement: merging
  what: The merge loop stops at its first merge, so the second pair in a line stays apart.
  edits:
  - find: "            }\n        }\n        return points;"
    with: "                break;\n            }\n        }\n        return points;"
- id: tiles-compared-as-integer-objects
  requirement: merging
  what: Tiles are compared as Integer objects with ==, so equal tiles of 128 or more do not merge.
  edits:
  - find: if (line[i] != 0 && line[i] == line[i + 1]) {
    with: "Integer first = line[i];\n            Integer second = line[i + 1];\n            if (first != 0 && first == second) {"
- id: no-tile-after-winning-slide
  requirement: new-tiles
  what: The new tile is skipped once there is a 2048, so the winning slide brings none.
  edits:
  - find: "board.addTile(source);\n        return true;"
    with: "if (!board.hasGoal()) {\n            board.addTile(source);\n        }\n        return true;"
- id: refused-slide-brings-tile
  requirement: new-tiles
  what: A slide that changes nothing returns false but still puts a new tile on the board when there is room.
  edits:
  - find: if (!board.canSlide(direction)) {
    with: "if (!board.canSlide(direction)) {\n            for (int square = 0; square < 16; square++) {\n                if (board.get(square / 4, square % 4) == 0) {\n                    board.addTile(source);\n                    break;\n                }\n            }"
- id: score-from-last-merging-line
  requirement: score
  what: The points of a line replace those of the lines before, so a slide that merges in several lines scores only the last of them.
  edits:
  - find: gained += merge(line);
    with: "int linePoints = merge(line);\n            if (linePoints > 0) {\n                gained = linePoints;\n            }"
- id: slide-returns-whether-merged
  requirement: answers
  what: slide returns whether it gained points, so a slide without a merge is made but returns false.
  edits:
  - find: "return true;\n    }\n\n    @Override\n    public int score() {"
    with: "return gained > 0;\n    }\n\n    @Override\n    public int score() {"
- id: stuck-tested-before-win
  requirement: ending
  what: A win is given only on a board that is not stuck, so a stuck board with a 2048 is lost.
  edits:
  - find: if (board.hasGoal()) {
    with: if (board.hasGoal() && !board.isStuck()) {
- id: bottom-pairs-not-seen
  requirement: ending
  what: The test for equal neighbours in a column stops a row early, so a full board whose only pair stands in rows 2 and 3 is lost.
  edits:
  - find: row + 1 < SIZE && here
    with: row + 1 < SIZE - 1 && here
- id: play-goes-on-after-win
  requirement: ending
  what: slide refuses only when the game is lost, so the tiles still slide after a win.
  edits:
  - find: "TileSource source) {\n        if (status() != Status.PLAYING) {"
    with: "TileSource source) {\n        if (status() == Status.LOST) {"
- id: loaded-score-not-restored
  requirement: own-save
  what: loadFrom does not take the score from the save, so the game keeps the score that it had.
  edits:
  - find: '        score = saved.score();

      '
    with: ''
- id: save-check-rejects-2048
  requirement: own-save
  what: The check of a save allows only tiles below 2048, so a game that was saved after a win is refused.
  edits:
  - find: value < 2 ||
    with: value < 2 || value >= GOAL ||
- id: even-taken-for-power-of-two
  requirement: damaged-save
  what: The check of a save asks only that tiles be even, so a garbled tile such as 6 or 18 is loaded.
  edits:
  - find: Integer.bitCount(value) != 1
    with: value % 2 != 0
- id: wrong-exception-caught
  requirement: damaged-save
  what: The reader catches InputMismatchException around parseInt, so a garbled number throws NumberFormatException.
  edits:
  - find: catch (NumberFormatException e)
    with: catch (java.util.InputMismatchException e)
- id: first-name-can-be-taken-twice
  requirement: login
  what: The test for a taken name uses > 0, so the name of the first user can be registered again.
  edits:
  - find: if (find(name) >= 0) {
    with: if (find(name) > 0) {
- id: names-matched-by-prefix
  requirement: login
  what: Names are looked up with startsWith, so a name that is the start of an existing one counts as that user.
  edits:
  - find: names.get(i).equals(name)
    with: names.get(i).startsWith(name)
- id: save-game-keeps-first-save
  requirement: user-save
  what: saveGame writes only if the user has no save yet, so a later save returns true but does not replace the first.
  edits:
  - find: saveTo(users.saveOf(user));
    with: "if (!java.nio.file.Files.exists(users.saveOf(user))) {\n            saveTo(users.saveOf(user));\n        }"
- id: load-keeps-undo-history
  requirement: undo
  what: load does not clear the history, so undo goes back into the game before.
  edits:
  - find: "history.clear();\n        board = new Board(tiles);"
    with: board = new Board(tiles);
- id: machine-needs-a-merge
  requirement: machine
  what: The best gain starts at 0, so chooseMove returns null when no slide merges anything.
  edits:
  - find: int bestGain = -1;
    with: int bestGain = 0;
