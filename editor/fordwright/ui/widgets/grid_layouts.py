"""The hex layouts, as a drop-down names them."""

from fordwright.geometry.lattice import Layout

LAYOUT_TITLES = {
    Layout.FLAT_EVEN: "Flat tops, even columns lower",
    Layout.FLAT_ODD: "Flat tops, odd columns lower",
    Layout.POINTY_EVEN: "Pointy tops, even rows to the right",
    Layout.POINTY_ODD: "Pointy tops, odd rows to the right",
}
