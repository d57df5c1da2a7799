"""The route graph, its costs and its planners.

`builder` lists the nodes and edges (`topology`), and `costs` prices each edge for one party. `route_graph`
makes the networkx graph of them. `search` finds the best route with one of two path finders: `ways`
(networkx) when the route keeps to the graph, and `lattice` (scipy) when it may cross open hex country.

A new kind of edge within a map, such as a waterway, is added in `builder`, priced in `costs` and named in
`route_graph`. Both path finders then use it. For links between levels, see `links` and `levels`.
"""
