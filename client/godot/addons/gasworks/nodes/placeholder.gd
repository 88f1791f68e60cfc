class_name GasworksPlaceholder
extends GasworksEntity3D
## Draws an entity as the shape that the server gives it, in its team's colour.

const NO_TEAM_COLOR := Color("a3adc2")
const TEAM_COLORS: Array[Color] = [
	Color("4da3ff"), Color("ff6b5e"), Color("b7e05a"), Color("c792ea")
]
const ITEM_COLOR := Color("ffb454")
# A projectile may have no radius at all.
const _SMALLEST_RADIUS := 0.06

## Its mesh and its material are this entity's own.
var body := MeshInstance3D.new()

var _material := StandardMaterial3D.new()
var _visor: MeshInstance3D
var _drawn_as := []


static func color_of(team: int) -> Color:
	return TEAM_COLORS[(team - 1) % TEAM_COLORS.size()] if team > 0 else NO_TEAM_COLOR


func _init() -> void:
	name = "Placeholder"
	body.material_override = _material
	add_child(body)


func _ready() -> void:
	_redraw()
	entity.updated.connect(_redraw)


func _redraw() -> void:
	var look := [entity.team, entity.radius, entity.height]
	if look == _drawn_as:
		return
	_drawn_as = look
	_material.albedo_color = color_of(entity.team)
	match entity.kind:
		GasworksEntity.Kind.ACTOR when entity.is_marker:
			_draw_box(Vector3(0.08, entity.height, 0.08))
		GasworksEntity.Kind.ACTOR when entity.box_size:
			_draw_box(entity.box_size)
			_fade(0.45)
		GasworksEntity.Kind.ACTOR:
			_draw_capsule()
		GasworksEntity.Kind.ITEM:
			_draw_box(Vector3.ONE * 0.3)
			_material.albedo_color = ITEM_COLOR
		GasworksEntity.Kind.AREA:
			_draw_sphere()
			_fade(0.2)
		_:
			_draw_sphere()


func _draw_box(size: Vector3) -> void:
	var box := BoxMesh.new()
	box.size = size
	body.mesh = box


func _draw_sphere() -> void:
	var sphere := SphereMesh.new()
	sphere.radius = maxf(entity.radius, _SMALLEST_RADIUS)
	sphere.height = 2 * sphere.radius
	sphere.radial_segments = 24
	sphere.rings = 12
	body.mesh = sphere
	_material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED


func _draw_capsule() -> void:
	var capsule := CapsuleMesh.new()
	capsule.radius = entity.radius
	capsule.height = entity.height
	capsule.radial_segments = 24
	body.mesh = capsule
	# A first-person camera sees nothing of the capsule that it is in, but would see a visor.
	if not entity.is_own:
		_draw_visor()


func _draw_visor() -> void:
	if not _visor:
		var glass := StandardMaterial3D.new()
		glass.albedo_color = Color("161c29")
		_visor = MeshInstance3D.new()
		_visor.mesh = BoxMesh.new()
		_visor.material_override = glass
		add_child(_visor)
	_visor.scale = Vector3(1.3, 0.4, 0.8) * entity.radius
	_visor.position = Vector3(0, entity.eye_height - 0.2 * entity.radius, -0.65 * entity.radius)


func _fade(alpha: float) -> void:
	_material.albedo_color.a = alpha
	_material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	_material.cull_mode = BaseMaterial3D.CULL_DISABLED
