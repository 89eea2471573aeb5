title: Fences
rules: rules
seed: test
