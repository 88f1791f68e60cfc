@tool
class_name GasworksShapeFaces
## Turns a collision shape into triangles.

# With this many sides, a round shape's surface is within 1% of its radius.
const _SIDES := 32


## Three corners for each triangle. Empty if the shape has no surface.
static func of(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return (shape as ConcavePolygonShape3D).get_faces()
	if shape is ConvexPolygonShape3D:
		return GasworksConvexHull.faces_of((shape as ConvexPolygonShape3D).points)
	if shape is HeightMapShape3D:
		return _of_height_map(shape as HeightMapShape3D)
	var mesh := _mesh_like(shape)
	return mesh.get_faces() if mesh else PackedVector3Array()


static func _mesh_like(shape: Shape3D) -> Mesh:
	if shape is BoxShape3D:
		var box := BoxMesh.new()
		box.size = (shape as BoxShape3D).size
		return box
	if shape is SphereShape3D:
		var sphere := SphereMesh.new()
		sphere.radius = (shape as SphereShape3D).radius
		sphere.height = 2 * sphere.radius
		sphere.radial_segments = _SIDES
		sphere.rings = _SIDES >> 1
		return sphere
	if shape is CapsuleShape3D:
		var capsule := CapsuleMesh.new()
		capsule.radius = (shape as CapsuleShape3D).radius
		capsule.height = (shape as CapsuleShape3D).height
		capsule.radial_segments = _SIDES
		capsule.rings = _SIDES >> 2
		return capsule
	if shape is CylinderShape3D:
		var cylinder := CylinderMesh.new()
		cylinder.top_radius = (shape as CylinderShape3D).radius
		cylinder.bottom_radius = cylinder.top_radius
		cylinder.height = (shape as CylinderShape3D).height
		cylinder.radial_segments = _SIDES
		cylinder.rings = 0
		return cylinder
	return null


# Its samples are a metre apart, about its origin. One that is NAN makes a hole.
static func _of_height_map(map: HeightMapShape3D) -> PackedVector3Array:
	var heights := map.map_data
	var middle := Vector3(map.map_width - 1, 0, map.map_depth - 1) / 2
	var faces := PackedVector3Array()
	for z in map.map_depth - 1:
		for x in map.map_width - 1:
			var corners := PackedVector3Array()
			for step: Vector2i in [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 1)]:
				var at := Vector2i(x, z) + step
				corners.append(Vector3(at.x, heights[at.y * map.map_width + at.x], at.y) - middle)
			for triangle: PackedVector3Array in [corners.slice(0, 3), corners.slice(1, 4)]:
				if (triangle[0] + triangle[1] + triangle[2]).is_finite():
					faces.append_array(triangle)
	return faces
