"""The inspector's page for each type of feature."""

from fordwright.model.features import Crossing, Label, Note, Place, Region, River, Road
from fordwright.ui.inspector.crossing_page import CrossingPage
from fordwright.ui.inspector.feature_pages import (
    FeaturePage,
    LabelPage,
    NotePage,
    PlacePage,
    RiverPage,
    RoadPage,
)
from fordwright.ui.inspector.region_page import RegionPage

PAGES: dict[type, type[FeaturePage]] = {
    Place: PlacePage,
    River: RiverPage,
    Road: RoadPage,
    Crossing: CrossingPage,
    Region: RegionPage,
    Label: LabelPage,
    Note: NotePage,
}
