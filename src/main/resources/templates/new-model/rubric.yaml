# yaml-language-server: $schema=schemas/rubric.schema.json
format: 1
title: {{quoted}}
rules: rules
adapter: adapter
# The hidden cases come from this seed. Keep it private.
seed: {{seed}}
limits: {case: 2s, submission: 120s, memory: 256m}
tasks:
  - {id: init, title: Initialise the game, points: 15, derive: opening}
  - {id: positions, title: Loading a board, points: 5, derive: loading}
  - {id: play, title: Play, points: 60, derive: rules}
  - {id: undo, title: Undo, points: 10, derive: undo}
{{^chance}}
  - {id: solver, title: A solver, points: 10, derive: solver}
{{/chance}}
{{#chance}}
  - {id: machine, title: Machine player, points: 10, derive: machine}
{{/chance}}
