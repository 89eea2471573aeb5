format: 1
title: Connect Four
rules: rules.jar
seed: a-stored-seed
