#pragma once

#include "models/scene/model.h"

#include <map>

namespace burnish {

// The area and signed volume of a set of triangles, which show whether it is closed and faces outwards. Additive.
struct Enclosure {
    double area = 0;
    glm::dvec3 areaVector{0};  // The sum of the triangles' area vectors, which is zero for a closed surface.
    double volume = 0;         // Sum of the tetrahedra from `apex` to the triangles. Negative if fronts face `apex`.
    glm::dvec3 apex{0};

    Enclosure& operator+=(const Enclosure& other);
    // Returns 1 if the surface is nearly closed and faces outwards, -1 if it faces inwards, and 0 if it is open or
    // flat.
    int getOrientation() const;
};

// Caches each mesh's Enclosure for the lifetime of the mesh.
class EnclosureCache {
public:
    // Returns the Enclosure of `part` in model space.
    Enclosure measurePart(const Part& part);
    void evictExpiredMeshes();

private:
    std::map<std::weak_ptr<const Mesh>, Enclosure, std::owner_less<>> entries_;
};

}  // namespace burnish
