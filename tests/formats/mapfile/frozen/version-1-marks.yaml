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
  - {id: x, name: Lode Bridge, kind: drawbridge, at: [4.5, 0], attended: false, angle: 30}
parties:
  - id: p
    members:
      - {name: Car, kind: vehicle, speed_mph: 60}
game:
  now:
    time: [1, 8.075]
    weather: clear
    date_shift: 91
    groups:
      - id: p
        party: p
        at: [4.5, 0]
        bank: [4.504, 0]
        time: [1, 8.075]
        course: 1
        progress: 0.075
        halts_passed: 1
  journal:
    - {step: 1, time: [1, 8], kind: heading, text: "p: setting out from Wick for Holt."}
    - {step: 1, time: [1, 8], text: "The 1st of summer, year 1: clear.", rule: T6}
    - {step: 2, time: [1, 8.075], kind: heading, text: "p: halted at Lode Bridge.", crossing: x}
    - step: 3
      time: [1, 8.075]
      text: Car jumps 60 ft at 60 mph and clears the 4 ft gap.
      rule: D4
      mark: H
      crossing: x
      who: Car
    - step: 3
      time: [1, 8.075]
      kind: outcome
      text: Car is across.
      rule: C3
      crossing: x
      who: Car
      fate: across
  passages:
    - {step: 3, group: p, course: 1, halt: 0, crossing: x, fates: {Car: across}}
  trails:
    - {step: 2, group: p, points: [[0, 0], [4.5, 0]]}
  courses:
    - number: 1
      weather: clear
      halts:
        - {id: x, at: [4.5, 0], near: 1, far: 2, rivers: [lode]}
      points: [[0, 0, 0], [4.5, 0, 0.075], [4.5, 0, 0.075], [12, 0, 0.2]]
      banks: {1: [4.496, 0], 2: [4.504, 0]}
  last_step: 3
  steps:
    - number: 3
      order: {do: cross, group: p}
      before:
        time: [1, 8.075]
        weather: clear
        date_shift: 91
        groups:
          - {id: p, party: p, at: [4.5, 0], bank: [4.496, 0], time: [1, 8.075], course: 1, progress: 0.075}
