format: 1
title: Fort
rules: rules.jar
seed: a-stored-seed
