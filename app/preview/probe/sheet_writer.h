// Internal interface of the source files that build a worksheet.
#pragma once

#include "preview/probe/worksheet.h"

#include <glm/gtc/type_ptr.hpp>

namespace burnish {

// Formats the renderer's probe results as a worksheet, without recomputing the lighting. Requires a hit.
class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(SheetWriter)

public:
    SheetWriter(const Explanation& explanation, int vertex);

    Worksheet buildWorksheet() const;

    // formatFixed() prints three decimals; formatCompact() prints at most four significant digits.
    static QString formatFixed(float value);
    static QString formatCompact(float value);

    static SheetCell makeSymbolCell(const QString& symbol, const CellSubject& subject = {});
    static SheetCell makeNumberCell(const QString& symbol, float value, const CellSubject& subject = {});
    static SheetCell makeRgbCell(const QString& symbol, const glm::vec3& color, const CellSubject& subject = {});
    static SheetCell makePixelSwatch(const Explanation& explanation);

private:
    // The sum of the emission, ambient, diffuse or specular terms.
    struct Total {
        QString name;
        glm::vec3 color;
        CellSubject subject;
    };

    // worksheet.cpp
    SheetBlock buildOverviewBlock() const;
    QString describeColorTracking() const;
    SheetBlock buildEquationBlock() const;
    QList<SheetRow> buildColorFormula() const;
    QList<SheetRow> buildIndexFormula() const;
    QString makeControlKey(const QString& key) const;
    CellSubject makeMaterialSubject(const QString& key, const QString& description) const;
    SheetCell makeMaterialColorCell(const QString& key) const;
    SheetCell makeMaterialIndexCell(int component) const;

    // sheet_lights.cpp
    SheetBlock buildLightBlock(int light) const;
    SheetRow buildAttenuationRow(int light) const;
    SheetRow buildSpotRow(int light) const;
    SheetRow buildTermRow(int light, const QString& key, const QList<SheetCell>& angularFactors,
                          const glm::vec3& result) const;

    // sheet_steps.cpp
    QList<Total> sumTerms(const BurnishLighting& lighting) const;
    QList<Total> interpolateTermSums() const;
    SheetBlock buildColorStepsBlock() const;
    SheetRow buildClampRow() const;
    SheetRow buildFragmentRow() const;
    SheetBlock buildIndexStepsBlock() const;
    SheetRow buildIndexRow(float diffuseSum, float specularSum) const;
    SheetRow buildRampRow() const;
    SheetRow buildInterpolationRow(const QString& name, const QString& symbol,
                                   const std::function<const float*(const BurnishLighting&)>& value,
                                   const glm::vec3& result) const;
    // Returns an RGB cell, or in colour-index mode a number cell for `value.x`.
    SheetCell makeColorOrIndexCell(const QString& symbol, const glm::vec3& value,
                                   const CellSubject& subject = {}) const;
    // Returns `symbol` with the vertex name as a subscript if the colour is interpolated.
    QString addVertexSubscript(const QString& symbol) const;

    const Explanation& explanation_;
    int vertex_;
    const BurnishLighting& lighting_;
    Side side_;
};

}  // namespace burnish
