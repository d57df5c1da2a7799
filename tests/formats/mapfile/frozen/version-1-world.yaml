fordwright: 1
scale: 6 miles
season: winter
calendar:
  months:
    - {name: Frost, days: 20}
    - {name: Thaw, days: 40, season: spring}
    - {name: Sunfeast, days: 1, season: summer}
    - {name: Hay, days: 31}
    - {name: Reaping, days: 35, season: autumn}
    - {name: Dark, days: 25, season: winter}
  weekdays: [Oneday, Market, Rest]
coins: {crown/crowns: 12, penny/pence: 1, farthing/farthings: 1/4}
places: [{id: a, at: [0, 0]}, {id: b, at: [1, 0]}]
roads: [{id: ab, points: [a, b], hours: 20 min}]
