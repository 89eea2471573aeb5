program: example
students:
  correct: []
  no-diagonals:
    - {find: "if (dx != 0 || dy != 0) {", with: "if ((dx == 0) != (dy == 0)) {"}
  never-passes:
    - {find: "if (!canPlace(mover) && canPlace(other(mover))) {", with: "if (mover == '?') {"}
  no-draw:
    - {find: "lead < 0 ? Status.WHITE_WINS", with: "lead <= 0 ? Status.WHITE_WINS"}
