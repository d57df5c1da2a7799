from dataclasses import replace

from PySide6.QtWidgets import QAbstractButton

from fordwright.model.party import Party, Traveller
from tests.ui.driving import click, press
from tests.ui.vale import ASHBY, BEXLEY, HARBOUR, VALE, open_vale, settle


def test_each_route_has_its_days_rations_and_quiet_and_its_nights(window):
    text = VALE.replace("scale: 3 miles", "scale: 12 miles\nrules: old-school").replace(
        "purse: 50", "at: ash"
    )
    press(open_vale(window, text), "F6")
    click(window, BEXLEY)
    settle(window)
    planner = window.features.planner
    fastest = next(
        it for it in window.panels["travel"].findChildren(QAbstractButton) if it.text() == "Fastest"
    )
    assert fastest.figures[4:] == ("2 days", "6 rations", "69.4% quiet")  # Two checks of 1 in 6.
    assert len(planner.forecasts.of(planner.route).nights) == 1


def test_each_party_keeps_a_plan_that_has_not_set_out_and_prepare_keeps_its_line(window):
    campaign = open_vale(window).document.campaign
    others = Party("others", at=BEXLEY, members=(Traveller("Dee"),))
    window.document.open(campaign.with_party(replace(campaign.first_party, at=ASHBY)).with_party(others))
    press(window, "F6")
    click(window, BEXLEY)
    press(window, "Ctrl+P")
    click(window, HARBOUR)
    press(window, "Ctrl+P")
    settle(window)
    assert window.features.planner.stops.goals == (BEXLEY,)
    press(window, "F5")
    settle(window)
    assert window.features.planner.line[0] == window.document.map.locate(ASHBY)
