rules: rules
seed: test
