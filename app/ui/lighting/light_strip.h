#pragma once

#include <QWidget>

namespace burnish {

class Document;

// A row of buttons that selects one of the eight lights, with check boxes to enable or solo the selected light.
class LightStrip : public QWidget {
    Q_OBJECT

public:
    explicit LightStrip(Document& document, QWidget* parent = nullptr);
};

}  // namespace burnish
