fordwright: 1
scale: 1 mile
game:
  wanted: {who: Ann, dice: 1d20, lowest: 1, highest: 20, rule: G9, collapsed: true}
