"""Short ways to edit a campaign that has one level."""

from dataclasses import fields, replace

from fordwright.model.campaign import Campaign

_OWN = {field.name for field in fields(Campaign)}


def changed(campaign, **values):
    """Like `replace`, for fields of the campaign and of its first level alike."""
    level = replace(campaign.first_level, **{key: value for key, value in values.items() if key not in _OWN})
    return replace(campaign.with_level(level), **{key: value for key, value in values.items() if key in _OWN})


def with_items(campaign, *items):
    for item in items:
        campaign = campaign.with_level(campaign.first_level.with_item(item))
    return campaign


def without(campaign, ref):
    return campaign.with_level(campaign.first_level.without(ref))
