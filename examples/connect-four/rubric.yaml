# yaml-language-server: $schema=../../schemas/rubric.schema.json
title: Connect Four
rules: rules
seed: published-example
