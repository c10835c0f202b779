#pragma once

#include "models/scene/material.h"

#include <QListView>

namespace burnish {

class Thumbnails;

// A list view with rendered material thumbnails. Only visible items are rendered.
class ThumbnailView : public QListView {
    Q_OBJECT

public:
    // The roles that the model must provide: the Material to render, and a unique cache key.
    enum Role { MaterialRole = Qt::UserRole, KeyRole };

    ThumbnailView(Thumbnails& thumbnails, int side, QWidget* parent = nullptr);

    QPixmap getThumbnail(const QModelIndex& index) const;

private:
    Thumbnails& thumbnails_;
};

}  // namespace burnish
