fordwright: 1
scale: 6 miles
rules: 5e
grid:
  layout: flat-even
  legend: {f: forest}
  rows: |
    fff
    fff
tables:
  - name: At the ford
    dice: 1d6
    encounters: {crossing: [ford], region: [karn], way: [road], terrain: [forest], time: night}
    results: {"1-3": "2d4 goblins and [[Game]]", "4,5": A drowned horse, "6": A troll}
parties:
  - id: p
    rations: 12
    pace: slow
    guide: true
    members:
      - {name: Ada, constitution: 2}
      - {name: Bo}
      - {name: Cy}
game:
  now:
    time: [2, 17]
    groups:
      - id: p
        party: p
        at: [0.5, 0.8]
        believed_at: [0.866, 0.5]
        veer: right
        time: [2, 17]
        harm: {Cy: came to harm at the ford}
        conditions:
          - {who: Ada, condition: exhaustion, level: 2}
          - {who: Bo, condition: missing, left_at: [0, 0]}
          - {who: Cy, condition: hurt, until: 9, suggested: true}
        rations: 7.5
        pace: fast
        counters: {days_unfed: "0"}
        today: {day: 2, done: [day, forage], marched: 9, overtime: 1, push_until: 17, watch: 8}
        course: 1
        progress: 2
  journal:
    - {step: 1, time: [2, 8], kind: encounter, text: "Encounter: A troll.", secret: true}
  courses:
    - number: 1
      pace: slow
      conditions:
        - {who: Ada, condition: exhaustion}
      points: [[0, 0, 0], [1.732, 1, 4]]
  last_step: 1
