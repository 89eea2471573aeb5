faults:
- id: fifth-level-out-of-range
  requirement: opening
  what: The range check on the level number uses < 5, so newGame(5) falls back to the first level.
  edits:
  - find: Levels.text(level);
    with: 'Levels.text(level >= 1 && level < 5 ? level : 1);'
- id: plays-on-cached-level
  requirement: restart
  what: Each level is parsed once and that same board is played on, so starting it again shows the player and boxes where they were left.
  edits:
  - find: "private int steps;\n    private final List<Board> history"
    with: "private int steps;\n    private final Board[] levels = new Board[6];\n    private final List<Board> history"
  - find: begin(new Board(text), 0);
    with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"
- id: plus-read-without-target
  requirement: loading
  what: The parser takes + for the player alone, so a level that starts with the player on a target shows @ and lacks that target.
  edits:
  - find: letter == '.' || letter == '*' || letter == '+';
    with: letter == '.' || letter == '*';
- id: column-bounded-by-height
  requirement: walking
  what: A bounds check compares the column with the height, so in a wide level the player cannot step into the right-hand columns.
  edits:
  - find: if (walls[nextRow][nextColumn]) {
    with: if (nextRow >= height || nextColumn >= height || walls[nextRow][nextColumn]) {
- id: only-outer-walls-stop-player
  requirement: walking
  what: The step is checked against the border instead of the walls, so the player walks into a wall inside the level.
  edits:
  - find: if (walls[nextRow][nextColumn]) {
    with: if (nextRow < 1 || nextRow > height - 2 || nextColumn < 1 || nextColumn > width - 2) {
- id: star-does-not-block-push
  requirement: pushing
  what: Only $ is seen as a box behind the pushed one, so a box can be pushed into a box on a target and the two become one.
  edits:
  - find: if (boxes[boxRow][boxColumn]) {
    with: if (letterAt(boxRow, boxColumn) == '$') {
- id: box-lifted-before-wall-check
  requirement: pushing
  what: The box is taken off its square before the wall behind it is checked, so a push into a wall returns false but the box vanishes.
  edits:
  - find: if (walls[boxRow][boxColumn]) {
    with: "boxes[nextRow][nextColumn] = false;\n            if (walls[boxRow][boxColumn]) {"
- id: pushed-box-wipes-target
  requirement: on-targets
  what: The square that a box leaves is always made plain floor, so pushing a box off a target erases the target.
  edits:
  - find: boxes[nextRow][nextColumn] = false;
    with: "boxes[nextRow][nextColumn] = false;\n            targets = targets.clone();\n            targets[nextRow] = targets[nextRow].clone();\n            targets[nextRow][nextColumn] = false;"
- id: target-to-target-walk
  requirement: on-targets
  what: Restoring the old square is the else branch of stepping onto a target, so a player who goes from one target straight to another leaves floor behind.
  edits:
  - find: playerRow = nextRow;
    with: "if (targets[nextRow][nextColumn]) {\n            targets = targets.clone();\n            targets[playerRow] = targets[playerRow].clone();\n            targets[playerRow][playerColumn] = false;\n        }\n        playerRow = nextRow;"
- id: last-push-not-counted
  requirement: steps
  what: move returns as soon as it finds the level solved, before counting, so the solving push adds no step.
  edits:
  - find: history.add(before);
    with: "history.add(before);\n        if (status() == Status.SOLVED) {\n            return true;\n        }"
- id: losing-push-answers-false
  requirement: answers
  what: move reports a push that loses the level as a failure, so it returns false although the push is made.
  edits:
  - find: "steps++;\n        return true;"
    with: "steps++;\n        return status() != Status.LOST;"
- id: corner-list-repeats-one
  requirement: ending
  what: The four corners are listed by copy and paste with one written twice, so a box with walls below and to its left does not lose the level.
  edits:
  - find: return aboveOrBelow && leftOrRight;
    with: "boolean up = walls[row - 1][column];\n        boolean down = walls[row + 1][column];\n        boolean left = walls[row][column - 1];\n        boolean right = walls[row][column + 1];\n        return (up && left) || (up && right) || (down && right) || (down && right);"
- id: solved-when-no-dot-shows
  requirement: ending
  what: The level counts as solved when no . is to be seen, so it is solved early when the player stands on the last free target.
  edits:
  - find: 'return misplaced == 0 ? Status.SOLVED : Status.PLAYING;'
    with: 'return toText().contains(".") ? Status.PLAYING : Status.SOLVED;'
- id: first-loose-box-decides
  requirement: ending
  what: The scan returns PLAYING at the first box off a target that is not cornered, so a cornered box later in reading order does not lose the level.
  edits:
  - find: misplaced++;
    with: return Status.PLAYING;
- id: save-does-not-truncate
  requirement: own-save
  what: The file is opened for writing without being emptied, so a shorter save over a longer one keeps the old tail and is refused.
  edits:
  - find: Files.writeString(file, text);
    with: Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.WRITE);
- id: save-check-misses-plus
  requirement: own-save
  what: The check of a save does not count + as a target, so a good save made with the player on a target is refused.
  edits:
  - find: if (square == '.' || square == '*' || square == '+') {
    with: if (square == '.' || square == '*') {
- id: empty-save-crashes
  requirement: damaged-save
  what: The lines are indexed before anything checks how many there are, so an emptied file throws IndexOutOfBoundsException.
  edits:
  - find: "if (lines.size() < 6) {\n            return null;\n        }\n        "
    with: ''
- id: boxes-and-targets-not-compared
  requirement: damaged-save
  what: The check of a save does not compare boxes with targets, so a file garbled to lose or gain one of them loads as an unsound level.
  edits:
  - find: boxCount > 0 && boxCount == targetCount;
    with: boxCount > 0 && targetCount > 0;
- id: any-users-password
  requirement: login
  what: The password is looked for in the whole list instead of at the index of the name, so one user can log in with the password of another.
  edits:
  - find: return passwords.get(index).equals(password);
    with: return passwords.contains(password);
- id: reads-first-user-only
  requirement: login
  what: Reading the users stops after the first good line, so everyone who registered later is unknown after a restart.
  edits:
  - find: passwords.add(parts[1]);
    with: "passwords.add(parts[1]);\n                    break;"
- id: save-named-by-user-count
  requirement: user-save
  what: A save is numbered by how many users there are instead of by the user's index, so users share a file and lose it when another registers.
  edits:
  - find: '"save" + names.indexOf(name) + ".txt"'
    with: '"save" + names.size() + ".txt"'
- id: blocked-step-enters-history
  requirement: undo
  what: The board is remembered before the step is known to be allowed, so an undo after a refused step takes back nothing and lowers the steps.
  edits:
  - find: "if (!board.step(direction)) {\n            return false;\n        }\n        history.add(before);"
    with: "history.add(before);\n        if (!board.step(direction)) {\n            return false;\n        }"
- id: no-undo-after-losing
  requirement: undo
  what: undo refuses when the level is lost, so the push into a corner cannot be taken back.
  edits:
  - find: if (history.isEmpty()) {
    with: if (history.isEmpty() || status() == Status.LOST) {
- id: seen-set-outlives-search
  requirement: solver
  what: The set of seen positions is a static field that is never cleared, so a second solve on the same level finds nothing and returns no moves.
  edits:
  - find: '        Set<String> seen = new HashSet<>();

      '
    with: ''
  - find: public class Solver {
    with: "public class Solver {\n    private static final Set<String> seen = new HashSet<>();\n"
