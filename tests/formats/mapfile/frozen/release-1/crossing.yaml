fordwright: 1
scale: 1 mile
places:
  - {id: wick, name: Wick, at: [0, 0]}
  - {id: holt, name: Holt, at: [12, 0]}
rivers:
  - {id: lode, name: Lode, points: [[4.5, -6], [4.5, 6]]}
roads:
  - {id: way, class: highway, points: [wick, holt]}
crossings:
  - {id: x, name: Lode Bridge, kind: bridge, at: [4.5, 0], condition: perilous, toll: 2}
parties:
  - id: p
    name: The Trio
    purse: 30
    members:
      - {name: Ada}
      - {name: Bo}
      - {name: Cy}
game:
  now:
    time: [1, 9.5]
    weather: clear
    date_shift: 91
    groups:
      - {id: p, party: p, at: [4.5, 0], bank: [4.496, 0], time: [1, 9.5], purse: 24, course: 1, progress: 1.5}
  wanted: {who: Bo, dice: 1d20, lowest: 1, highest: 20, purpose: the height of the fall, rule: G9}
  journal:
    - {step: 1, time: [1, 8], kind: heading, text: "The Trio: setting out from Wick for Holt."}
    - {step: 1, time: [1, 8], text: "It is the 1st of summer, year 1."}
    - step: 1
      time: [1, 8]
      kind: roll
      text: "The weather: 5 on 1d20, clear (1-12)."
      rule: T6
      dice: 1d20
      total: 5
      throw: 0
    - {step: 2, time: [1, 9.5], kind: heading, text: "The Trio: halted at Lode Bridge.", crossing: x}
    - step: 3
      time: [1, 9.5]
      kind: money
      text: "Toll paid: 6. The purse holds 24."
      rule: G10
      crossing: x
    - step: 3
      time: [1, 9.5]
      kind: roll
      text: "Ada, footing: 5 on 2d6, only a scare (12: the bridge falls; 9-11: it gives way)."
      rule: G9
      crossing: x
      who: Ada
      dice: 2d6
      total: 5
      throw: 0
    - step: 3
      time: [1, 9.5]
      kind: outcome
      text: Ada is across.
      rule: C3
      crossing: x
      who: Ada
      fate: across
    - step: 3
      time: [1, 9.5]
      kind: roll
      text: "Bo, footing: 10 on 2d6, it gives way (9-11)."
      rule: G9
      crossing: x
      who: Bo
      dice: 2d6
      total: 10
      throw: 1
    - {step: 3, time: [1, 9.5], text: The bridge gives way under Bo., rule: G9, crossing: x, who: Bo}
    - step: 3
      time: [1, 9.5]
      kind: roll
      text: "Bo, Reflexes 10 at difficulty 16: 18 on 1d20, fails (needs 10 or less)."
      rule: G9
      crossing: x
      who: Bo
      dice: 1d20
      total: 18
      throw: 2
  trails:
    - {step: 2, group: p, points: [[0, 0], [4.5, 0]]}
  courses:
    - number: 1
      halts:
        - {id: x, at: [4.5, 0], near: 1, far: 2, rivers: [lode]}
      points: [[0, 0, 0], [4.5, 0, 1.5], [4.5, 0, 1.5], [12, 0, 4]]
      banks: {1: [4.496, 0], 2: [4.504, 0]}
  last_step: 3
  steps:
    - number: 1
      order: {do: set-out, group: p, course: 1}
      throws:
        - {dice: 1d20, purpose: the weather, total: 5}
      before: {time: [1, 8], date_shift: 91}
    - number: 2
      order: {do: move-on, group: p}
      before:
        time: [1, 8]
        weather: clear
        date_shift: 91
        groups:
          - {id: p, party: p, at: [0, 0], time: [1, 8], purse: 30, course: 1}
    - number: 3
      order: {do: cross, group: p}
      throws:
        - {who: Ada, dice: 2d6, purpose: footing, total: 5}
        - {who: Bo, dice: 2d6, purpose: footing, total: 10}
        - {who: Bo, dice: 1d20, purpose: Reflexes 10 at difficulty 16, total: 18}
      before:
        time: [1, 9.5]
        weather: clear
        date_shift: 91
        groups:
          - id: p
            party: p
            at: [4.5, 0]
            bank: [4.496, 0]
            time: [1, 9.5]
            purse: 30
            course: 1
            progress: 1.5
