#include "document/ambient_diffuse_link.h"
#include "document/material_edits.h"
#include "ui/document_observers.h"
#include "ui/materials/material_ball.h"
#include "ui/materials/sections.h"
#include "ui/materials/variations.h"
#include "ui/widgets/section.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QGridLayout>

namespace burnish {
namespace {

// A grid of variations of the current side in one or two properties. Hover previews a variation; a click applies it.
class VariationsSection : public Section {
    Q_OBJECT

public:
    VariationsSection(MainWindow& window, const AmbientDiffuseLink& link)
        : Section(tr("Variations"), false), document_(window.document()), link_(link) {
        for (const Variation& variation : variations_) {
            columnSelector_->addItem(variation.label);
            rowSelector_->addItem(variation.label);
        }
        rowSelector_->addItem(tr("Nothing"));
        rowSelector_->setCurrentIndex(1);
        addRow(tr("Across"), columnSelector_);
        addRow(tr("Down"), rowSelector_);

        auto* balls = new QWidget;
        auto* grid = new QGridLayout(balls);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        for (int cell = 0; cell < variationStepCount * variationStepCount; ++cell) {
            grid->addWidget(makeBall(window.thumbnails(), cell), cell / variationStepCount, cell % variationStepCount);
        }
        addRow(balls);
        for (QComboBox* axis : {columnSelector_, rowSelector_})
            connect(axis, &QComboBox::activated, this, &VariationsSection::refresh);
        connect(&link, &AmbientDiffuseLink::changed, this, &VariationsSection::refresh);
        observeDocumentThrottled(document_, SceneAspect::SelectedMaterials, this, [this] { refresh(); });
    }

private:
    MaterialBall* makeBall(Thumbnails& thumbnails, int cell) {
        auto* ball = new MaterialBall(thumbnails);
        ball->setFixedHeight(54);
        ball->setAccessibleName(
            tr("Variation %1, %2").arg(cell % variationStepCount + 1).arg(cell / variationStepCount + 1));
        connect(ball, &MaterialBall::clicked, this,
                [=, this] { document_.edit(tr("Variation"), makeSelectionEdit(cell)); });
        connect(ball, &MaterialBall::hovered, this,
                [=, this](bool inside) { document_.setPreview(inside ? makeSelectionEdit(cell) : Edit()); });
        balls_.append(ball);
        return ball;
    }

    bool hasTwoAxes() const { return rowSelector_->currentIndex() < variations_.size(); }

    SideEdit makeSideEdit(int cell) const {
        return link_.wrapEdit([=, this](Side& side, SideKey) {
            variations_[columnSelector_->currentIndex()].apply(side, cell % variationStepCount);
            if (hasTwoAxes()) variations_[rowSelector_->currentIndex()].apply(side, cell / variationStepCount);
        });
    }

    Edit makeSelectionEdit(int cell) const {
        return [=, this](Scene& scene) {
            changeSelectedSides(scene, document_.selection(), document_.selection().side, makeSideEdit(cell));
        };
    }

    void refresh() {
        for (int cell = 0; cell < balls_.size(); ++cell) {
            Material varied = getCurrentMaterial(document_);
            changeSides(varied, getEditedFace(document_, document_.selection().side), [&](Side& side, Face face) {
                makeSideEdit(cell)(side, {document_.selection().material(), face});
            });
            balls_[cell]->setMaterial(varied, document_.selection().side);
            balls_[cell]->setVisible(hasTwoAxes() || cell < variationStepCount);
        }
    }

    Document& document_;
    const AmbientDiffuseLink& link_;
    const QList<Variation> variations_ = listVariations();
    QComboBox* columnSelector_ = new QComboBox;
    QComboBox* rowSelector_ = new QComboBox;
    QList<MaterialBall*> balls_;
};

}  // namespace

QWidget* makeVariationsSection(MainWindow& window, const AmbientDiffuseLink& link) {
    return new VariationsSection(window, link);
}

}  // namespace burnish

#include "variations_section.moc"
