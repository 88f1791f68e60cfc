// A line at each metre, which needs no texture coordinates.
shader_type spatial;
render_mode cull_disabled;

uniform vec3 ground_color : source_color = vec3(0.36, 0.39, 0.45);
uniform vec3 wall_color : source_color = vec3(0.62, 0.6, 0.57);

varying vec3 place;
varying vec3 facing;

void vertex() {
	place = VERTEX;
	facing = abs(NORMAL);
}

void fragment() {
	vec2 across = facing.y > 0.7 ? place.xz : (facing.x > facing.z ? place.zy : place.xy);
	vec2 metres_in_pixel = fwidth(across);
	vec2 pixels_to_line = abs(fract(across - 0.5) - 0.5) / metres_in_pixel;
	// Far lines fade out, where they would only shimmer.
	vec2 lines = (1.0 - min(pixels_to_line / 1.2, 1.0)) * (1.0 - min(metres_in_pixel * 4.0, 1.0));
	ALBEDO = (facing.y > 0.7 ? ground_color : wall_color) * (1.0 - 0.35 * max(lines.x, lines.y));
	ROUGHNESS = 0.9;
}
