/* Enumerants of the supported extensions. The renderer also supports non-power-of-two textures
 * (GL_ARB_texture_non_power_of_two). */
#pragma once

/* NOLINTBEGIN(modernize-macro-to-enum): a C header, with the registry's names. */

/* GL_EXT_bgra */
#define GL_BGR_EXT 0x80E0
#define GL_BGRA_EXT 0x80E1

/* GL_EXT_separate_specular_color */
#define GL_LIGHT_MODEL_COLOR_CONTROL_EXT 0x81F8
#define GL_SINGLE_COLOR_EXT 0x81F9
#define GL_SEPARATE_SPECULAR_COLOR_EXT 0x81FA

/* GL_SGIS_texture_edge_clamp */
#define GL_CLAMP_TO_EDGE_SGIS 0x812F

/* GL_WIN_phong_shading: glShadeModel(GL_PHONG_WIN) evaluates the lighting equation at every pixel. */
#define GL_PHONG_WIN 0x80EA
#define GL_PHONG_HINT_WIN 0x80EB

/* NOLINTEND(modernize-macro-to-enum) */
