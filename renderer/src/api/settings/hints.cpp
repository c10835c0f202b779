// Hints (section 5.6 of the specification) are stored for queries and do not affect rendering.
#include "api/context/entry.h"
#include "api/context/state_registration.h"

#include <ranges>

namespace burnish::gl {
namespace {

constexpr std::array<GLenum, 6> hintNames{GL_PERSPECTIVE_CORRECTION_HINT, GL_POINT_SMOOTH_HINT, GL_LINE_SMOOTH_HINT,
                                          GL_POLYGON_SMOOTH_HINT,         GL_FOG_HINT,          GL_PHONG_HINT_WIN};

}  // namespace

void registerHintState(Context& gl) {
    gl.settings.hints.fill(GL_DONT_CARE);
    for (auto [name, hint] : std::views::zip(hintNames, gl.settings.hints))
        gl.table.registerVariable(name, GL_HINT_BIT, hint);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glHint(GLenum target, GLenum mode) {
    dispatchCommand([=](Context& gl) {
        const std::size_t hint = std::ranges::find(hintNames, target) - hintNames.begin();
        require(hint < hintNames.size(), GL_INVALID_ENUM);
        gl.settings.hints[hint] = validateEnumRange(mode, GL_DONT_CARE, GL_NICEST);
    });
}
