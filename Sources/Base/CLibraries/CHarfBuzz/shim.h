#include <harfbuzz/hb.h>
#include <harfbuzz/hb-ot.h>

#include "../Loading.h"

// HarfBuzz 7 renamed this call.
#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

#define EACH_OF_HARFBUZZ(DO) \
    DO(hb_blob_create) DO(hb_blob_create_from_file) DO(hb_blob_destroy) DO(hb_blob_get_data) DO(hb_blob_get_length) \
    DO(hb_buffer_add_utf32) DO(hb_buffer_clear_contents) DO(hb_buffer_create) DO(hb_buffer_destroy) \
    DO(hb_buffer_get_glyph_infos) DO(hb_buffer_get_glyph_positions) DO(hb_buffer_get_length) \
    DO(hb_buffer_get_segment_properties) DO(hb_buffer_set_content_type) DO(hb_buffer_set_direction) \
    DO(hb_buffer_set_language) DO(hb_buffer_set_script) DO(hb_draw_funcs_create) DO(hb_draw_funcs_make_immutable) \
    DO(hb_draw_funcs_set_close_path_func) DO(hb_draw_funcs_set_cubic_to_func) DO(hb_draw_funcs_set_line_to_func) \
    DO(hb_draw_funcs_set_move_to_func) DO(hb_draw_funcs_set_quadratic_to_func) DO(hb_face_create) \
    DO(hb_face_destroy) DO(hb_face_get_glyph_count) DO(hb_face_get_upem) DO(hb_face_make_immutable) \
    DO(hb_face_reference_table) DO(hb_feature_from_string) DO(hb_font_create) DO(hb_font_destroy) \
    DO(hb_font_draw_glyph) DO(hb_font_get_extents_for_direction) DO(hb_font_get_glyph_extents) \
    DO(hb_font_get_glyph_h_advance) DO(hb_font_get_nominal_glyph) DO(hb_font_get_var_coords_normalized) \
    DO(hb_font_set_var_coords_design) DO(hb_language_from_string) DO(hb_ot_color_glyph_get_layers) \
    DO(hb_ot_color_glyph_reference_png) DO(hb_ot_color_glyph_reference_svg) DO(hb_ot_color_has_png) \
    DO(hb_ot_color_palette_get_colors) DO(hb_ot_layout_table_get_feature_tags) \
    DO(hb_ot_metrics_get_position_with_fallback) DO(hb_ot_name_get_utf8) DO(hb_ot_var_get_axis_count) \
    DO(hb_ot_var_get_axis_infos) DO(hb_ot_var_named_instance_get_design_coords) DO(hb_shape) \
    DO(hb_shape_plan_create2) DO(hb_shape_plan_destroy) DO(hb_shape_plan_execute) DO(hb_style_get_value) \
    DO(hb_tag_from_string) DO(hb_unicode_funcs_get_default) DO(hb_unicode_script)
LOADED_LIBRARY(HarfBuzz, LIBRARY_FILE("harfbuzz", "0"), EACH_OF_HARFBUZZ)

static inline void shape_draw_glyph(HarfBuzz library, hb_font_t *font, hb_codepoint_t glyph, hb_draw_funcs_t *pen, void *data) {
    library.hb_font_draw_glyph(font, glyph, pen, data);
}
