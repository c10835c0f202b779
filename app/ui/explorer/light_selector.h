#pragma once

class QWidget;

namespace burnish {

class Document;
struct Scene;

// Returns `selected` if that light is enabled or no light is, and otherwise the index of the first enabled light.
int findInspectedLight(const Scene& scene, int selected);

// Creates a combo box that selects one of the document's enabled lights.
QWidget* makeLightSelector(Document& document);

}  // namespace burnish
