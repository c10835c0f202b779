#include "models/library/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace burnish {

Translations::Translations() {
    // QTranslator's own search would skip English, which has no .qm file, and load the user's second language.
    for (QString language : QLocale().uiLanguages()) {
        if (QLocale(language).language() == QLocale::English) return;
        if (!appTranslator_.load("burnish_" + language.replace('-', '_'), ":/translations")) continue;
        QCoreApplication::installTranslator(&appTranslator_);
        if (qtTranslator_.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(&qtTranslator_);
        }
        return;
    }
}

QString getCurrentLanguage() {
    //: The code of this translation's language.
    return QCoreApplication::translate("Language", "en");
}

QString translateLibraryText(const QString& english) {
    return QCoreApplication::translate("Library", english.toUtf8().constData());
}

}  // namespace burnish
