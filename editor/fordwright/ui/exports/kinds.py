"""The kinds of export that the dialog offers."""

from typing import Literal, NamedTuple

from fordwright.render.exports.options import ExportedView


class ExportKind(NamedTuple):
    title: str
    suffix: str
    family: Literal["image", "page", "poster", "gazetteer", "tabletop", "graph"]
    about: str
    view: ExportedView | None = None
    """None for an export of the map."""


VAULT = ExportKind(
    "Gazetteer for Obsidian", "", "gazetteer", "A folder of linked pages, in the vault that you choose."
)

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
    VAULT,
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

CROSSING_KINDS = (
    ExportKind(
        "Plan as JPEG", ".jpg", "image", "A battle map that opens anywhere, small enough to upload.", "plan"
    ),
    ExportKind("Plan as WebP", ".webp", "image", "A battle map, small enough to upload.", "plan"),
    ExportKind(
        "Plan as PNG",
        ".png",
        "image",
        "A lossless battle map. It is often over Roll20's limit of 10 MB.",
        "plan",
    ),
    ExportKind("Plan as SVG", ".svg", "image", "Vectors, for a browser or a drawing program.", "plan"),
    ExportKind("Plan to print", ".pdf", "poster", "A PDF at an inch to the square, for miniatures.", "plan"),
    ExportKind(
        "Foundry scene", ".json", "tabletop", "With walls and doors, and the numbers for Roll20.", "plan"
    ),
    ExportKind("Universal VTT", ".dd2vtt", "tabletop", "One file with the image, walls and doors.", "plan"),
    ExportKind(
        "Elevation as PNG", ".png", "image", "The crossing from the side, to show or hand out.", "elevation"
    ),
    ExportKind(
        "Elevation as SVG", ".svg", "image", "Vectors, for a browser or a drawing program.", "elevation"
    ),
    ExportKind("Elevation as PDF", ".pdf", "page", "The crossing from the side, on one page.", "elevation"),
    ExportKind(
        "One-page sheet",
        ".pdf",
        "page",
        "Elevation, plan, dimensions, keeper, toll, odds and rules.",
        "sheet",
    ),
    ExportKind("Toll bridge's board", ".pdf", "poster", "The whole board as a PDF, inch for inch.", "board"),
)
