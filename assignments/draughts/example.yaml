program: example
students:
  correct: []
  capture-optional:
    - {find: "jumps.isEmpty() ? steps : jumps", with: "jumper != null ? jumps : java.util.stream.Stream.concat(steps.stream(), jumps.stream()).toList()"}
  single-jumps:
    - {find: "if (jumped && !crowned) {", with: "if (jumped && crowned && !crowned) {"}
