faults:
- id: both-tiles-asked-first
  requirement: opening
  what: newGame asks for both tiles before it puts either down, so the source sees an empty board twice and may give one square twice.
  edits:
  - find: "board.addTile(source);\n        board.addTile(source);"
    with: "int[][] start = new int[Board.SIZE][Board.SIZE];\n        game2048.Tile first = source.next(start);\n        game2048.Tile second = source.next(start);\n        start[first.row()][first.column()] = first.value();\n        start[second.row()][second.column()] = second.value();\n        board = new Board(start);"
- id: restart-keeps-score
  requirement: restart
  what: newGame does not set the score to 0, so the score of the game before goes on.
  edits:
  - find: '        score = 0;

      '
    with: ''
- id: load-adds-score
  requirement: loading
  what: load adds the given score to the old one, so it is wrong after a game that had points.
  edits:
  - find: score = startScore;
    with: score += startScore;
- id: one-pass-compaction
  requirement: sliding
  what: Gaps are closed by one pass of neighbour swaps, so a tile far from the wall stops short.
  edits:
  - find: "int free = 0;\n        for (int i = 0; i < SIZE; i++) {\n            int value = line[i];\n            if (value != 0) {\n                line[i] = 0;\n                line[free] = value;\n                free++;\n            }\n        }"
    with: "for (int i = 1; i < SIZE; i++) {\n            if (line[i - 1] == 0) {\n                line[i - 1] = line[i];\n                line[i] = 0;\n            }\n        }"
- id: down-leaves-merge-gap
  requirement: sliding
  what: Sliding down lacks the second closing of gaps, so a merge leaves a hole before the tiles behind it.
  edits:
  - find: "gained += merge(line);\n            closeGaps(line);"
    with: "gained += merge(line);\n            if (direction != Direction.DOWN) {\n                closeGaps(line);\n            }"
- id: right-merges-from-left
  requirement: merging
  what: Sliding right scans for pairs from the left, so of three equal tiles the wrong two merge.
  edits:
  - find: gained += merge(line);
    with: "if (direction == Direction.RIGHT) {\n                for (int i = SIZE - 1; i > 0; i--) {\n                    if (line[i] != 0 && line[i] == line[i - 1]) {\n                        line[i] *= 2;\n                        line[i - 1] = 0;\n                        gained += line[i];\n                    }\n                }\n            } else {\n                gained += merge(line);\n            }"
- id: merged-tile-merges-behind
  requirement: merging
  what: The line is closed up after each merge while the scan goes on from the same place, so 2 2 4 becomes 8.
  edits:
  - find: points += line[i];
    with: "points += line[i];\n                closeGaps(line);\n                i--;"
