#pragma once

#include "document/material_edits.h"

#include <set>

namespace burnish {

// Links a side's ambient and diffuse colours while their RGB values are equal, unless the user has unlinked them.
// The unlinked state is not saved and is not in the undo history.
class AmbientDiffuseLink : public QObject {
    Q_OBJECT

public:
    AmbientDiffuseLink(Document& document, QObject* parent);

    bool isLinked(SideKey key) const;
    // Applies to the sides that an edit of `face` changes. Linking copies the diffuse colour to the ambient one.
    void setLinked(Face face, bool linked);

    // Wraps `change`: if it modifies only one colour of a linked pair, the other takes the same RGB values.
    SideEdit wrapEdit(SideEdit change) const;
    // Edits `face` of the selection through wrapEdit(). Edits merge into one undo step until finishEdit(), and colours
    // that become equal in that interval are not linked, so that a drag can pass through equal values.
    void editSelection(const QString& label, Face face, const SideEdit& change);
    void finishEdit();

signals:
    // isLinked() may have changed without a change to the scene.
    void changed();

private:
    Document& document_;
    std::set<SideKey> unlinkedByUser_;
    std::set<SideKey> unlinkedDuringEdit_;
};

}  // namespace burnish
