extends HudPart
## A name and a health bar over each living actor that is in sight.


func _draw() -> void:
	var camera := get_viewport().get_camera_3d()
	for entity in client.get_entities():
		var health := entity.get_attribute(&"Health")
		var top := entity.position + Vector3.UP * maxf(entity.height, entity.box_size.y) / 2
		if entity.is_own or health <= 0 or not _is_in_sight(camera, top):
			continue
		var at := camera.unproject_position(top)
		var share := health / entity.get_attribute_max(&"Health")
		HudStyle.text(self, Rect2(at - Vector2(80, 38), Vector2(160, 18)), name_of(entity.id), 14)
		HudStyle.bar(self, Rect2(at - Vector2(32, 17), Vector2(64, 6)), share, color_of(entity.id))


func _is_in_sight(camera: Camera3D, point: Vector3) -> bool:
	if camera.is_position_behind(point):
		return false
	var ray := PhysicsRayQueryParameters3D.create(camera.global_position, point)
	return camera.get_world_3d().direct_space_state.intersect_ray(ray).is_empty()
