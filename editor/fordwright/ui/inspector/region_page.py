"""The inspector's page for a region."""

from PySide6.QtGui import QIcon

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.formats.region_tables import encounters_text, with_encounters
from fordwright.model.features import REGION_KINDS, Region
from fordwright.ui.inspector.feature_pages import FeaturePage
from fordwright.ui.shell.appearance import icon
from fordwright.ui.widgets.art_fields import ColourField
from fordwright.ui.widgets.fields import ChoiceField, NotesField, TextField, spell_word, word_labels
from fordwright.ui.widgets.form import Binding, attribute


class RegionPage(FeaturePage):
    def add_fields(self, feature: Region) -> None:
        name = Binding(
            lambda region: region.id if region.name is None else region.name, attribute("name").write
        )
        self.form.add("Name", TextField(placeholder="Unnamed"), name)
        self.form.add("Kind", ChoiceField(word_labels(*dict.fromkeys((*REGION_KINDS, feature.kind)))), "kind")
        self.form.add(
            "Colour", ColourField("Automatic"), "colour", "Named country with no colour shows only its name."
        )
        self.add_secret()
        self.add_notes()
        self.form.add(
            "Encounters",
            NotesField("One on each line, such as\n1-3 2d6 wolves\n4 A pedlar", lines=6),
            Binding(lambda region: encounters_text(self.document.campaign, region), self._with_encounters),
            "Rolled here in place of the table for the terrain, under rules that have encounters.",
        )

    def heading(self, feature: Region) -> tuple[QIcon, str]:
        extent = counted(len(feature.hexes), "hex", "hexes") if feature.hexes else "outlined"
        return icon("flag-outline"), f"{spell_word(feature.kind)}, {extent}"

    def _with_encounters(self, region: Region, text: str) -> Region:
        """The table is the campaign's, so the region itself stays as it is."""
        document = self.document
        try:
            edited, problems = with_encounters(document.campaign, document.rules, region, text)
        except InputError as error:
            edited, problems = document.campaign, (f"The table is not changed yet. {error.cause}",)
        self.warning.say(" ".join(problems))
        self.warning.setVisible(bool(problems))
        document.edit("Change encounters", edited, merge=self.form.fields["Encounters"])
        return region
