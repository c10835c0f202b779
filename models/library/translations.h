#pragma once

#include <QTranslator>

namespace burnish {

// Installs, for its lifetime, the translators for the first supported UI language. Requires a QCoreApplication.
class Translations {
public:
    Translations();

private:
    QTranslator appTranslator_;
    QTranslator qtTranslator_;
};

// Returns the code of the language that tr() currently translates to, such as "es".
QString getCurrentLanguage();

// Translates the name, category or credit of a built-in preset or rig. Files and options use the English text.
QString translateLibraryText(const QString& english);

}  // namespace burnish
