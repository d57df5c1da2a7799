"""Internal. The rules of the three close-ups, as pure steps driven by `Dice`."""
