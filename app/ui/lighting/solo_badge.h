#pragma once

namespace burnish {

class Viewport;

// Adds a button over the viewport that is visible while a light is soloed. It names the light, and a click ends Solo.
void addSoloBadge(Viewport& viewport);

}  // namespace burnish
