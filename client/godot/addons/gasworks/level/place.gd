class_name GasworksPlace
extends Marker3D
## One of a [GasworksLevel]'s places, for a capture point, a route or a teleport. Stand it on the
## ground. The pack knows it by this node's name.
