#pragma once

#include <QScrollArea>

namespace burnish {

// A scroll area that does not move its content when the content's height changes. The vertical scroll bar's width is
// always reserved, and content that shrinks is padded at the bottom so that the scroll offset is not clamped.
class StableScrollArea : public QScrollArea {
public:
    explicit StableScrollArea(QWidget* content);
};

}  // namespace burnish
