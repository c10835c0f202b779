#pragma once

namespace burnish::test {

// Redefines display list 1 and texture 1, with deterministic contents.
void defineStressScene(int triangleCount);

// Clears the buffers, draws list 1 lit and textured, and draws blended immediate-mode triangles over it.
void drawStressScene();

}  // namespace burnish::test
