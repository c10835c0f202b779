#pragma once

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;

namespace burnish {

class Document;
class MainWindow;
class ThumbnailView;

// A searchable list of the model's materials, in which they can be selected and renamed.
class MaterialList : public QWidget {
    Q_OBJECT

public:
    explicit MaterialList(MainWindow& window);

    void renameCurrentMaterial();

private:
    void setFilter(const QString& text);
    void syncSelectionToView();
    void syncSelectionToDocument();

    Document& document_;
    QLineEdit* search_;
    ThumbnailView* view_;
    QSortFilterProxyModel* filterModel_;
    bool syncing_ = false;  // Re-entrancy guard, set while the view and the document are being synchronised.
};

}  // namespace burnish
