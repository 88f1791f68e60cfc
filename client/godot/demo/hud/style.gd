class_name HudStyle
## The colours and the drawing that the HUD's parts share.

const PANEL := Color(0.04, 0.055, 0.08, 0.72)
const TEXT := Color("dfe6f3")
const FAINT := Color("a3adc2")
const ACCENT := Color("ffb454")
const HEALTH := Color("6fdc8c")
const LEFT := HORIZONTAL_ALIGNMENT_LEFT
const RIGHT := HORIZONTAL_ALIGNMENT_RIGHT


static func panel(on: CanvasItem, area: Rect2, color := PANEL, border := Color.TRANSPARENT) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = color
	box.border_color = border
	box.set_border_width_all(2 if border.a > 0 else 0)
	box.set_corner_radius_all(6)
	on.draw_style_box(box, area)


static func bar(on: CanvasItem, area: Rect2, share: float, color: Color) -> void:
	on.draw_rect(area, Color(0, 0, 0, 0.55))
	on.draw_rect(Rect2(area.position, area.size * Vector2(clampf(share, 0, 1), 1)), color)


## Draws one line as plain text, in the middle of the area's height.
static func text(
	on: CanvasItem,
	area: Rect2,
	line: String,
	size: int,
	color := TEXT,
	alignment := HORIZONTAL_ALIGNMENT_CENTER
) -> void:
	var font := ThemeDB.fallback_font
	var start := Vector2(area.position.x, area.get_center().y + size * 0.36)
	on.draw_string_outline(font, start, line, alignment, area.size.x, size, 3, Color(0, 0, 0, 0.4))
	on.draw_string(font, start, line, alignment, area.size.x, size, color)
