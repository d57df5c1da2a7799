"""Dice, rule packs, the families of crossings and their exact odds."""
