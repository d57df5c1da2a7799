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
  - {id: x, name: Lode Bridge, kind: bridge, at: [4.5, 0]}
parties:
  - id: p
    members:
      - {name: Ada}
game:
  now:
    time: [1, 9.5]
    weather: clear
    date_shift: 91
    groups:
      - id: p
        party: p
        at: [4.5, 0]
        bank: [4.504, 0]
        time: [1, 9.5]
        course: 1
        progress: 1.5
        halts_passed: 1
  journal:
    - {step: 1, time: [1, 8], kind: heading, text: "p: setting out from Wick for Holt."}
    - {step: 1, time: [1, 8], text: "The 1st of summer, year 1: clear.", rule: T6}
    - {step: 2, time: [1, 9.5], kind: heading, text: "p: halted at Lode Bridge.", crossing: x}
    - step: 3
      time: [1, 9.5]
      kind: outcome
      text: Ada is across.
      rule: C3
      crossing: x
      who: Ada
      fate: across
  passages:
    - {step: 3, group: p, course: 1, halt: 0, crossing: x, fates: {Ada: across}}
  trails:
    - {step: 2, group: p, points: [[0, 0], [4.5, 0]]}
  courses:
    - number: 1
      weather: clear
      weather_until: 1
      halts:
        - {id: x, at: [4.5, 0], near: 1, far: 2, rivers: [lode]}
      points: [[0, 0, 0], [4.5, 0, 1.5], [4.5, 0, 1.5], [12, 0, 4]]
      banks: {1: [4.496, 0], 2: [4.504, 0]}
  last_step: 3
  steps:
    - number: 3
      order: {do: cross, group: p}
      before:
        time: [1, 9.5]
        weather: clear
        date_shift: 91
        groups:
          - {id: p, party: p, at: [4.5, 0], bank: [4.496, 0], time: [1, 9.5], course: 1, progress: 1.5}
