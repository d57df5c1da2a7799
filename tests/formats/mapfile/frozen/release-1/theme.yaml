name: Frost
extends: dark
colours:
  highway: "#7a2e1d"
  grid: "#5a482d20"
  text: "#eef4ff"
tokens: ["#112233", "#445566"]
terrain:
  forest:
    fill: "#dcc48c"
    core: "#d6b87a"
    distant: "#c0a060"
    edge: "#5a3418"
    dotted: true
    hatched: true
    rough: 0.05
    cover: conifers
    colours: {body: "#d9893a", ink: "#5a3418"}
