// The library headers that cost most to parse, precompiled by the dev preset.
#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>
#include <QTimer>
#include <QVariant>
#include <glm/glm.hpp>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#ifdef QT_GUI_LIB
#include <QImage>
#include <QPainter>
#endif
#ifdef QT_WIDGETS_LIB
#include <QAbstractItemView>
#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#endif
#ifdef QT_TESTLIB_LIB
#include <QTest>
#endif
