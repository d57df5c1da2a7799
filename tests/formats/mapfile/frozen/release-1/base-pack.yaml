fordwright_pack: 1
title: Cold country
rules:
  G4: {numbers: {difficulty: 10}}
  COLD1:
    title: Nerve
    text: A test of nerve is {die} against grit.
    numbers: {die: 2d20kl1, spare: 3}
attributes:
  grit: {type: whole, default: 12, min: 1, max: 20, label: Grit, help: Nerve in the cold., rule: COLD1, for: [person, animal]}
