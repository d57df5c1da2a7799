"""The questions by the ids of their pages, in the order of the tabs. The menu lists them too."""

QUESTIONS = {
    "reach": "How far can the party get?",
    "what-if": "What if a bridge falls or a river floods?",
    "chokepoints": "Which crossings are the chokepoints?",
    "hold": "Which crossings would shut a place off?",
}