- id: large-tiles-compared-as-objects
  requirement: merging
  what: Tiles are compared as Integer objects with ==, so tiles of 128 or more never merge.
  edits:
  - find: if (line[i] != 0 && line[i] == line[i + 1]) {
    with: "Integer here = line[i];\n            Integer behind = line[i + 1];\n            if (here != 0 && here == behind) {"
- id: tile-after-idle-slide
  requirement: new-tiles
  what: A slide that changes nothing returns false but still brings a new tile if there is room.
  edits:
  - find: if (!board.canSlide(direction)) {
    with: "if (!board.canSlide(direction)) {\n            if (board.hasRoom()) {\n                board.addTile(source);\n            }"
  - find: public boolean hasGoal() {
    with: "public boolean hasRoom() {\n        for (int[] row : tiles) {\n            for (int value : row) {\n                if (value == 0) {\n                    return true;\n                }\n            }\n        }\n        return false;\n    }\n\n    public boolean hasGoal() {"
- id: no-tile-after-win
  requirement: new-tiles
  what: slide returns as soon as it has made 2048, so the winning slide brings no new tile.
  edits:
  - find: score += gained;
    with: "score += gained;\n        if (board.hasGoal()) {\n            return true;\n        }"
- id: score-last-pair-only
  requirement: score
  what: The points of a line are assigned instead of added, so with two pairs in one line only the second scores.
  edits:
  - find: points += line[i];
    with: points = line[i];
- id: true-only-if-merged
  requirement: answers
  what: slide returns whether it gained points, so a slide without a merge is made but returns false.
  edits:
  - find: "board.addTile(source);\n        return true;"
    with: "board.addTile(source);\n        return gained > 0;"
- id: stuck-skips-last-row-pairs
  requirement: ending
  what: Both neighbour tests share one bounds guard, so a full board whose only pair lies along the last row or column is lost.
  edits:
  - find: if (column + 1 < SIZE && here
    with: if (row + 1 < SIZE && column + 1 < SIZE && here
  - find: if (row + 1 < SIZE && here
    with: if (row + 1 < SIZE && column + 1 < SIZE && here
- id: lost-before-won
  requirement: ending
  what: The test for a stuck board comes first, so a stuck board with 2048 is lost.
  edits:
  - find: if (board.hasGoal()) {
    with: "if (board.isStuck()) {\n            return Status.LOST;\n        }\n        if (board.hasGoal()) {"
  - find: "if (board.isStuck()) {\n            return Status.LOST;\n        }\n        return Status.PLAYING;"
    with: return Status.PLAYING;
- id: loaded-score-dropped
  requirement: own-save
  what: loadFrom restores the board but not the score.
  edits:
  - find: '        score = saved.score();

      '
    with: ''
- id: won-save-refused
  requirement: own-save
  what: The check of a save allows only tiles below 2048, so a won game cannot be loaded again.
  edits:
  - find: if (value < 2 || Integer
    with: if (value < 2 || value >= GOAL || Integer
- id: garbled-number-crashes
  requirement: damaged-save
  what: The wrong exception is caught round the parsing, so a garbled number throws NumberFormatException.
  edits:
  - find: catch (NumberFormatException e)
    with: catch (ArrayIndexOutOfBoundsException e)
- id: even-taken-for-power
  requirement: damaged-save
  what: A saved tile only has to be even, so a garbled file with a 6 or a 12 is loaded.
  edits:
  - find: Integer.bitCount(value) != 1
    with: value % 2 != 0
- id: password-ignores-case
  requirement: login
  what: Passwords are compared with equalsIgnoreCase, so one in the wrong letter case logs in.
  edits:
  - find: .equals(password);
    with: .equalsIgnoreCase(password);
- id: first-name-can-be-retaken
  requirement: login
  what: The test for a taken name uses > 0, so the first user's name can be registered again.
  edits:
  - find: if (find(name) >= 0) {
    with: if (find(name) > 0) {
- id: first-save-never-replaced
  requirement: user-save
  what: saveGame writes only if the user's file does not exist, so a later save returns true but loadGame brings back the first.
  edits:
  - find: saveTo(users.saveOf(user));
    with: "if (!java.nio.file.Files.exists(users.saveOf(user))) {\n            saveTo(users.saveOf(user));\n        }"
- id: undo-score-after-merge
  requirement: undo
  what: The snapshot takes the score after the points are added, so undo leaves the points of the move.
  edits:
  - find: history.add(new Snapshot(board.copy(), score));
    with: Board before = board.copy();
  - find: score += gained;
    with: "score += gained;\n        history.add(new Snapshot(before, score));"
- id: load-keeps-history
  requirement: undo
  what: load does not clear the history, so undo goes back into the game before.
  edits:
  - find: "history.clear();\n        board = new Board(tiles);"
    with: board = new Board(tiles);
- id: machine-defaults-to-left
  requirement: machine
  what: The best move starts as LEFT with 0 points, so with no merge on offer chooseMove gives LEFT even where it is refused.
  edits:
  - find: "Direction best = null;\n        int bestGain = -1;"
    with: "Direction best = Direction.LEFT;\n        int bestGain = 0;"
