"""The kinds of export that the dialog offers."""

from typing import Literal, NamedTuple


class ExportKind(NamedTuple):
    title: str
    suffix: str
    family: Literal["image", "page", "poster", "gazetteer", "tabletop", "graph"]
    about: str


KINDS = (
    ExportKind("PNG image", ".png", "image", "Sharp, and opens anywhere."),
    ExportKind("WebP image", ".webp", "image", "Small, for sharing online."),
    ExportKind("JPEG image", ".jpg", "image", "Small, and opens anywhere."),
    ExportKind("SVG drawing", ".svg", "image", "Vectors, for a browser or a drawing program."),
    ExportKind("PDF on one page", ".pdf", "page", "To print and hand out."),
    ExportKind("PDF poster", ".pdf", "poster", "Overlapping sheets, with marks to join them by."),
    ExportKind(
        "Gazetteer as PDF", ".pdf", "gazetteer", "The map, a numbered key, travel times and the rules."
    ),
    ExportKind("Gazetteer as HTML", ".html", "gazetteer", "One web page, with the map inside it."),
    ExportKind(
        "Gazetteer as Markdown", ".md", "gazetteer", "For your notes, with the map as a PNG beside it."
    ),
    ExportKind(
        "Virtual tabletop",
        ".json",
        "tabletop",
        "A Foundry scene, with the numbers for Roll20 and Owlbear Rodeo.",
    ),
    ExportKind(
        "Route graph (GraphML)",
        ".graphml",
        "graph",
        "Places, ways and crossings, for Gephi, yEd or networkx.",
    ),
)
