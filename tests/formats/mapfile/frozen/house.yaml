fordwright_pack: 1
rules:
  G4: {numbers: {difficulty: 11}}
