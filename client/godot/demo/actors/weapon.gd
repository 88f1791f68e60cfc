extends Node3D
## The weapon before the camera. It kicks, and draws a tracer, as soon as a shot is predicted.

const MUZZLE := Vector3(0, 0.01, -0.45)
const TRACER_SECONDS := 0.12

@export var abilities: GasworksAbilitySystem

@onready var _rest := position


func _ready() -> void:
	abilities.ability_activated.connect(_on_ability_activated)


func _process(_delta: float) -> void:
	var own := abilities.client.own_entity
	visible = own != null and not own.has_tag(&"State.Dead")


func _on_ability_activated(ability_name: StringName, _key: int) -> void:
	var ability := abilities.get_ability(ability_name)
	if not ability or not ability.input:
		return
	create_tween().tween_property(self, "position", _rest, 0.15).from(_rest + Vector3.BACK * 0.03)
	if ability.targeting == &"line":
		_draw_tracer(to_global(MUZZLE), _aimed_point(ability.targeting_range))


func _aimed_point(reach: float) -> Vector3:
	var eyes := abilities.client.own_entity.get_eyes()
	var end := eyes * (Vector3.FORWARD * reach)
	var ray := PhysicsRayQueryParameters3D.create(eyes.origin, end)
	return get_world_3d().direct_space_state.intersect_ray(ray).get("position", end)


func _draw_tracer(from: Vector3, to: Vector3) -> void:
	var light := StandardMaterial3D.new()
	light.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	light.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	light.albedo_color = Color("ffd98a")
	var beam := BoxMesh.new()
	beam.size = Vector3(0.006, 0.006, from.distance_to(to))
	beam.material = light
	var tracer := MeshInstance3D.new()
	tracer.mesh = beam
	tracer.top_level = true
	tracer.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	tracer.transform = Transform3D(Basis.looking_at(to - from, global_basis.y), (from + to) / 2)
	add_child(tracer)
	var fade := tracer.create_tween()
	fade.tween_property(light, "albedo_color:a", 0.0, TRACER_SECONDS)
	fade.tween_callback(tracer.queue_free)
