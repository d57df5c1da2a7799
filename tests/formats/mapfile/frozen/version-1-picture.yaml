fordwright: 1
scale: 6 miles
background:
  image: keyed.png
  top_left: [-1.2, -0.9]
  size: [14.5, 11.25]
  angle: 1.25
  skew: -0.1
  as_map: true
  players_image: plain.png
  players_see_image: true
