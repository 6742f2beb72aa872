#include "ui/wording/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>
#include <mutex>

namespace nimscope::wording {

using namespace Qt::StringLiterals;

namespace {

/// Qt 6.11's translator gives no translation while another thread is in it, and workers word their results.
class SharedTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        const std::scoped_lock turn(mutex_);
        return QTranslator::translate(context, source, comment, n);
    }

private:
    mutable std::mutex mutex_;
};

QList<QTranslator*> translators() {
    return qApp->findChildren<QTranslator*>(u"chinese"_s, Qt::FindDirectChildrenOnly);
}

}  // namespace

QString codeOf(Language language) { return language == Language::Chinese ? u"zh_CN"_s : u"en"_s; }

std::optional<Language> languageOf(const QString& code) {
    if (code.startsWith(u"zh", Qt::CaseInsensitive)) return Language::Chinese;
    return code.startsWith(u"en", Qt::CaseInsensitive) ? std::optional(Language::English) : std::nullopt;
}

Language systemLanguage() {
    for (const QString& code : QLocale::system().uiLanguages())
        if (const auto known = languageOf(code)) return *known;
    return Language::English;
}

Language language() { return qApp->property("chinese").toBool() ? Language::Chinese : Language::English; }

void setLanguage(Language next) {
    // Lua orders words by the C library, and a script must mean the same in every language.
    [[maybe_unused]] static const char* const order = std::setlocale(LC_COLLATE, "C");
    // The translators live as long as the application, since a worker may be in the middle of using one.
    if (next == Language::Chinese && translators().isEmpty()) {
        for (const QString& file :
             {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_zh_CN.qm"_s,
              u":/translations/nimscope_zh_CN.qm"_s}) {
            auto* translator = new SharedTranslator(qApp);
            translator->setObjectName(translator->load(file) ? u"chinese"_s : QString());
        }
    }
    if (next == language()) return;
    qApp->setProperty("chinese", next == Language::Chinese);
    for (QTranslator* translator : translators())
        next == Language::Chinese ? QCoreApplication::installTranslator(translator)
                                  : QCoreApplication::removeTranslator(translator);
}

QString paragraphOf(const QStringList& sentences) {
    return sentences.join(language() == Language::Chinese ? QString() : u" "_s);
}

}  // namespace nimscope::wording
