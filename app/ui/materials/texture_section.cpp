#include "document/material_edits.h"
#include "ui/document_observers.h"
#include "ui/materials/material_files.h"
#include "ui/materials/sections.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/mixed_state.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/section.h"
#include "ui/widgets/segmented_control.h"
#include "ui/window/main_window.h"

#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace burnish {
namespace {

bool isRepeatable(const std::optional<Texture>& texture) {
    return texture && texture->isLoaded() && texture->wrapU != Wrap::Clamp && texture->wrapV != Wrap::Clamp;
}

class TextureSection : public Section {
    Q_OBJECT

public:
    explicit TextureSection(MainWindow& window) : Section(tr("Texture"), false), document_(window.document()) {
        auto* choose = new QPushButton(tr("Choose…"));
        choose->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        choose->setAccessibleName(tr("Choose a texture"));
        addRow(makeHBox({preview_, name_, choose, clear_}));
        addRow(tr("Repeats"), repeats_);
        addRow(tr("Alpha"), alphaMode_);
        addRow(tr("Cut-off"), cutoff_);
        addRow(missingUvsLabel_);
        preview_->setObjectName("material.texture");
        preview_->setFixedSize(previewSide, previewSide);
        name_->setObjectName("material.textureName");
        name_->setMinimumHeight(previewSide);

        connect(choose, &QPushButton::clicked, this, [&window] { browseForTexture(window); });
        connect(clear_, &QToolButton::clicked, this, [this] {
            document_.editSelectedMaterials(tr("Clear texture"), [](Material& material) { material.texture.reset(); });
        });
        connect(alphaMode_, &SegmentedControl::activated, this, [this](int mode) {
            document_.editSelectedMaterials(tr("Texture alpha"),
                                            [=](Material& material) { material.alphaMode = AlphaMode(mode); });
        });
        connect(cutoff_, &NumberField::edited, this, [this](double cutoff) {
            document_.editSelectedMaterials(
                tr("Alpha cut-off"), [=](Material& material) { material.alphaCutoff = float(cutoff); }, Merge::Yes);
        });
        connect(repeats_, &NumberField::edited, this, [this](double repeats) {
            const auto change = [=](Material& material) {
                if (isRepeatable(material.texture)) setRepeatCount(*material.texture, float(repeats));
            };
            document_.editSelectedMaterials(tr("Texture repeats"), change, Merge::Yes);
        });
        for (const NumberField* field : {repeats_, cutoff_})
            connect(field, &NumberField::editFinished, &document_, &Document::closeUndoStep);
        updateTextureWidgets();
        observeDocument(document_, SceneAspect::SelectedMaterials | SceneAspect::Geometry, this, [this] { refresh(); });
    }

private:
    static constexpr int previewSide = 32;

    void refresh() {
        const Material& material = getCurrentMaterial(document_);
        const int index = document_.selection().material();
        const bool selectionChanged = std::exchange(shownMaterial_, index) != index;
        const bool mixed = isSelectionMixed(document_, [](const Material& selected) {
            return selected.texture.transform([](const Texture& texture) { return texture.path; });
        });
        const bool mixedChanged = isMixed(*name_) != mixed;
        setMixed(*name_, mixed);
        if (std::exchange(shownTexture_, material.texture) != material.texture || selectionChanged || mixedChanged)
            updateTextureWidgets();
        setMixed(*repeats_,
                 isRepeatable(shownTexture_) && isSelectionMixed(document_, [this](const Material& selected) {
                     return getRepeatCount(isRepeatable(selected.texture) ? *selected.texture : *shownTexture_);
                 }));
        const bool translucent = shownTexture_ && shownTexture_->isLoaded() && shownTexture_->image->translucent;
        alphaMode_->setState(int(material.alphaMode), isSelectionMixed(document_, &Material::alphaMode));
        setMixed(*cutoff_, isSelectionMixed(document_, &Material::alphaCutoff));
        cutoff_->setValue(material.alphaCutoff);
        setRowVisible(alphaMode_, translucent);
        setRowVisible(cutoff_, translucent && material.alphaMode == AlphaMode::Mask);
    }

    void updateTextureWidgets() {
        const bool found = shownTexture_ && shownTexture_->isLoaded();
        // The path of a missing texture comes from the model file, and may contain Windows separators.
        const QString file =
            shownTexture_ ? QFileInfo(QString(shownTexture_->path).replace('\\', '/')).fileName() : tr("None");
        const bool mixed = isMixed(*name_);
        const QString description = shownTexture_ && !found ? tr("%1 (missing)").arg(file) : file;
        name_->setText(mixed ? getMixedText() : description);
        name_->setToolTip(shownTexture_ && !mixed ? escapeToolTip(shownTexture_->path) : QString());
        if (found) {
            // A nearest-neighbour downscale before the smooth one keeps this fast for large images.
            const QSize size = preview_->size() * devicePixelRatioF();
            QImage thumbnail = shownTexture_->image->pixels.scaled(size * 4).scaled(size, {}, Qt::SmoothTransformation);
            thumbnail.setDevicePixelRatio(devicePixelRatioF());
            preview_->setPixmap(QPixmap::fromImage(thumbnail));
        }
        preview_->setVisible(found && !mixed);
        clear_->setEnabled(shownTexture_ || mixed);
        if (found) repeats_->setValue(getRepeatCount(*shownTexture_));
        setRowVisible(repeats_, isRepeatable(shownTexture_));
        setRowVisible(missingUvsLabel_, found && hasPartWithoutUvs());
        setRelevant(shownTexture_ || mixed);
    }

    bool hasPartWithoutUvs() const {
        return std::ranges::any_of(document_.scene().model.parts, [this](const Part& part) {
            return part.material == shownMaterial_ && part.mesh->uvs.empty();
        });
    }

    Document& document_;
    std::optional<Texture> shownTexture_;
    int shownMaterial_ = -1;
    QLabel* preview_ = new QLabel;
    QLabel* name_ = new ElidedLabel;
    QToolButton* clear_ = makeIconButton("close", tr("Clear the texture"));
    NumberField* repeats_ = new NumberField(
        {.softMinimum = 0.1, .softMaximum = 16, .minimum = 0.01, .maximum = 1e4, .decimals = 2, .exponent = 2});
    SegmentedControl* alphaMode_ = new SegmentedControl({tr("Ignore"), tr("Cut out"), tr("Blend")});
    NumberField* cutoff_ = new NumberField({.minimum = 0, .maximum = 1, .decimals = 2});
    QLabel* missingUvsLabel_ = makeNote(tr("The image cannot be seen on parts that have no texture coordinates."));
};

}  // namespace

QWidget* makeTextureSection(MainWindow& window) { return new TextureSection(window); }

}  // namespace burnish

#include "texture_section.moc"
