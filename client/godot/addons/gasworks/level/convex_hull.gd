@tool
class_name GasworksConvexHull
## The surface round a cloud of points, which Godot finds for its physics but does not hand out.

# A point that is nearer to a face than this, in metres, is on it.
const _TOLERANCE := 0.0002


## Three corners for each triangle. Empty if the points enclose nothing.
static func faces_of(points: PackedVector3Array) -> PackedVector3Array:
	var triangles := _first_tetrahedron(points)
	for index in points.size():
		triangles = _grown_to(index, triangles, points)
	var faces := PackedVector3Array()
	for triangle in triangles:
		faces.append_array([points[triangle.x], points[triangle.y], points[triangle.z]])
	return faces


static func _first_tetrahedron(points: PackedVector3Array) -> Array[Vector3i]:
	if points.size() < 4:
		return []
	var a := _furthest(points, points[0].distance_to)
	var b := _furthest(points, points[a].distance_to)
	var along := points[a].direction_to(points[b])
	var off_the_line := func(p: Vector3) -> float: return (p - points[a]).cross(along).length()
	var c := _furthest(points, off_the_line)
	var base := Plane(points[a], points[b], points[c])
	var d := _furthest(points, func(p: Vector3) -> float: return absf(base.distance_to(p)))
	if absf(base.distance_to(points[d])) <= _TOLERANCE:
		return []
	if base.is_point_over(points[d]):
		return [Vector3i(a, c, b), Vector3i(a, b, d), Vector3i(b, c, d), Vector3i(c, a, d)]
	return [Vector3i(a, b, c), Vector3i(b, a, d), Vector3i(c, b, d), Vector3i(a, c, d)]


# The triangles that the point can see give way to a fan from their outline.
static func _grown_to(
	index: int, triangles: Array[Vector3i], points: PackedVector3Array
) -> Array[Vector3i]:
	var kept: Array[Vector3i] = []
	var seen_edges: Dictionary[Vector2i, bool] = {}
	for triangle in triangles:
		var plane := Plane(points[triangle.x], points[triangle.y], points[triangle.z])
		if plane.distance_to(points[index]) <= _TOLERANCE:
			kept.append(triangle)
			continue
		for corner in 3:
			seen_edges[Vector2i(triangle[corner], triangle[(corner + 1) % 3])] = true
	for edge in seen_edges:
		if Vector2i(edge.y, edge.x) not in seen_edges:
			kept.append(Vector3i(edge.x, edge.y, index))
	return kept


static func _furthest(points: PackedVector3Array, distance_of: Callable) -> int:
	var furthest := 0
	var most := -1.0
	for index in points.size():
		var distance: float = distance_of.call(points[index])
		if distance > most:
			most = distance
			furthest = index
	return furthest
