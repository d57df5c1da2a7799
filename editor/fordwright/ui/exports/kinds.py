"""The kinds of export that the dialog offers."""

from typing import Literal, NamedTuple


class Kind(NamedTuple):
    title: str
    suffix: str
    family: Literal["image", "page", "poster", "gazetteer", "tabletop", "graph"]
    about: str


KINDS = (
    Kind("PNG image", ".png", "image", "Sharp, and opens anywhere."),
    Kind("WebP image", ".webp", "image", "Small, for sharing online."),
    Kind("JPEG image", ".jpg", "image", "Small, and opens anywhere."),
    Kind("SVG drawing", ".svg", "image", "Vectors, for a browser or a drawing program."),
    Kind("PDF on one page", ".pdf", "page", "To print and hand out."),
    Kind("PDF poster", ".pdf", "poster", "Overlapping sheets, with marks to join them by."),
    Kind("Gazetteer as PDF", ".pdf", "gazetteer", "The map, a numbered key, travel times and the rules."),
    Kind("Gazetteer as HTML", ".html", "gazetteer", "One web page, with the map inside it."),
    Kind("Gazetteer as Markdown", ".md", "gazetteer", "For your notes, with the map as a PNG beside it."),
    Kind(
        "Virtual tabletop",
        ".json",
        "tabletop",
        "A Foundry scene, with the numbers for Roll20 and Owlbear Rodeo.",
    ),
    Kind(
        "Route graph (GraphML)",
        ".graphml",
        "graph",
        "Places, ways and crossings, for Gephi, yEd or networkx.",
    ),
)
